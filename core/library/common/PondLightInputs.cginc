// The scene's lights, gathered for a lighting model. They are kept out of the files with Unity's
// names, since a project's own copy of one of those replaces ours.
#ifndef POND_LIGHT_INPUTS_INCLUDED
#define POND_LIGHT_INPUTS_INCLUDED

#include "UnityGlobalIllumination.cginc"

// The pass's light from a direction, with nothing from the environment.
UnityGI PondDirectLight(float3 lightDir) {
    UnityGI gi = (UnityGI)0;
    gi.light.color = _LightColor0.rgb;
    gi.light.dir = lightDir;
    return gi;
}

// The input of a _GI function, with the scene's probes filled in.
UnityGIInput PondGIInput(UnityLight light, float3 worldPos, float3 worldViewDir, float atten,
                         float3 vertexAmbient) {
    UnityGIInput data = (UnityGIInput)0;
    data.light = light;
    data.worldPos = worldPos;
    data.worldViewDir = worldViewDir;
    data.atten = atten;
    data.ambient = vertexAmbient;
    data.boxMin[0] = unity_SpecCube0_BoxMin;
    data.boxMax[0] = unity_SpecCube0_BoxMax;
    data.probePosition[0] = unity_SpecCube0_ProbePosition;
    data.probeHDR[0] = unity_SpecCube0_HDR;
    data.boxMin[1] = unity_SpecCube1_BoxMin;
    data.boxMax[1] = unity_SpecCube1_BoxMax;
    data.probePosition[1] = unity_SpecCube1_ProbePosition;
    data.probeHDR[1] = unity_SpecCube1_HDR;
    return data;
}

// Shade4PointLights with the scene's per-vertex lights, or black if there are none.
float3 PondLesserLights(float3 worldPos, float3 worldNormal) {
#ifdef VERTEXLIGHT_ON
    return Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0,
                             unity_LightColor[0].rgb, unity_LightColor[1].rgb,
                             unity_LightColor[2].rgb, unity_LightColor[3].rgb, unity_4LightAtten0,
                             worldPos, worldNormal);
#else
    return 0;
#endif
}

#endif
