// The vertex animation of a terrain's grass and trees (Sousa, GPU Gems 3, chapter 16). No terrain
// sets the uniforms here: a preset does.
#ifndef TERRAIN_ENGINE_INCLUDED
#define TERRAIN_ENGINE_INCLUDED

#include "UnityCG.cginc"

// The grass's tint at a wave's crest.
float4 _WavingTint;
// (time, wave frequency, wind strength, squared draw distance) of the grass.
float4 _WaveAndDistance;
// The camera's position in terrain space, and 1 / the squared draw distance.
float4 _CameraPosition;
// The camera's x axis, for grass billboards.
float3 _CameraRight;
// The camera's y axis, for grass billboards.
float3 _CameraUp;
// The tree's tint.
float4 _TreeInstanceColor;
// The tree's scale.
float4 _TreeInstanceScale;
// The rotation that bends the tree.
float4x4 _TerrainEngineBendTree;
// The plane onto which a tree flattens as it becomes a billboard.
float4 _SquashPlaneNormal;
// 1 for a full tree, 0 for a flat one.
float _SquashAmount;
// The x axis of tree billboards.
float3 _TreeBillboardCameraRight;
// The y axis of tree billboards; w scales their offset along the z axis.
float4 _TreeBillboardCameraUp;
// The z axis of tree billboards.
float4 _TreeBillboardCameraFront;
// The camera's position; w blends from a tree's side view to its top view.
float4 _TreeBillboardCameraPos;
// x is the squared draw distance of trees.
float4 _TreeBillboardDistances;
// The wind's direction, and its turbulence in w.
float4 _Wind;

// A tree's vertex.
struct appdata_tree {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 color : COLOR;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A tree billboard's vertex.
struct appdata_tree_billboard {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float4 texcoord : TEXCOORD0;
    float2 texcoord1 : TEXCOORD1;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// smoothstep(0, 1, x) for an x that is already in 0..1.
float4 SmoothCurve(float4 x) { return (3 - 2 * x) * x * x; }
// Rises from 0 to 1 and falls again, once for each unit of x.
float4 TriangleWave(float4 x) { return 2 * abs(x - round(x)); }
// TriangleWave with its corners rounded.
float4 SmoothTriangleWave(float4 x) { return SmoothCurve(TriangleWave(x)); }

// Approximate sines and cosines of angles from -pi to pi as `turns` runs from 0 to 1. These are
// Taylor series with Unity's coefficients, some of which are not the exact ones.
void FastSinCos(float4 turns, out float4 sines, out float4 cosines) {
    float4 x = 6.408849 * turns - UNITY_PI, x2 = x * x;
    sines = x * (1 + x2 * (-16.0 / 99 + x2 * (0.0083333 - x2 * 0.00019841)));
    cosines = 1 + x2 * (-0.5 + x2 * (1.0 / 24 + x2 * (1.0 / 40320 - 1.0 / 720)));
}

// Sways a grass vertex by four waves, and returns its tinted colour, faded with distance.
float4 TerrainWaveGrass(inout float4 vertex, float amount, half4 color) {
    // Each column is one wave: its frequencies along x and z and in time, then its sway in x and z.
    float3x4 frequencies = {0.012, 0.02, 0.06, 0.024, 0.006, 0.02, 0.02, 0.05, 1.2, 2, 1.6, 4.8};
    float2x4 sway = {0.024, 0.04, -0.12, 0.096, 0.006, 0.02, -0.02, 0.1};
    float4 crests, cosines;
    FastSinCos(frac(mul(float3(vertex.xz * _WaveAndDistance.y, _WaveAndDistance.x), frequencies)),
               crests, cosines);
    crests = (crests * crests) * (crests * crests);
    vertex.xz -= mul(sway, crests) * (amount * _WaveAndDistance.z);

    float tintWeight = 0.7 * dot(crests, normalize(float4(5, 5, 2, 1)));
    float3 toCamera = _CameraPosition.xyz - vertex.xyz;
    float fade = 2 * _CameraPosition.w * (_WaveAndDistance.w - dot(toCamera, toCamera));
    return float4(color.rgb * lerp(1, 2 * _WavingTint.rgb, tintWeight), saturate(fade));
}

// Moves a grass vertex to its corner of a billboard, within the draw distance.
void TerrainBillboardGrass(inout float4 position, float2 corner) {
    float3 toCamera = _CameraPosition.xyz - position.xyz;
    if (dot(toCamera, toCamera) > _WaveAndDistance.w) return;
    position.xyz += mul(corner, float2x3(_CameraRight, _CameraUp));
}

// The vertex modifier of a grass mesh, whose alpha is its flexibility.
void WavingGrassVert(inout appdata_full v) {
    v.color = TerrainWaveGrass(v.vertex, v.color.a * _WaveAndDistance.z, v.color);
}

// The vertex modifier of a grass billboard, whose tangent holds its corner.
void WavingGrassBillboardVert(inout appdata_full v) {
    TerrainBillboardGrass(v.vertex, v.tangent.xy);
    v.color = TerrainWaveGrass(v.vertex, v.tangent.y, v.color);
}

// Moves a position towards _SquashPlaneNormal's plane as _SquashAmount falls to 0.
float4 Squash(float4 position) {
    float height = dot(float4(position.xyz, 1), _SquashPlaneNormal);
    return float4(position.xyz - _SquashPlaneNormal.xyz * (height * (1 - _SquashAmount)), 1);
}

// Scales, bends and squashes a tree's vertex.
void TerrainAnimateTree(inout float4 position, float flexibility) {
    float3 scaled = position.xyz * _TreeInstanceScale.xyz;
    float3 bent = mul((float3x3)_TerrainEngineBendTree, scaled);
    position = Squash(float4(lerp(scaled, bent, flexibility), 1));
}

// Moves a tree's vertex to its corner of a billboard. `topOffset` replaces corner.y from above.
void TerrainBillboardTree(inout float4 position, float2 corner, float topOffset) {
    float3 toCamera = _TreeBillboardCameraPos.xyz - position.xyz;
    if (dot(toCamera, toCamera) > _TreeBillboardDistances.x) return;
    float3 local = float3(corner.x, lerp(corner.y, topOffset, _TreeBillboardCameraPos.w),
                          abs(corner.x) * _TreeBillboardCameraUp.w);
    position.xyz += mul(local, float3x3(_TreeBillboardCameraRight, _TreeBillboardCameraUp.xyz,
                                        _TreeBillboardCameraFront.xyz));
}

// Turns a leaf whose tangent.w is 0 to face the camera. Pass UNITY_MATRIX_IT_MV.
void ExpandBillboard(float4x4 toView, inout float4 position, inout float3 normal,
                     inout float4 tangent) {
    float weight = 1 - abs(tangent.w);
    position += weight * mul(normal.xy, (float2x4)toView);
    normal = lerp(normal, normalize(mul(normal, (float3x4)toView)).xyz, weight);
    tangent = lerp(tangent, float4(normalize(mul(tangent.xyz, (float3x4)toView)).xyz, -1), weight);
}

// Bends a tree's vertex in the wind. `weights` is (branch phase, edge flutter, trunk, branch).
float4 AnimateVertex(float4 position, float3 normal, float4 weights) {
    float branchPhase = weights.x + dot(unity_ObjectToWorld._m03_m13_m23, 1);
    float edgePhase = (weights.y + branchPhase) * dot(position.xyz, 1);
    float2 times = _Time.y + float2(edgePhase, branchPhase);
    float4 waves = SmoothTriangleWave(2 * frac(times.xxyy * float4(1.975, 0.793, 0.375, 0.193)));
    float edge = weights.y * (waves.x + waves.y), branch = weights.w * (waves.z + waves.w);
    float3 turbulence = float3(0.1 * edge * normal.x, 0.3 * branch, 0.1 * edge * normal.z);
    position.xyz += _Wind.w * (turbulence + branch * _Wind.xyz) + weights.z * _Wind.xyz;
    return position;
}

#endif
