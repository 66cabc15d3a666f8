// set: {"_Count": 3}
sampler2D _Grid;
int _Count;

float blue(float x) { return tex2D(_Grid, x).b; }

void test() {
    int count = LANE / 16;
    float sum = 0;
    for (int i = 0; i < count; i++) sum += blue(i); // rejected: unroll tex2Dlod
    [unroll] for (int j = 0; j < _Count; j++) sum += j; // rejected: unroll [unroll(16)]
    EXPECT(sum, count + 3);

    // Each of these has a bound, is uniform, takes no changing gradient or forbids unrolling.
    sum = 0;
    for (int a = 0; a < 8; a++) { if (a >= count) break; sum += blue(a); }
    for (int b = 0; b < min(LANE, 1); b++) sum += 0 * blue(b);
    for (int c = 0; c < _Count; c++) sum += blue(c);
    for (int d = 0; d < count; d++) sum += tex2Dlod(_Grid, d).b;
    [loop] for (int e = 0; e < count; e++) sum += blue(e);
    [unroll(4)] for (int f = 0; f < count; f++) sum += blue(f);
    EXPECT(sum, 4 * count + 3);
}
