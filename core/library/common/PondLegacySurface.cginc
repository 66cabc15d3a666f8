// The surface function of the legacy shaders. Each defines what it adds to a tinted texture:
// POND_BUMPED, POND_PARALLAX, POND_REFLECTIVE, POND_ILLUMINATED, POND_DECAL, POND_DETAIL or
// POND_LIGHTMAPPED. POND_MOBILE removes the tint and the normal map's tiling.

// The base colour, with opacity or gloss in alpha.
sampler2D _MainTex;
// The tint.
float4 _Color;
// The highlight's sharpness.
float _Shininess;
// The normal map.
sampler2D _BumpMap;
// The environment to reflect.
samplerCUBE _Cube;
// The reflection's tint.
float4 _ReflectColor;
// Where the surface glows, in alpha.
sampler2D _Illum;
// Height, in alpha.
sampler2D _ParallaxMap;
// The height map's depth.
float _Parallax;
// A colour that replaces the base colour by its alpha.
sampler2D _DecalTex;
// A multiplier of the base colour, where middle grey changes nothing.
sampler2D _Detail;
// Baked light.
sampler2D _LightMap;

// The inputs of the surface function.
struct Input {
    float2 uv_MainTex;
#if defined(POND_BUMPED) && !defined(POND_MOBILE)
    float2 uv_BumpMap;
#endif
#ifdef POND_PARALLAX
    float3 viewDir;
#endif
#ifdef POND_REFLECTIVE
    float3 worldRefl;
    INTERNAL_DATA
#endif
#ifdef POND_ILLUMINATED
    float2 uv_Illum;
#endif
#ifdef POND_DECAL
    float2 uv_DecalTex;
#endif
#ifdef POND_DETAIL
    float2 uv_Detail;
#endif
#ifdef POND_LIGHTMAPPED
    float2 uv2_LightMap;
#endif
};

// BlinnPhong lighting with a white highlight, and with the ambient light per vertex.
float4 LightingWhiteHighlight(SurfaceOutput surface, float3 lightDir, float3 viewDir, float atten) {
    float NdotH = max(dot(surface.Normal, normalize(lightDir + viewDir)), 0);
    float3 reflectance = surface.Albedo * max(dot(surface.Normal, lightDir), 0) +
                         surface.Gloss * pow(NdotH, 128 * surface.Specular);
    return float4(reflectance * _LightColor0.rgb * atten, 1);
}

// Describes the surface at a pixel.
void surf(Input input, inout SurfaceOutput surface) {
    float2 shift = 0;
#ifdef POND_PARALLAX
    shift = ParallaxOffset(tex2D(_ParallaxMap, input.uv_BumpMap).a, _Parallax, input.viewDir);
#endif
    float4 texel = tex2D(_MainTex, input.uv_MainTex + shift);
#ifdef POND_DECAL
    float4 decal = tex2D(_DecalTex, input.uv_DecalTex);
    texel.rgb = lerp(texel.rgb, decal.rgb, decal.a);
#endif
#ifdef POND_DETAIL
    texel.rgb *= tex2D(_Detail, input.uv_Detail).rgb * unity_ColorSpaceDouble.rgb;
#endif
#ifdef POND_MOBILE
    float4 color = texel;
#else
    float4 color = texel * _Color;
#endif
    surface.Albedo = color.rgb;
    surface.Alpha = color.a;
    surface.Gloss = texel.a;
    surface.Specular = _Shininess;
#if defined(POND_BUMPED) && defined(POND_MOBILE)
    surface.Normal = UnpackNormal(tex2D(_BumpMap, input.uv_MainTex));
#elif defined(POND_BUMPED)
    surface.Normal = UnpackNormal(tex2D(_BumpMap, input.uv_BumpMap + shift));
#endif
#ifdef POND_REFLECTIVE
    float3 ray = WorldReflectionVector(input, surface.Normal);
    surface.Emission = texCUBE(_Cube, ray).rgb * _ReflectColor.rgb * texel.a;
#endif
#ifdef POND_ILLUMINATED
    surface.Emission = color.rgb * tex2D(_Illum, input.uv_Illum + shift).a;
#endif
#ifdef POND_LIGHTMAPPED
    surface.Emission = color.rgb * tex2D(_LightMap, input.uv2_LightMap).rgb;
#endif
}

