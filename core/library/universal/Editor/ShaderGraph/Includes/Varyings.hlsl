// The stages of a shader that Unity generates from a Shader Graph, which declares the structs.
#ifdef SHADERPASS

#if SHADERPASS == SHADERPASS_SHADOWCASTER
// The direction towards the light whose shadow map is being drawn.
float3 _LightDirection;
// The position of that light, if it is a point or spot light.
float3 _LightPosition;
#endif

// Runs the graph's vertex stage, and fills the varyings that the pass declares.
Varyings BuildVaryings(Attributes input) {
    Varyings output = (Varyings)0;
#ifdef FEATURES_GRAPH_VERTEX
    VertexDescription moved = VertexDescriptionFunction(BuildVertexDescriptionInputs(input));
#ifdef CUSTOMINTERPOLATOR_VARYPASSTHROUGH_FUNC
    CustomInterpolatorPassThroughFunc(output, moved);
#endif
    input.positionOS = moved.Position;
#ifdef VARYINGS_NEED_NORMAL_WS
    input.normalOS = moved.Normal;
#endif
#ifdef VARYINGS_NEED_TANGENT_WS
    input.tangentOS.xyz = moved.Tangent;
#endif
#endif
    VertexPositionInputs position = GetVertexPositionInputs(input.positionOS);
    output.positionCS = position.positionCS;
    float3 normalWS = 0;
#ifdef ATTRIBUTES_NEED_NORMAL
    normalWS = TransformObjectToWorldNormal(input.normalOS);
#endif
#if SHADERPASS == SHADERPASS_SHADOWCASTER
    float3 toLight = _LightDirection;
#ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    toLight = normalize(_LightPosition - position.positionWS);
#endif
    float4 biased = TransformWorldToHClip(ApplyShadowBias(position.positionWS, normalWS, toLight));
    output.positionCS = float4(biased.xy, min(biased.z, biased.w), biased.w);
#endif
#ifdef VARYINGS_NEED_POSITION_WS
    output.positionWS = position.positionWS;
#endif
#ifdef VARYINGS_NEED_NORMAL_WS
    output.normalWS = normalWS;
#endif
#ifdef VARYINGS_NEED_TANGENT_WS
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w);
#endif
#ifdef VARYINGS_NEED_VIEWDIRECTION_WS
    output.viewDirectionWS = GetWorldSpaceViewDir(position.positionWS);
#endif
#ifdef VARYINGS_NEED_TEXCOORD0
    output.texCoord0 = input.uv0;
#endif
#ifdef VARYINGS_NEED_TEXCOORD1
    output.texCoord1 = input.uv1;
#endif
#ifdef VARYINGS_NEED_TEXCOORD2
    output.texCoord2 = input.uv2;
#endif
#ifdef VARYINGS_NEED_TEXCOORD3
    output.texCoord3 = input.uv3;
#endif
#ifdef VARYINGS_NEED_COLOR
    output.color = input.color;
#endif
#ifdef VARYINGS_NEED_SCREENPOSITION
    output.screenPosition = position.positionNDC;
#endif
#ifdef VARYINGS_NEED_FOG_AND_VERTEX_LIGHT
    output.fogFactorAndVertexLight = float4(0, VertexLighting(position.positionWS, normalWS));
#endif
    return output;
}

// Runs the graph's fragment stage.
SurfaceDescription BuildSurfaceDescription(Varyings input) {
    return SurfaceDescriptionFunction(BuildSurfaceDescriptionInputs(input));
}

#endif
