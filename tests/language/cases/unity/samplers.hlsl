Texture2D _Grid, _GridLinear, _Unread;
SamplerState sampler_Grid, my_Point_Clamp_sampler;
SamplerState sampler_Unread; // rejected: sampler use sampler_GridLinear
SamplerState sampler_Dead;
SamplerState state; // warning: sampler name it sampler_Grid

void test() {
    float dead = _Grid.Sample(sampler_Dead, 0).b;
    float sum = _Grid.Sample(sampler_Grid, 0).b + _GridLinear.Sample(sampler_Grid, 0).b +
                _Grid.Sample(my_Point_Clamp_sampler, 0).b + _Grid.Sample(state, 0).b +
                _GridLinear.Sample(sampler_Unread, 0).b;
    NEAR(sum, 5, 0.001);

    // Each offset moves one of the texels (0, 1), (1, 1), (1, 0) and (0, 0).
    float4 red = _Grid.GatherRed(sampler_Grid, 0.25, int2(2, 0), int2(2, 0), int2(0, 0), int2(0, 0));
    NEAR(red * 255, float4(144, 208, 80, 16), 0.01);
}
