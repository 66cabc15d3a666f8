// set: {"_Scale": 2.5, "_Count": 3, "_Flag": 1, "_Tint": [1, 2, 3, 4], "_Initialised": 7}
// set: {"_Weights": [1, 2, 4, 8], "_Points": [[1, 2, 3, 4], [5, 6, 7, 8]], "_Changed": [1, 2, 3, 4]}
uniform float _Scale : register(c3);
cbuffer Material : register(b0) {
    int _Count : packoffset(c0);
    bool _Flag <string label = "A flag";>; // rejected: binding
    half3 _Tint; // rejected: binding
};
float _Weights[4];
float4 _Points[2];
float4 _Changed;
float _Unset;
float _Initialised = 1; // warning: ignored-initialiser static const
const float _Ignored = 1; // warning: ignored-initialiser

static const float TWICE = _Scale * 2;
static float running = TWICE + 1;
static int zero;

void change() {
    _Changed.xy = LANE;
    running += 1;
}

void test() {
    EXPECT(float3(_Scale, _Count, _Flag), float3(2.5, 3, 1));
    EXPECT(_Tint, float3(1, 2, 3));
    EXPECT(_Weights[LANE % 4], exp2(LANE % 4));
    EXPECT(_Points[LANE % 2][LANE % 4], 1.0 + LANE % 2 * 4 + LANE % 4);
    EXPECT(float4(_Unset, _Initialised, _Ignored, zero), float4(0, 7, 0, 0));

    EXPECT(_Changed, float4(1, 2, 3, 4));
    change();
    EXPECT(_Changed, float4(LANE, LANE, 3, 4));
    EXPECT(running, 7.0);
}
