// Keeps screen uvs within the part of a scaled render target that is in use.
#ifndef UNITY_DYNAMIC_SCALING_CLAMPING_INCLUDED
#define UNITY_DYNAMIC_SCALING_CLAMPING_INCLUDED

// A scaled uv, kept `margin` texels inside the used part of the target.
float2 ClampUV(float2 uv, float2 texelSize, float margin, float2 scale = _RTHandleScale.xy) {
    return min(uv, scale - texelSize * margin);
}

// A screen uv, kept `margin` texels inside the screen, and scaled to the used part of the target.
float2 ClampAndScaleUV(float2 uv, float2 texelSize, float margin,
                       float2 scale = _RTHandleScale.xy) {
    return scale * ClampUV(uv, texelSize, margin, 1);
}

// ClampUV with the margin of a bilinear filter.
float2 ClampUVForBilinear(float2 uv, float2 texelSize) { return ClampUV(uv, texelSize, 0.5); }
// ClampUVForBilinear for a texture of the screen's size.
float2 ClampUVForBilinear(float2 uv) { return ClampUVForBilinear(uv, _ScreenSize.zw); }

// ClampAndScaleUV with the margin of a bilinear filter.
float2 ClampAndScaleUVForBilinear(float2 uv, float2 texelSize) {
    return ClampAndScaleUV(uv, texelSize, 0.5);
}

// ClampAndScaleUVForBilinear for a texture of the screen's size.
float2 ClampAndScaleUVForBilinear(float2 uv) {
    return ClampAndScaleUVForBilinear(uv, _ScreenSize.zw);
}

// ClampAndScaleUV with no margin.
float2 ClampAndScaleUVForPoint(float2 uv) { return ClampAndScaleUV(uv, 0, 0); }

#endif
