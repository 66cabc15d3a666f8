Texture2D _Grid;
Texture2D _Unset;
SamplerState sampler_point_clamp;
SamplerState sampler_linear_clamp;

void test() {
    Texture2D images[2] = {_Unset, _Grid};
    SamplerState states[2] = {sampler_point_clamp, sampler_linear_clamp};
    float2 uv = R(float2(0.3, 0.625));
    float unassigned = _Unset.Sample(sampler_point_clamp, uv).r * 255;
    float found = images[LANE % 2] // rejected: dynamic-index
        .Sample(states[LANE / 32], uv).r * 255; // rejected: dynamic-index
    NEAR(found, LANE % 2 == 0 ? unassigned : LANE < 32 ? 80 : 60.8, 1);
}
