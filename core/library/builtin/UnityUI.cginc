// Helpers for user-interface shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

// Decodes a canvas's sRGB vertex colour, by a line and a cubic fitted to its 8-bit codes.
float3 UIGammaToLinear(half3 code) {
    float3 cubic = 0.00319697 + code * (-0.00980184 + code * (0.736584 + code * 0.265885));
    return code < 18.5 / 255 ? 0.084971 * code - 0.000163029 : cubic;
}

// 1 if a point is inside the rectangle (left, bottom, right, top), else 0.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return all(position >= rectangle.xy && position <= rectangle.zw);
}

// A texture's colour, where textureSampleAdd turns a font's alpha-only texels white.
float4 UnityGetUIDiffuseColor(float2 uv, sampler2D colorTexture, sampler2D alphaTexture,
                              half4 textureSampleAdd) {
    return float4(tex2D(colorTexture, uv).rgb, tex2D(alphaTexture, uv).r) + textureSampleAdd;
}

#endif
