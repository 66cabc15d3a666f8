// Where one pixel of a sprite is.
#ifndef INPUT_DATA_2D_INCLUDED
#define INPUT_DATA_2D_INCLUDED

// A pixel's position on its sprite and on the screen.
struct InputData2D {
    float2 uv;
    float2 lightingUV;
#ifdef DEBUG_DISPLAY
    float3 positionWS;
    float4 texelSize, mipInfo;
    uint mipCount;
#endif
};

// Fills in a pixel's coordinates.
void InitializeInputData(float2 uv, half2 lightingUV, out InputData2D pixel) {
    pixel = (InputData2D)0;
    pixel.uv = uv;
    pixel.lightingUV = lightingUV;
}

// Fills in the coordinates of a pixel that is not to be lit.
void InitializeInputData(float2 uv, out InputData2D pixel) {
    InitializeInputData(uv, float2(0, 0), pixel);
}

#endif
