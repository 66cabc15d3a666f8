// The forward pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "common/PondGraphPass.hlsl"

// Lights the graph's surface.
float4 frag(PackedVaryings packed) : SV_Target {
    Varyings input = UnpackVaryings(packed);
    SurfaceDescription surface = PondEvaluateGraph(input);
    SurfaceData material = (SurfaceData)0;
    material.alpha = saturate(POND_GRAPH_ALPHA(surface));
    material.albedo = AlphaModulate(surface.BaseColor, material.alpha);
#ifdef _SPECULAR_SETUP
    material.specular = surface.Specular;
#else
    material.metallic = saturate(surface.Metallic);
#endif
    material.smoothness = saturate(surface.Smoothness);
    material.emission = surface.Emission;
    material.occlusion = surface.Occlusion;
#ifdef _CLEARCOAT
    material.clearCoatMask = saturate(surface.CoatMask);
    material.clearCoatSmoothness = saturate(surface.CoatSmoothness);
#endif

    InputData pixel = (InputData)0;
    pixel.positionWS = input.positionWS;
    pixel.normalWS = PondGetGraphNormal(input, surface);
    pixel.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
    pixel.shadowCoord = TransformWorldToShadowCoord(input.positionWS);
    pixel.vertexLighting = input.fogFactorAndVertexLight.yzw;
    pixel.bakedGI = SampleSH(pixel.normalWS);
    pixel.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
    pixel.shadowMask = 1;

    float4 color = UniversalFragmentPBR(pixel, material);
    color.rgb = MixFog(color.rgb, InitializeInputDataFog(float4(input.positionWS, 1), 0));
    return color;
}

#endif
