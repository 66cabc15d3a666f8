struct Pair { float a; float b; };
float first(Pair pair) { return pair.a; }
float doubleSecond(Pair pair) { return 2 * pair.b + pair.a; }
void fillHalf(out Pair pair) { pair.a = 1; } // rejected: never-set pair = (Pair)0
void fillByBranch(bool flag, out float x) { if (flag) x = 1; else x = 2; }
void fillInLoop(out float4 v) { for (int i = 0; i < 4; i++) v[i] = i; }

void test() {
    // Copying a value that is partly unset is valid, and so is a use that nothing reads.
    Pair pair;
    pair.a = LANE;
    EXPECT(first(pair), LANE);
    float unread = pair.b * LANE;

    // A use in a callee is reported at the call.
    float sum = doubleSecond(pair); // rejected: never-set 'pair' is used
    EXPECT(sum, LANE);

    float total;
    total += LANE; // rejected: never-set (float)0
    EXPECT(total, LANE);

    fillHalf(pair);
    float chosen;
    fillByBranch(LANE < 32, chosen);
    EXPECT(chosen, LANE < 32 ? 1 : 2);
    float4 counted;
    fillInLoop(counted);
    EXPECT(counted, float4(0, 1, 2, 3));

    // Selecting between an unset bool and false must not fold to the condition.
    bool unset;
    EXPECT(LANE < 32 ? unset : false, false);
}
