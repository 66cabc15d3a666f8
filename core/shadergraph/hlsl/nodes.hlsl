// The functions that node_table.c calls. A shader gets a copy of those that it uses. Definitions
// are separated by empty lines and follow what they use; the second word of each is its name.
// `floatN` stands for the type of the variable that the call assigns. A definition with `Variant` in
// its names stands for two: one without that word, and one with `Legacy` in its place.

float3 GraphSrgbToLinear(float3 color) {
    return color <= 0.04045 ? color / 12.92 : pow(abs((color + 0.055) / 1.055), 2.4);
}

float3 GraphLinearToSrgb(float3 color) {
    return color <= 0.0031308 ? color * 12.92 : 1.055 * pow(abs(color), 1 / 2.4) - 0.055;
}

// A color as the picker shows it, in the project's color space.
float3 GraphColor(float3 color) {
    #ifdef UNITY_COLORSPACE_GAMMA
    return color;
    #else
    return GraphSrgbToLinear(color);
    #endif
}

// A color as the picker shows it, with its alpha.
float4 GraphColorAlpha(float4 color) { return float4(GraphColor(color.rgb), color.a); }

// An HDR color, which is stored linear, in the project's color space.
float4 GraphHdrColor(float4 color) {
    #ifdef UNITY_COLORSPACE_GAMMA
    return float4(GraphLinearToSrgb(color.rgb), color.a);
    #else
    return color;
    #endif
}

// Hue, saturation and value, each from 0 to 1.
float3 GraphRgbToHsv(float3 color) {
    float value = max(color.r, max(color.g, color.b));
    float chroma = value - min(color.r, min(color.g, color.b));
    float3 sector = (color.gbr - color.brg) / (chroma + 1e-10) + float3(0, 2, 4);
    float hue = value == color.r ? sector.x : value == color.g ? sector.y : sector.z;
    return float3(frac(hue / 6), chroma / (value + 1e-10), value);
}

float3 GraphHsvToRgb(float3 hsv) {
    float3 pureHue = saturate(abs(frac(hsv.x + float3(3, 2, 1) / 3) * 6 - 3) - 1);
    return hsv.z * lerp(1, pureHue, hsv.y);
}

// Scales the distance from middle gray.
float3 ContrastNode(float3 color, float contrast) {
    float gray = pow(0.5, 2.2);
    return (color - gray) * contrast + gray;
}

// Rotates the hue by a fraction of the color wheel.
float3 HueNode(float3 color, float turns) {
    return GraphHsvToRgb(GraphRgbToHsv(color) + float3(turns, 0, 0));
}

float3 ReplaceColorNode(float3 color, float3 from, float3 to, float range, float fuzziness) {
    return lerp(to, color, saturate((distance(from, color) - range) / max(fuzziness, 1e-5)));
}

// Scales the distance from the gray of the same luminance.
float3 SaturationNode(float3 color, float saturation) {
    return lerp(dot(color, float3(0.2126729, 0.7151522, 0.072175)), color, saturation);
}

// Moves the white point from D65, by scaling the responses of the eye's three cones (LMS).
float3 WhiteBalanceNode(float3 color, float temperature, float tint) {
    float x = 0.31271 - temperature / 0.6 * (temperature < 0 ? 0.1 : 0.05);
    float y = 2.87 * x - 3 * x * x - 0.27509507 + tint / 12;
    float3x3 xyzToLms = {0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834};
    float3x3 rgbToLms = {0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775, 0.0231082, 0.128021, 0.936245};
    float3x3 lmsToRgb = {2.85847, -1.62879, -0.024891, -0.210182, 1.1582, 0.000324281, -0.041812, -0.118169, 1.06867};
    float3 gain = float3(0.949237, 1.03542, 1.08728) / mul(xyzToLms, float3(x, y, 1 - x - y) / y);
    return mul(lmsToRgb, mul(rgbToLms, color) * gain);
}

// Multiplies where `base` is dark, and screens where it is light.
floatN GraphOverlay(floatN base, floatN blend) {
    return base <= 0.5 ? 2 * base * blend : 1 - 2 * (1 - base) * (1 - blend);
}

floatN GraphLinearLight(floatN base, floatN blend) {
    floatN sum = base + 2 * blend - 1;
    return blend < 0.5 ? max(sum, 0) : min(sum, 1);
}

floatN GraphPinLight(floatN base, floatN blend) {
    return blend < 0.5 ? min(2 * base, blend) : max(2 * base - 1, blend);
}

floatN GraphSoftLight(floatN base, floatN blend) {
    floatN darkened = 2 * base * blend + base * base * (1 - 2 * blend);
    floatN lightened = sqrt(base) * (2 * blend - 1) + 2 * base * (1 - blend);
    return blend < 0.5 ? darkened : lightened;
}

// Burns where `base` is dark, and dodges where it is light.
floatN GraphVividLight(floatN base, floatN blend) {
    base = clamp(base, 0.000001, 0.999999);
    return base < 0.5 ? 1 - (1 - blend) / (2 * base) : blend / (2 * (1 - base));
}

// One of the 16 levels of a Bayer matrix, which repeats every 4 pixels.
float GraphDitherThreshold(float2 screenUV) {
    uint2 pixel = uint2(screenUV * _ScreenParams.xy);
    uint2 bits = uint2(pixel.x ^ pixel.y, pixel.x);
    uint level = (bits.x & 1) * 8 + (bits.y & 1) * 4 + (bits.x & 2) + (bits.y & 2) / 2;
    return (level + 1) / 17.0;
}

float3 NormalBlendNode(float3 a, float3 b) {
    return normalize(float3(a.xy + b.xy, a.z * b.z));
}

// Rotates `detail` by the rotation that takes a flat normal to `base`.
float3 ReorientedNormalBlendNode(float3 base, float3 detail) {
    float3 halfway = base + float3(0, 0, 1);
    float3 mirrored = detail * float3(-1, -1, 1);
    return halfway * dot(halfway, mirrored) / halfway.z - mirrored;
}

// Tilts a world normal against the gradient of a height, measured between neighboring pixels.
float3 NormalFromHeightNode(float height, float strength, float3 position, float3 normal) {
    float3 acrossY = cross(ddy(position), normal);
    float3 acrossX = cross(normal, ddx(position));
    float area = dot(ddx(position), acrossY);
    float3 slope = (ddx(height) * acrossY + ddy(height) * acrossX) / max(abs(area), 1.192093e-15);
    return normalize(normal - strength * (area < 0 ? -slope : slope));
}

// Reads the red channel as a height.
float3 NormalFromTextureNode(Texture2D heights, SamplerState state, float2 uv, float offset, float strength) {
    float spacing = offset * offset * offset * 0.1;
    float2 neighbors = float2(heights.Sample(state, uv + float2(spacing, 0)).r, heights.Sample(state, uv + float2(0, spacing)).r);
    return normalize(float3((heights.Sample(state, uv).r - neighbors) * strength, 1));
}

float3 NormalReconstructZNode(float2 xy) {
    return normalize(float3(xy, sqrt(1 - saturate(dot(xy, xy)))));
}

float3 NormalStrengthNode(float3 normal, float strength) {
    return float3(normal.xy * strength, lerp(1, normal.z, saturate(strength)));
}

float4 TangentNormalNode(float4 texel) { return float4(UnpackNormal(texel), texel.a); }

float4 ObjectNormalNode(float4 texel) { return float4(texel.rgb * 2 - 1, texel.a); }

// The color of a glowing body, by a curve fitted to its temperature in kelvins.
float3 BlackbodyNode(float kelvins) {
    float falloff = pow(kelvins, -1.5);
    float red = 5.61e7 * falloff + 148;
    float green = kelvins > 6500 ? 3.52e7 * falloff + 184 : 100.04 * log(kelvins) - 623.6;
    float blue = 194.18 * log(kelvins) - 1448.6;
    return saturate(float3(red, green, blue) / 255) * min(kelvins / 1000, 1);
}

// Oklab's cube roots of cone responses, in which blends look even.
float3 GraphToPerceptual(float3 color) {
    float3x3 toLms = {0.4122215, 0.5363325, 0.051446, 0.2119035, 0.6806995, 0.107397, 0.0883025, 0.2817188, 0.6299787};
    return pow(abs(mul(toLms, GraphSrgbToLinear(color))), 1 / 3.0);
}

float3 GraphFromPerceptual(float3 roots) {
    float3x3 toRgb = {4.0767417, -3.3077116, 0.2309699, -1.268438, 2.6097574, -0.3413194, -0.0041961, -0.7034186, 1.7076147};
    return GraphLinearToSrgb(mul(toRgb, roots * roots * roots));
}

// How far `time` has moved from the key at `start` to the key at `end`.
float GraphKeyWeight(float time, float start, float end, bool isStepped) {
    float weight = saturate((time - start) / (end - start));
    return isStepped ? step(0.01, weight) : weight;
}

// A gradient's type is 0 to blend, 1 to step, and 2 to blend perceptually.
float4 SampleGradientNode(Gradient gradient, float time) {
    bool isPerceptual = gradient.type == 2;
    float3 color = isPerceptual ? GraphToPerceptual(gradient.colors[0].rgb) : gradient.colors[0].rgb;
    float alpha = gradient.alphas[0].x;
    [unroll] for (int i = 1; i < 8; i++) {
        if (i < gradient.colorsLength) {
            float3 key = isPerceptual ? GraphToPerceptual(gradient.colors[i].rgb) : gradient.colors[i].rgb;
            color = lerp(color, key, GraphKeyWeight(time, gradient.colors[i - 1].w, gradient.colors[i].w, gradient.type == 1));
        }
        if (i < gradient.alphasLength) {
            alpha = lerp(alpha, gradient.alphas[i].x, GraphKeyWeight(time, gradient.alphas[i - 1].y, gradient.alphas[i].y, gradient.type == 1));
        }
    }
    return float4(GraphColor(isPerceptual ? GraphFromPerceptual(color) : color), alpha);
}

// The share of light that a surface reflects head on.
float DielectricSpecularNode(float indexOfRefraction) {
    float ratio = (indexOfRefraction - 1) / (indexOfRefraction + 1);
    return ratio * ratio;
}

float3 GraphObjectScale() {
    float3x3 axes = transpose((float3x3)UNITY_MATRIX_M);
    return float3(length(axes[0]), length(axes[1]), length(axes[2]));
}

// From a point to the camera, or to its plane if it is orthographic.
float3 GraphViewVector(float3 positionWS) {
    float3 toCamera = _WorldSpaceCameraPos - positionWS;
    float3 backward = UNITY_MATRIX_V[2].xyz;
    return unity_OrthoParams.w ? backward * dot(toCamera, backward) : toCamera;
}

float GraphDeviceDepth(float3 positionWS) {
    float4 positionCS = TransformWorldToHClip(positionWS);
    return positionCS.z / positionCS.w;
}

// A screen UV, and the device depth.
float3 GraphWorldToScreen(float3 positionWS) {
    float4 screen = ComputeScreenPos(TransformWorldToHClip(positionWS));
    return screen.xyz / screen.w;
}

float3 GraphScreenToWorld(float3 screen) {
    float2 positionCS = (screen.xy * 2 - 1) * float2(1, _ProjectionParams.x);
    float4 position = mul(UNITY_MATRIX_I_VP, float4(positionCS, screen.z, 1));
    return position.xyz / position.w;
}

// How far the scene lies behind a point, along the ray from the camera.
float SceneDistanceNode(float2 screenUV, float3 positionWS) {
    float3 scene = GraphScreenToWorld(float3(screenUV, SampleSceneDepth(screenUV)));
    return length(GraphViewVector(scene)) - length(GraphViewVector(positionWS));
}

UnityTexture2D GraphRemoveTiling(UnityTexture2D image) {
    image.scaleTranslate = float4(1, 1, 0, 0);
    return image;
}

// Maps the range `from` onto the range `to`.
floatN RemapNode(floatN value, float2 from, float2 to) {
    return to.x + (value - from.x) * (to.y - to.x) / (from.y - from.x);
}

// 0 where a surface faces the viewer, and 1 at its silhouette.
float FresnelNode(float3 normal, float3 view, float power) {
    return pow(1 - saturate(dot(normalize(normal), normalize(view))), power);
}

// As refract(), but past the critical angle the ray runs along the surface.
float3 SafeRefractNode(float3 incident, float3 normal, float ratio) {
    float cosine = dot(incident, normal);
    return ratio * incident - (ratio * cosine + sqrt(max(1 - ratio * ratio * (1 - cosine * cosine), 0))) * normal;
}

// The share of light that crosses a surface, by Schlick's approximation.
float TransmittanceNode(float3 incident, float3 normal, float ratio) {
    float cosine = -dot(incident, normal);
    float refractedSquared = 1 - ratio * ratio * (1 - cosine * cosine);
    float headOn = DielectricSpecularNode(ratio);
    float grazing = pow(1 - saturate(ratio > 1 ? sqrt(max(refractedSquared, 0)) : cosine), 5);
    return (1 - headOn) * (1 - grazing);
}

// Rodrigues' rotation formula.
float3 RotateAboutAxisNode(float3 value, float3 axis, float angle) {
    axis = normalize(axis);
    return lerp(axis * dot(axis, value), value, cos(angle)) + cross(axis, value) * sin(angle);
}

floatN NoiseSineWaveNode(floatN value, float2 range) {
    floatN random = frac(sin((sin(value) - sin(value + 1)) * (12.9898 + 78.233)) * 43758.5453);
    return sin(value) + lerp(range.x, range.y, random);
}

// A number from 0 to 1 that varies erratically with `seed`.
float GraphSineHash(float2 seed) {
    return frac(sin(dot(seed, float2(12.9898, 78.233))) * 43758.5453);
}

// Two numbers from 0 to 1 for a lattice point. Integer arithmetic makes them equal on every GPU.
float2 GraphIntegerHash(float2 lattice) {
    uint2 bits = (uint2)(int2)round(lattice);
    uint key = bits.y ^ 1103515245u;
    uint mixed = (bits.x + key) * key;
    mixed = (mixed ^ (mixed >> 5)) * 668265261u;
    return (uint2(mixed, key ^ (mixed << 3)) >> 8) * (1 / 16777215.0);
}

// A number from -1 to 1 for a lattice point, by a permutation polynomial modulo 289.
float GraphLegacySlopeHash(float2 lattice) {
    lattice = fmod(lattice, 289);
    float mixed = fmod((34 * lattice.x + 1) * lattice.x, 289) + lattice.y;
    return frac(fmod((34 * mixed + 1) * mixed, 289) / 41) * 2 - 1;
}

float GraphSlopeHash(float2 lattice) { return GraphIntegerHash(lattice).x; }

// The height at `position` of a random slope through a lattice point.
float GraphVariantSlope(float2 lattice, float2 position) {
    float random = GraphVariantSlopeHash(lattice);
    return dot(normalize(float2(random - floor(random + 0.5), abs(random) - 0.5)), position - lattice);
}

// Perlin noise, around 0.5.
float VariantGradientNoiseNode(float2 position) {
    float2 corner = floor(position);
    float2 t = frac(position);
    float2 weight = t * t * t * (t * (t * 6 - 15) + 10);
    float left = lerp(GraphVariantSlope(corner, position),
                      GraphVariantSlope(corner + float2(0, 1), position), weight.y);
    float right = lerp(GraphVariantSlope(corner + float2(1, 0), position),
                       GraphVariantSlope(corner + 1, position), weight.y);
    return lerp(left, right, weight.x) + 0.5;
}

float GraphValueHash(float2 lattice) { return GraphIntegerHash(lattice).x; }

float GraphLegacyValueHash(float2 lattice) { return GraphSineHash(lattice); }

// Blends random values at the four nearest lattice points.
float GraphVariantValueNoise(float2 position) {
    float2 corner = floor(position);
    float2 t = frac(position);
    float2 weight = t * t * (3 - 2 * t);
    float bottom = lerp(GraphVariantValueHash(corner), GraphVariantValueHash(corner + float2(1, 0)), weight.x);
    float top = lerp(GraphVariantValueHash(corner + float2(0, 1)), GraphVariantValueHash(corner + 1), weight.x);
    return lerp(bottom, top, weight.y);
}

// Three octaves of value noise.
float VariantSimpleNoiseNode(float2 position) {
    return GraphVariantValueNoise(position) / 8 + GraphVariantValueNoise(position / 2) / 4 + GraphVariantValueNoise(position / 4) / 2;
}

float2 GraphCellHash(float2 cell) { return GraphIntegerHash(cell); }

float2 GraphLegacyCellHash(float2 cell) {
    return frac(sin(mul(cell, float2x2(15.27, 47.63, 99.41, 89.98))));
}

// The distance to the nearest of one random point in each cell, and that point's x within its cell.
float2 VariantVoronoiNode(float2 position, float angleOffset) {
    float2 nearest = float2(8, 0);
    [unroll] for (int i = 0; i < 9; i++) {
        float2 neighbor = float2(i % 3, i / 3) - 1;
        float2 cell = floor(position) + neighbor;
        float2 random = GraphVariantCellHash(cell);
        float2 site = float2(sin(random.y * angleOffset), cos(random.x * angleOffset)) * 0.5 + 0.5;
        float separation = distance(neighbor + site, frac(position));
        nearest = separation < nearest.x ? float2(separation, site.x) : nearest;
    }
    return nearest;
}

// Antialiased, and faded to the mean color where the squares are smaller than pixels.
float3 CheckerboardNode(float2 uv, float3 colorA, float3 colorB, float2 frequency) {
    float2 position = (uv + 0.5) * frequency;
    float2 footprint = sqrt(ddx(position) * ddx(position) + ddy(position) * ddy(position));
    float2 side = clamp((4 * abs(frac(position + 0.25) - 0.5) - 1) * 0.35 / footprint, -1, 1);
    float contrast = sqrt(saturate(1.1 - max(footprint.x, footprint.y)));
    return lerp(colorA, colorB, saturate(0.5 + 0.5 * side.x * side.y * contrast));
}

// 1 where `level` is below 1 and 0 above, with an edge one pixel wide.
float GraphFillShape(float level) {
    return saturate((1 - level) / max(fwidth(level), 1e-5));
}

float EllipseNode(float2 uv, float2 size) {
    return GraphFillShape(length((uv * 2 - 1) / size));
}

float PolygonNode(float2 uv, float2 size, float sideCount) {
    float sector = 6.2831853 / sideCount;
    float2 position = (uv * 2 - 1) / (size * cos(sector / 2));
    float angle = atan2(position.x, -position.y);
    return GraphFillShape(cos(floor(angle / sector + 0.5) * sector - angle) * length(position));
}

float RectangleNode(float2 uv, float2 size) {
    float2 outside = abs(uv * 2 - 1) - size;
    float2 coverage = 1 - outside / fwidth(outside);
    return saturate(min(coverage.x, coverage.y));
}

// As RectangleNode, but a rectangle thinner than a pixel fades.
float NicestRectangleNode(float2 uv, float2 size) {
    float2 footprint = min(fwidth(uv * 2), 0.5);
    float2 coverage = min(saturate(0.5 + (size - abs(uv * 2 - 1)) / footprint), 2 * size / footprint);
    return coverage.x * coverage.y;
}

float RoundedRectangleNode(float2 uv, float2 size, float radius) {
    radius = max(min(abs(radius * 2), min(abs(size.x), abs(size.y))), 1e-5);
    return GraphFillShape(length(max(abs(uv * 2 - 1) - size + radius, 0)) / radius);
}

// Folds the plane into half a side, whose last `roundness` of angle is an arc.
float RoundedPolygonNode(float2 uv, float2 size, float sideCount, float roundness) {
    float halfSector = 3.1415927 / floor(abs(sideCount));
    float2 position = (uv * 2 - 1) / (size == 0 ? 1e-6 : size) / cos(halfSector);
    float angle = abs(fmod(atan2(position.y, position.x) + 7.8539816 + halfSector, 2 * halfSector) - halfSector);
    float arcAngle = clamp(roundness, 1e-6, 1) * halfSector;
    float straightAngle = halfSector - arcAngle;
    float centerX = tan(straightAngle) / tan(halfSector);
    float toCenter = centerX / cos(halfSector);
    float radius = 1 - centerX;
    float turn = halfSector * (1 - (angle - straightAngle) / arcAngle);
    float toArc = sqrt(toCenter * toCenter + radius * radius + 2 * toCenter * radius * cos(turn));
    return GraphFillShape(length(position) * (angle > straightAngle ? 1 / toArc : cos(angle)));
}

// The UV within one tile of a sheet. `invert` is 1 for each axis that counts backward.
float2 FlipbookNode(float2 uv, float2 tileCount, float index, float2 invert) {
    index = floor(fmod(index + 0.00001, tileCount.x * tileCount.y));
    float row = floor(index / tileCount.x);
    float2 tile = float2(index - row * tileCount.x, row);
    return (uv + abs(invert * (tileCount - 1) - tile)) / tileCount;
}

// Shifts `uv` toward the viewer by the height in the green channel. `amplitude` is in centimeters.
float2 ParallaxNode(Texture2D heights, SamplerState state, float2 uv, float3 viewTS, float amplitude) {
    float3 view = normalize(viewTS);
    return uv + (heights.Sample(state, uv).g - 0.5) * amplitude * 0.01 * view.xy / (view.z + 0.42);
}

// Marches the view ray down to the height in the red channel. Returns the UV there, and its depth.
float3 ParallaxOcclusionNode(Texture2D heights, SamplerState state, float2 uv, float2 tiling, float2 offset, float4 transform, float2 size, float3 viewTS, float amplitude, float steps, float level, float fadeLevel) {
    uv = (uv * tiling + offset) * transform.xy + transform.zw;
    float3 view = viewTS / GraphObjectScale().xzy;
    float maxHeight = amplitude * 0.02 / (abs(tiling.x) + abs(tiling.y));
    float2 travel = -view.xy * maxHeight * tiling / size / view.z;
    int stepCount = clamp(steps, 1, 256);
    // A depth from 0 to 1 on each side of the surface, with the ray's clearance there.
    float2 above = float2(0, 1 - heights.SampleLevel(state, uv, level).r);
    float2 below = above;
    for (int i = 1; i <= stepCount + 1; i++) {
        above = below;
        below.x = (float)i / stepCount;
        below.y = 1 - below.x - heights.SampleLevel(state, uv + travel * below.x, level).r;
        if (below.y < 0) break;
    }
    float depth = 0;
    float height = 1;
    for (int j = 0; j < 3; j++) {
        depth = lerp(above.x, below.x, above.y / (above.y - below.y));
        height = heights.SampleLevel(state, uv + travel * depth, level).r;
        float clearance = 1 - depth - height;
        if (abs(clearance) <= 0.01) break;
        if (clearance < 0) below = float2(depth, clearance);
        else above = float2(depth, clearance);
    }
    return float3(uv + travel * depth * (1 - saturate(level - fadeLevel)), maxHeight * (1 - height) / max(view.z, 0.0001));
}

// The distance from `center`, and the angle around it in turns.
float2 PolarCoordinatesNode(float2 uv, float2 center, float radialScale, float lengthScale) {
    float2 offset = uv - center;
    return float2(length(offset) * 2 * radialScale, atan2(offset.x, offset.y) / 6.28 * lengthScale);
}

float2 RadialShearNode(float2 uv, float2 center, float2 strength, float2 offset) {
    float2 radial = uv - center;
    return uv + float2(radial.y, -radial.x) * dot(radial, radial) * strength + offset;
}

// Turns `uv` clockwise around `center`, and so the image counterclockwise.
float2 RotateNode(float2 uv, float2 center, float angle) {
    float2 radial = uv - center;
    return center + radial * cos(angle) + float2(radial.y, -radial.x) * sin(angle);
}

float2 SpherizeNode(float2 uv, float2 center, float2 strength, float2 offset) {
    float2 radial = uv - center;
    float squaredDistance = dot(radial, radial);
    return uv + radial * squaredDistance * squaredDistance * strength + offset;
}

// Turns `uv` around `center`, by an angle that grows with the distance.
float2 TwirlNode(float2 uv, float2 center, float strength, float2 offset) {
    return RotateNode(uv, center, -strength * distance(uv, center)) + offset;
}

// The share of each axis's projection. Above a sharpness of 158, all three would underflow.
float3 GraphTriplanarWeights(float3 normal, float sharpness) {
    float3 weights = pow(max(abs(normal), 1.192093e-7), min(sharpness, 158));
    return weights / dot(weights, 1);
}

// Projects a texture along each axis, and blends by the normal.
float4 TriplanarNode(Texture2D image, SamplerState state, float3 position, float3 normal, float sharpness) {
    float3 weights = GraphTriplanarWeights(normal, sharpness);
    return image.Sample(state, position.zy) * weights.x + image.Sample(state, position.xz) * weights.y + image.Sample(state, position.xy) * weights.z;
}

// Adds the normal map's tilt to `normal`, which is swizzled into the projection's axes.
float3 GraphProjectNormal(float4 texel, float3 normal) {
    float3 detail = UnpackNormal(texel);
    return float3(detail.xy + normal.xy, abs(detail.z) * normal.z);
}

float3 TriplanarNormalNode(Texture2D image, SamplerState state, float3 position, float3 normal, float sharpness) {
    float3 weights = GraphTriplanarWeights(normal, sharpness);
    float3 alongX = GraphProjectNormal(image.Sample(state, position.zy), normal.zyx).zyx;
    float3 alongY = GraphProjectNormal(image.Sample(state, position.xz), normal.xzy).xzy;
    float3 alongZ = GraphProjectNormal(image.Sample(state, position.xy), normal);
    return normalize(alongX * weights.x + alongY * weights.y + alongZ * weights.z);
}
