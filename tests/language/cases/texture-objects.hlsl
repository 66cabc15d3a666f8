Texture2D _Grid;
Texture2D<float2> _GridLinear;
SamplerState sampler_Grid;
SamplerState sampler_GridLinear; // rejected: sampler
SamplerState sampler_linear_repeat;

float2 bytes(Texture2D image, SamplerState settings, float2 uv) {
    return image.Sample(settings, uv).rg * 255;
}

void test() {
    float2 uv = R(float2(0.3, 0.625));
    NEAR(bytes(_Grid, sampler_Grid, uv), float2(80, 144), 0.5);
    NEAR(bytes(_Grid, sampler_GridLinear, uv), float2(60.8, 144), 1);
    NEAR(bytes(_Grid, sampler_linear_repeat, uv * float2(0, 1)), float2(112, 144), 1);
    HAS_TYPE(_GridLinear.Sample(sampler_Grid, uv), float2);

    NEAR(_Grid.Sample(sampler_Grid, uv, int2(1, -1)).rg * 255, float2(144, 80), 0.5);
    NEAR(_Grid.SampleBias(sampler_Grid, uv, -1).rg * 255, float2(80, 144), 0.5);
    NEAR(_Grid.SampleLevel(sampler_Grid, uv, 1).rg * 255, float2(48, 176), 1);
    NEAR(_Grid.SampleLevel(sampler_Grid, uv, 1, int2(1, 0)).rg * 255, float2(176, 176), 1);
    NEAR(_Grid.SampleGrad(sampler_Grid, uv, float2(0.5, 0), 0).rg * 255, float2(48, 176), 1);
    NEAR(_Grid.CalculateLevelOfDetail(sampler_Grid, LANE % 16 * 0.5 * float2(1, 0)), 1, 1e-3);

    int2 cell = int2(LANE % 4, LANE / 16);
    NEAR(_Grid.Load(int3(cell, 0)).rg * 255, 16.0 + 64 * cell, 0.5);
    NEAR(_Grid[cell].rg * 255, 16.0 + 64 * cell, 0.5);
    NEAR(_Grid.Load(int3(0, 0, 1), int2(1, 0)).rg * 255, float2(176, 48), 1);
    EXPECT(_Grid.Load(R(int3(4, 0, 0))), float4(0, 0, 0, 0));

    NEAR(_Grid.Gather(sampler_Grid, R(float2(0.5, 0.25))) * 255, float4(80, 144, 144, 80), 0.5);
    NEAR(_Grid.GatherGreen(sampler_Grid, R(float2(0.5, 0))) * 255, float4(16, 16, 208, 208), 0.5);

    Texture2DMS<float4, 2 * 2> multisampled = _Grid;
    NEAR(multisampled.Load(cell, 3).rg * 255, 16.0 + 64 * cell, 0.5);

    EXPECT(_Grid.Length, uint2(4, 4));
    uint width, height, levels;
    _Grid.GetDimensions(width, height);
    EXPECT(uint2(width, height), uint2(4, 4));
    _Grid.GetDimensions(1, width, height, levels);
    EXPECT(uint3(width, height, levels), uint3(2, 2, 3));
}
