// Rotations, planes and rays.
#ifndef UNITY_GEOMETRICTOOLS_INCLUDED
#define UNITY_GEOMETRICTOOLS_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"

// Turns a point about an axis through `pivot`, by an angle in radians (Rodrigues's formula).
float3 Rotate(float3 pivot, float3 position, float3 axis, float angle) {
    axis = normalize(axis);
    float3 center = pivot + axis * dot(position - pivot, axis);
    float3 arm = position - center;
    return center + arm * cos(angle) + cross(axis, arm) * sin(angle);
}

// How far a point is in front of the plane (unit normal, offset).
float DistanceFromPlane(float3 position, float4 plane) {
    return dot(float4(position, 1), plane);
}

// The nearest point of the plane through `origin` with a unit normal.
float3 ProjectPointOnPlane(float3 position, float3 origin, float3 normal) {
    return position - normal * dot(position - origin, normal);
}

// The rotation about a unit axis, by an angle with the given sine and cosine.
float3x3 RotationFromAxisAngle(float3 axis, float sine, float cosine) {
    float3 s = axis * sine;
    return float3x3(cosine, -s.z, s.y, s.z, cosine, -s.x, -s.y, s.x, cosine) +
           (1 - cosine) * float3x3(axis.x * axis, axis.y * axis, axis.z * axis);
}

// Whether a x^2 + b x + c has real roots, and those in ascending order.
bool SolveQuadraticEquation(float a, float b, float c, out float2 roots) {
    float discriminant = b * b - 4 * a * c;
    roots = -b / (2 * a) + float2(-1, 1) * (sqrt(discriminant) / abs(2 * a));
    return discriminant >= 0;
}

// Whether a ray's line meets a sphere around the origin, and how far along it enters and leaves.
bool IntersectRaySphere(float3 start, float3 direction, float radius, out float2 distances) {
    return SolveQuadraticEquation(Length2(direction), 2 * dot(start, direction),
                                  Length2(start) - Sq(radius), distances);
}

// How far along a unit direction a ray from inside a sphere around the origin leaves it.
float IntersectRaySphereSimple(float3 start, float3 direction, float radius) {
    float middle = -dot(start, direction);
    return abs(middle + sqrt(Sq(middle) + Sq(radius) - Length2(start)));
}

// How far along a ray from inside a box leaves it.
float IntersectRayAABBSimple(float3 start, float3 direction, float3 low, float3 high) {
    float3 distances = ((direction > 0 ? high : low) - start) / direction;
    return Min3(distances.x, distances.y, distances.z);
}

// The point where a ray's line meets the plane through `origin`.
float3 IntersectRayPlane(float3 start, float3 direction, float3 origin, float3 normal) {
    return start + direction * (dot(origin - start, normal) / dot(direction, normal));
}

// Whether a ray meets the plane through `origin`, and how far along; -1 if it is parallel.
bool IntersectRayPlane(float3 start, float3 direction, float3 origin, float3 normal,
                       out float along) {
    float slope = dot(direction, normal);
    along = abs(slope) > 1e-5 ? dot(origin - start, normal) / slope : -1;
    return along >= 0;
}

// Whether the segment from `start` to start + `span` meets the plane dot(p, normal) = offset.
// Sets `hit` only if it does.
bool RayPlaneSegmentIntersect(float3 start, float3 span, float3 normal, float offset,
                              inout float3 hit) {
    float fraction = (offset - dot(start, normal)) / dot(span, normal);
    bool hits = fraction >= 0 && fraction <= 1;
    hit = hits ? start + span * fraction : hit;
    return hits;
}

// Whether a ray meets a cone between two distances, and how far along it enters and leaves. The
// cone's x and y axes are scaled by the cotangent of its half angle.
bool IntersectRayCone(float3 start, float3 direction, float3 apex, float3 axis, float3 xAxis,
                      float3 yAxis, float nearest, float farthest, out float enters,
                          out float leaves) {
    float3x3 toCone = float3x3(xAxis, yAxis, axis);
    float3 origin = mul(toCone, start - apex), step = mul(toCone, direction), metric = {1, 1, -1};
    float2 span;
    bool hits = SolveQuadraticEquation(dot(step * metric, step), 2 * dot(origin * metric, step),
                                       dot(origin * metric, origin), span);
    // The quadric has a second cone behind the apex.
    bool2 isBehind = origin.z + span * step.z < 0;
    if (isBehind.x) span = float2(span.y, farthest);
    if (isBehind.y) span = float2(nearest, span.x);
    enters = clamp(span.x, nearest, farthest);
    leaves = clamp(span.y, nearest, farthest);
    return hits && !all(isBehind) && enters != leaves;
}

// The distance from a point to a box; 0 inside it.
float DistancePointBox(float3 position, float3 low, float3 high) {
    return length(Max3(low - position, position - high, float3(0, 0, 0)));
}

// Whether a sphere overlaps a box.
bool IntersectSphereAABB(float3 center, float radius, float3 low, float3 high) {
    return Length2(max(min(center, high), low) - center) < Sq(radius);
}

// Whether a ray meets a box between two distances, and how far along it enters and leaves.
bool IntersectRayAABB(float3 start, float3 direction, float3 low, float3 high, float nearest,
                      float farthest, out float enters, out float leaves) {
    float3 inverseDirection = clamp(1 / direction, -1 / FLT_EPS, 1 / FLT_EPS);
    float3 toLow = (low - start) * inverseDirection, toHigh = (high - start) * inverseDirection;
    float3 first = min(toLow, toHigh), last = max(toLow, toHigh);
    enters = max(Max3(first.x, first.y, first.z), nearest);
    leaves = min(Min3(last.x, last.y, last.z), farthest);
    return enters < leaves;
}

// Whether each of a triangle's corners is less than `margin` in front of a plane.
bool3 PondAreOutside(float3 a, float3 b, float3 c, float margin, float4 plane) {
    return mul(float3x3(a, b, c), plane.xyz) + plane.w < margin;
}

// Whether a triangle lies wholly outside one of the first `planeCount` inward-facing planes.
bool CullTriangleFrustum(float3 a, float3 b, float3 c, float margin, float4 planes[6],
                         int planeCount) {
    for (int i = 0; i < planeCount; i++) {
        if (all(PondAreOutside(a, b, c, margin, planes[i]))) return true;
    }
    return false;
}

// CullTriangleFrustum for the edge opposite each corner. As in Unity, w is the result for the whole
// triangle against the last plane alone.
bool4 CullFullTriangleAndEdgesFrustum(float3 a, float3 b, float3 c, float margin, float4 planes[6],
                                      int planeCount) {
    bool4 isCulled = false;
    for (int i = 0; i < planeCount; i++) {
        bool3 isOutside = PondAreOutside(a, b, c, margin, planes[i]);
        isCulled = bool4(isCulled.xyz || (isOutside.yzx && isOutside.zxy), all(isOutside));
    }
    return isCulled;
}

// CullTriangleFrustum for the edge opposite each corner.
bool3 CullTriangleEdgesFrustum(float3 a, float3 b, float3 c, float margin, float4 planes[6],
                               int planeCount) {
    return CullFullTriangleAndEdgesFrustum(a, b, c, margin, planes, planeCount).xyz;
}

// Whether the cosine between a triangle's normal, times `winding`, and `toViewer` is below
// `margin`.
bool CullTriangleBackFaceView(float3 a, float3 b, float3 c, float margin, float3 toViewer,
                              float winding) {
    float3 normal = cross(b - a, c - a);
    return winding * dot(normal, toViewer) < margin * length(normal) * length(toViewer);
}

// CullTriangleBackFaceView for a viewer at a position.
bool CullTriangleBackFace(float3 a, float3 b, float3 c, float margin, float3 viewer,
                          float winding) {
    return CullTriangleBackFaceView(a, b, c, margin, viewer - a, winding);
}

#endif
