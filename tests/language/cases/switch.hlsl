static const uint THREE = 3;

int name(int n) {
    switch (n) {
    case -1: return 10;
    case 0:
    case 1: return 20;
    default: return 30;
    }
}

void test() {
    EXPECT(int4(name(R(-1)), name(R(0)), name(R(1)), name(R(2))), int4(10, 20, 20, 30));

    int path = 0;
    [forcecase] switch (LANE % 5) {
    case 0: // rejected: fall-through
        path += 1;
    default:
        int shared = 10; // rejected: syntax keyword
        path += shared;
        break;
    case 2: // rejected: fall-through
        if (LANE > 30) break;
        path += 100;
    case THREE: { // rejected: fall-through
        shared = 1000;
        path += shared;
    }
    }
    int paths[5] = {11, 10, LANE > 30 ? 0 : 1100, 1000, 10};
    EXPECT(path, paths[LANE % 5]);

    int visits = 0;
    for (int i = 0; i < 6; i++) {
        switch (i + LANE % 2) {
        case 1: continue; // rejected: continue-in-switch
        case 6: continue; // rejected: continue-in-switch
        case 3: break;
        }
        visits++;
    }
    EXPECT(visits, LANE % 2 ? 4 : 5);
}
