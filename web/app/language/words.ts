// The fixed words of ShaderLab and HLSL, for syntax colouring and completion.

const splitWords = (text: string): string[] => text.trim().split(/\s+/);

export const HLSL_KEYWORDS = splitWords(`
  break case cbuffer centroid const continue default discard do else extern for if in inline inout
  linear nointerpolation noperspective out packoffset precise register return static struct switch
  typedef uniform volatile while point line lineadj triangle triangleadj`);

export const HLSL_TYPES = [
  ...splitWords('void sampler2D sampler3D samplerCUBE Texture2D TextureCube SamplerState'),
  ...splitWords('PointStream LineStream TriangleStream InputPatch OutputPatch'),
  ...splitWords('float half fixed int uint bool').flatMap((type) =>
    ['', 2, 3, 4].map((size) => type + size),
  ),
  ...splitWords('float2x2 float3x3 float4x4 half3x3'),
];

export const SHADERLAB_KEYWORDS = splitWords(`
  Shader Properties SubShader Pass GrabPass UsePass Category Tags Name LOD Fallback CustomEditor
  Cull ZWrite ZTest ZClip Blend BlendOp ColorMask Offset AlphaToMask Stencil Ref ReadMask WriteMask
  Comp Fail ZFail Lighting Material Fog SetTexture Combine AlphaTest BindChannels
  CGPROGRAM CGINCLUDE ENDCG HLSLPROGRAM HLSLINCLUDE ENDHLSL`);

export const SHADERLAB_VALUES = splitWords(`
  On Off Back Front Less Greater LEqual GEqual Equal NotEqual Always Never One Zero SrcColor SrcAlpha
  DstColor DstAlpha OneMinusSrcColor OneMinusSrcAlpha OneMinusDstColor OneMinusDstAlpha Add Sub RevSub
  Min Max Keep Replace IncrSat DecrSat IncrWrap DecrWrap Invert`);

export const PROPERTY_TYPES = splitWords('Float Int Integer Range Color Vector 2D 3D Cube 2DArray');

export const SEMANTICS = splitWords(`
  POSITION NORMAL TANGENT COLOR COLOR0 COLOR1 DEPTH VFACE VPOS PSIZE TEXCOORD TEXCOORD0 TEXCOORD1
  TEXCOORD2 TEXCOORD3 TEXCOORD4 TEXCOORD5 TEXCOORD6 TEXCOORD7 SV_POSITION SV_Target SV_Depth
  SV_VertexID SV_InstanceID SV_PrimitiveID SV_IsFrontFace SV_DispatchThreadID SV_GroupID
  SV_GSInstanceID SV_TessFactor SV_InsideTessFactor SV_DomainLocation SV_OutputControlPointID`);

export const DIRECTIVES = splitWords(`
  define elif else endif error if ifdef ifndef include include_with_pragmas line pragma undef warning`);
