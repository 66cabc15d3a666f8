// Unity allows an index into an array of textures where the loop around it unrolls.
sampler2D _Grid;
sampler2D _GridLinear;

float red(sampler2D image) {
    return tex2Dlod(image, R(float4(0.3, 0.625, 0, 0))).r * 255;
}

void test() {
    sampler2D images[3] = {_Grid, _GridLinear, _Grid};
    float3 found = 0;
    [unroll] for (int i = 0; i < 3; i++) {
        sampler2D image = images[i];
        found[i] = red(image);
    }
    NEAR(found, float3(80, 60.8, 80), 1);
    NEAR(red(images[LANE % 3]), LANE % 3 == 1 ? 60.8 : 80, 1); // rejected: dynamic-index
}
