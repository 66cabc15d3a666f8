// The pass of the legacy and mobile particle shaders. Each defines POND_PARTICLE_COLOR, an
// expression
// of `texel` and the vertex colour `tint`. Fog fades it to POND_PARTICLE_FOG, if that is defined.
#include "UnityCG.cginc"

// The particle's texture.
sampler2D _MainTex;
// The tiling and offset of _MainTex.
float4 _MainTex_ST;
// Half of the tint.
float4 _TintColor;
// With SOFTPARTICLES_ON: 1 / the distance over which a particle fades in front of a surface.
float _InvFade;
// The depth of the opaque objects.
sampler2D _CameraDepthTexture;

// What the vertex function outputs.
struct Interpolated {
    float4 pos : SV_POSITION;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
    float4 screenPos : TEXCOORD1; // z is the eye depth
    UNITY_FOG_COORDS(2)
};

// Transforms a vertex.
Interpolated vert(appdata_full v) {
    Interpolated output;
    output.pos = UnityObjectToClipPos(v.vertex);
    output.color = v.color;
    output.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
    output.screenPos = ComputeScreenPos(output.pos);
    COMPUTE_EYEDEPTH(output.screenPos.z);
    UNITY_TRANSFER_FOG(output, output.pos);
    return output;
}

// Shades a pixel.
float4 frag(Interpolated input) : SV_Target {
    float4 texel = tex2D(_MainTex, input.uv), tint = input.color;
#ifdef SOFTPARTICLES_ON
    float behind = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, input.screenPos));
    tint.a *= saturate((behind - input.screenPos.z) * _InvFade);
#endif
    float4 color = POND_PARTICLE_COLOR;
    color.a = saturate(color.a);
#ifdef POND_PARTICLE_FOG
    UNITY_APPLY_FOG_COLOR(input.fogCoord, color, (float4)POND_PARTICLE_FOG);
#endif
    return color;
}
