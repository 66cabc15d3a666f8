// The intrinsics that read textures, by the same rules as intrinsics.hlsl. One whose first
// parameter is a Texture is a method of texture objects, and its other generic types follow from
// the texture's shape. Names that begin with an underscore only serve the rest.

float4 _sampleBias(sampler2D s, float2 uv, float bias);
float4 _sampleLevel(sampler2D s, float2 uv, float level);
float4 _sampleCubeBias(samplerCUBE s, float3 direction, float bias);
float4 _sampleCubeLevel(samplerCUBE s, float3 direction, float level);
float4 _sampleVolumeBias(sampler3D s, float3 uvw, float bias);
float4 _sampleVolumeLevel(sampler3D s, float3 uvw, float level);

// The texture's colour at uv.
float4 tex2D(sampler2D s, float2 uv);
// The texture's colour at uv, from the mip level that suits these changes of uv between pixels.
float4 tex2D(sampler2D s, float2 uv, float2 dx, float2 dy) { return tex2Dgrad(s, uv, dx, dy); }
float4 tex2Dgrad(sampler2D s, float2 uv, float2 dx, float2 dy);
// The texture's colour at uv.xy, with uv.w added to the mip level.
float4 tex2Dbias(sampler2D s, float4 uv) { return _sampleBias(s, uv.xy, uv.w); }
// The texture's colour at uv.xy in mip level uv.w. This works in a vertex function too.
float4 tex2Dlod(sampler2D s, float4 uv) { return _sampleLevel(s, uv.xy, uv.w); }
// The texture's colour at uv.xy divided by the last component.
float4 tex2Dproj(sampler2D s, float4 uv) { return tex2D(s, uv.xy / uv.w); }
float4 tex2Dproj(sampler2D s, float3 uv) { return tex2D(s, uv.xy / uv.z); }

// The colour at u along the texture's middle row.
float4 tex1D(sampler1D s, float u) { return tex2D(s, float2(u, 0.5)); }
float4 tex1D(sampler1D s, float u, float dx, float dy) { return tex1Dgrad(s, u, dx, dy); }
float4 tex1Dgrad(sampler1D s, float u, float dx, float dy) {
    return tex2Dgrad(s, float2(u, 0.5), float2(dx, 0), float2(dy, 0));
}
float4 tex1Dbias(sampler1D s, float4 u) { return _sampleBias(s, float2(u.x, 0.5), u.w); }
float4 tex1Dlod(sampler1D s, float4 u) { return _sampleLevel(s, float2(u.x, 0.5), u.w); }
float4 tex1Dproj(sampler1D s, float4 u) { return tex1D(s, u.x / u.w); }

// The 3D texture's colour at uvw.
float4 tex3D(sampler3D s, float3 uvw);
float4 tex3D(sampler3D s, float3 uvw, float3 dx, float3 dy) { return tex3Dgrad(s, uvw, dx, dy); }
float4 tex3Dgrad(sampler3D s, float3 uvw, float3 dx, float3 dy);
// The 3D texture's colour at uvw.xyz, with uvw.w added to the mip level.
float4 tex3Dbias(sampler3D s, float4 uvw) { return _sampleVolumeBias(s, uvw.xyz, uvw.w); }
// The 3D texture's colour at uvw.xyz in mip level uvw.w.
float4 tex3Dlod(sampler3D s, float4 uvw) { return _sampleVolumeLevel(s, uvw.xyz, uvw.w); }
float4 tex3Dproj(sampler3D s, float4 uvw) { return tex3D(s, uvw.xyz / uvw.w); }

// The cube map's colour in a direction, of any length.
float4 texCUBE(samplerCUBE s, float3 direction);
float4 texCUBE(samplerCUBE s, float3 direction, float3 dx, float3 dy) {
    return texCUBEgrad(s, direction, dx, dy);
}
float4 texCUBEgrad(samplerCUBE s, float3 direction, float3 dx, float3 dy);
// The cube map's colour towards direction.xyz, with direction.w added to the mip level.
float4 texCUBEbias(samplerCUBE s, float4 direction) {
    return _sampleCubeBias(s, direction.xyz, direction.w);
}
// The cube map's colour towards direction.xyz in mip level direction.w.
float4 texCUBElod(samplerCUBE s, float4 direction) {
    return _sampleCubeLevel(s, direction.xyz, direction.w);
}
float4 texCUBEproj(samplerCUBE s, float4 direction) {
    return texCUBE(s, direction.xyz / direction.w);
}

// Width, height, depth or layers, and the number of levels.
float4 _size(Texture self, int level);
Texel _fetch(Texture self, Location location, int level);
// What self[location] means.
Texel _texel(Texture self, Location location) { return self._fetch(location, 0); }

// What self.Length means.
Size _length(Texture self) { return (Size)self._size(0); }
// What Load() means for a multisampled texture.
Texel _loadSample(Texture self, Location location, int index) { return self[location]; }
Texel _loadSample(Texture self, Location location, int index, Offset offset) {
    return self[location + (Location)_widen(offset)];
}

int3 _widen(int2 offset) { return int3(offset, 0); }
int3 _widen(int3 offset) { return offset; }

// An offset counts texels of the mip level that is read.
Coordinates _shift(Texture self, Coordinates uv, Offset offset, float level) {
    int nearest = clamp(round(level), 0.0, self._size(0).w - 1.0);
    return uv + (Coordinates)(_widen(offset) / max(self._size(nearest).xyz, 1.0));
}

float _levelFor(Texture self, Gradient dx, Gradient dy) {
    Gradient size = (Gradient)self._size(0);
    return 0.5 * log2(max(dot(dx * size, dx * size), dot(dy * size, dy * size)));
}

// The mip level that Sample() would ask for, which may lie beyond those that exist.
float CalculateLevelOfDetailUnclamped(Texture self, SamplerState s, Gradient uv) {
    return self._levelFor(ddx(uv), ddy(uv));
}
// The mip level that Sample() would read.
float CalculateLevelOfDetail(Texture self, SamplerState s, Gradient uv) {
    return clamp(self.CalculateLevelOfDetailUnclamped(s, uv), 0.0, self._size(0).w - 1.0);
}

// The texture's colour at uv.
Texel Sample(Texture self, SamplerState s, Coordinates uv);
Texel Sample(Texture self, SamplerState s, Coordinates uv, Offset offset) {
    return self.Sample(s, self._shift(uv, offset, self.CalculateLevelOfDetailUnclamped(s, uv)));
}
// The texture's colour at uv, with a bias added to the mip level.
Texel SampleBias(Texture self, SamplerState s, Coordinates uv, float bias);
Texel SampleBias(Texture self, SamplerState s, Coordinates uv, float bias, Offset offset) {
    float level = self.CalculateLevelOfDetailUnclamped(s, uv) + bias;
    return self.SampleBias(s, self._shift(uv, offset, level), bias);
}
// The texture's colour at uv in one mip level. This works in a vertex function too.
Texel SampleLevel(Texture self, SamplerState s, Coordinates uv, float level);
Texel SampleLevel(Texture self, SamplerState s, Coordinates uv, float level, Offset offset) {
    return self.SampleLevel(s, self._shift(uv, offset, level), level);
}
// The texture's colour at uv, from the mip level that suits these changes of uv between pixels.
Texel SampleGrad(Texture self, SamplerState s, Coordinates uv, Gradient dx, Gradient dy);
Texel SampleGrad(Texture self, SamplerState s, Coordinates uv, Gradient dx, Gradient dy,
                 Offset offset) {
    return self.SampleGrad(s, self._shift(uv, offset, self._levelFor(dx, dy)), dx, dy);
}

// How much of a shadow map around uv leaves that depth lit, 0 to 1.
float SampleCmp(Texture self, SamplerComparisonState s, Coordinates uv, float depth);
float SampleCmp(Texture self, SamplerComparisonState s, Coordinates uv, float depth,
                Offset offset) {
    return self.SampleCmp(s, self._shift(uv, offset, 0), depth);
}
float SampleCmpLevelZero(Texture self, SamplerComparisonState s, Coordinates uv, float depth);
float SampleCmpLevelZero(Texture self, SamplerComparisonState s, Coordinates uv, float depth,
                         Offset offset) {
    return self.SampleCmp(s, uv, depth, offset);
}

bool _isLitAround(Texture self, SamplerComparisonState s, Coordinates uv, float depth);

int _last(int3 values) { return values.z; }
int _last(int4 values) { return values.w; }

// One texel, unfiltered, by its integer coordinates and then its mip level; 0 outside the texture.
Texel Load(Texture self, LocationAndLevel location) {
    return self._fetch((Location)location, _last(location));
}
Texel Load(Texture self, LocationAndLevel location, Offset offset) {
    return self._fetch((Location)location + (Location)_widen(offset), _last(location));
}

// The size of the top mip level.
void GetDimensions(Texture self, out float width, out float height) {
    width = self._size(0).x;
    height = self._size(0).y;
}
void GetDimensions(Texture self, out float width, out float height, out float depth) {
    self.GetDimensions(width, height);
    depth = self._size(0).z;
}
// The size of a mip level, and the number of levels.
void GetDimensions(Texture self, int level, out float width, out float height, out float levels) {
    float depth;
    self.GetDimensions(level, width, height, depth, levels);
}
void GetDimensions(Texture self, int level, out float width, out float height, out float depth,
                   out float levels) {
    float4 size = self._size(level);
    width = size.x;
    height = size.y;
    depth = size.z;
    levels = size.w;
}
// What GetDimensions() means for an array of multisampled textures.
void _getSampleDimensions(Texture self, out float width, out float height, out float layers,
                          out float samples) {
    width = self._size(0).x;
    height = self._size(0).y;
    layers = self._size(0).z;
    samples = 1;
}

float4 _sampleAll(Texture self, SamplerState s, Coordinates uv, float level);

// Sampling at a texel's centre gives that texel under any filter, and still wraps.
float _gatherOne(Texture self, SamplerState s, Coordinates uv, int2 offset, int channel) {
    float2 size = self._size(0).xy;
    uv.xy = (floor(uv.xy * size - 0.5) + offset + 0.5) / size;
    return self._sampleAll(s, uv, 0)[channel];
}

float4 _gather(Texture self, SamplerState s, Coordinates uv, int2 offset, int channel) {
    return float4(self._gatherOne(s, uv, offset + int2(0, 1), channel),
                  self._gatherOne(s, uv, offset + int2(1, 1), channel),
                  self._gatherOne(s, uv, offset + int2(1, 0), channel),
                  self._gatherOne(s, uv, offset, channel));
}

// The red channel of the four texels that bilinear filtering would blend at uv.
float4 Gather(Texture self, SamplerState s, Coordinates uv) {
    return self._gather(s, uv, 0, 0);
}
float4 Gather(Texture self, SamplerState s, Coordinates uv, int2 offset) {
    return self._gather(s, uv, offset, 0);
}
float4 GatherRed(Texture self, SamplerState s, Coordinates uv) {
    return self._gather(s, uv, 0, 0);
}
float4 GatherRed(Texture self, SamplerState s, Coordinates uv, int2 offset) {
    return self._gather(s, uv, offset, 0);
}
float4 GatherGreen(Texture self, SamplerState s, Coordinates uv) {
    return self._gather(s, uv, 0, 1);
}
float4 GatherGreen(Texture self, SamplerState s, Coordinates uv, int2 offset) {
    return self._gather(s, uv, offset, 1);
}
float4 GatherBlue(Texture self, SamplerState s, Coordinates uv) {
    return self._gather(s, uv, 0, 2);
}
float4 GatherBlue(Texture self, SamplerState s, Coordinates uv, int2 offset) {
    return self._gather(s, uv, offset, 2);
}
float4 GatherAlpha(Texture self, SamplerState s, Coordinates uv) {
    return self._gather(s, uv, 0, 3);
}
float4 GatherAlpha(Texture self, SamplerState s, Coordinates uv, int2 offset) {
    return self._gather(s, uv, offset, 3);
}

float4 _gatherEach(Texture self, SamplerState s, Coordinates uv, int4x2 offsets, int channel) {
    return float4(self._gatherOne(s, uv, offsets[0] + int2(0, 1), channel),
                  self._gatherOne(s, uv, offsets[1] + int2(1, 1), channel),
                  self._gatherOne(s, uv, offsets[2] + int2(1, 0), channel),
                  self._gatherOne(s, uv, offsets[3], channel));
}

// One channel of those four texels, each moved by its own offset.
float4 GatherRed(Texture self, SamplerState s, Coordinates uv, int2 a, int2 b, int2 c, int2 d) {
    return self._gatherEach(s, uv, int4x2(a, b, c, d), 0);
}
float4 GatherGreen(Texture self, SamplerState s, Coordinates uv, int2 a, int2 b, int2 c, int2 d) {
    return self._gatherEach(s, uv, int4x2(a, b, c, d), 1);
}
float4 GatherBlue(Texture self, SamplerState s, Coordinates uv, int2 a, int2 b, int2 c, int2 d) {
    return self._gatherEach(s, uv, int4x2(a, b, c, d), 2);
}
float4 GatherAlpha(Texture self, SamplerState s, Coordinates uv, int2 a, int2 b, int2 c, int2 d) {
    return self._gatherEach(s, uv, int4x2(a, b, c, d), 3);
}

// The methods of a Texture1D: "_row" and then the name that a shader writes.
Texel _rowSample(Texture self, SamplerState s, float u) { return self.Sample(s, float2(u, 0.5)); }
Texel _rowSampleBias(Texture self, SamplerState s, float u, float bias) {
    return self.SampleBias(s, float2(u, 0.5), bias);
}
Texel _rowSampleLevel(Texture self, SamplerState s, float u, float level) {
    return self.SampleLevel(s, float2(u, 0.5), level);
}
Texel _rowSampleGrad(Texture self, SamplerState s, float u, float dx, float dy) {
    return self.SampleGrad(s, float2(u, 0.5), float2(dx, 0), float2(dy, 0));
}
Texel _rowLoad(Texture self, int2 location) {
    return self._fetch(int2(location.x, self._size(location.y).y / 2), location.y);
}
Texel _row_texel(Texture self, int location) { return self._rowLoad(int2(location, 0)); }
void _rowGetDimensions(Texture self, out float width) { width = self._size(0).x; }
void _rowGetDimensions(Texture self, int level, out float width, out float levels) {
    width = self._size(level).x;
    levels = self._size(level).w;
}
