// Coordinate macros that UnityCG.cginc and the scriptable pipelines share.
#ifndef POND_COORDINATES_INCLUDED
#define POND_COORDINATES_INCLUDED

// Applies a texture's tiling and offset to uv. Declare `float4 name_ST` beside the texture.
#define TRANSFORM_TEX(uv, name) ((uv).xy * name##_ST.xy + name##_ST.zw)

// A clip-space z as a distance that runs from 0 at the near plane to `far` at the far plane.
#define UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ) \
    max((1.0 - (clipZ) / _ProjectionParams.y) * _ProjectionParams.z, 0)

#endif
