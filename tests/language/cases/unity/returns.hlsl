// A break that cannot be reached does not leave its switch.
int complete(int x) {
    switch (x) {
    case 0: return 5; break;
    default: { return 6; } break;
    }
}

int leaves(int x) { // rejected: missing-return not every path of 'leaves'
    switch (x) {
    case 0: if (x < 0) return 1; break;
    default: return 2;
    }
}

int constant(bool flag) { if (flag) return 3; }
int unused(int x) { if (x) return 1; }

void test() {
    EXPECT(complete(LANE), LANE ? 6 : 5);
    EXPECT(leaves(LANE), LANE ? 2 : 0);
    EXPECT(constant(true), 3);
}
