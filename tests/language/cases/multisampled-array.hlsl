Texture2DMSArray<float> _Layers;

void test() {
    uint width, height, layers, samples;
    _Layers.GetDimensions(width, height, layers, samples);
    EXPECT(uint3(width, height, layers), _Layers.Length);
    EXPECT(samples, 1u);
}
