// Samplers that any texture can be read with. Each one's name sets how it behaves.
#ifndef UNITY_CORE_SAMPLERS_INCLUDED
#define UNITY_CORE_SAMPLERS_INCLUDED

// Samples the nearest texel, and stops at the edges.
SamplerState sampler_PointClamp;
// Samples the nearest texel, and tiles.
SamplerState sampler_PointRepeat;
// Blends neighbouring texels, and stops at the edges.
SamplerState sampler_LinearClamp;
// Blends neighbouring texels, and tiles.
SamplerState sampler_LinearRepeat;
#if UNITY_VERSION >= 600000 || defined(POND_LENIENT)
// Blends neighbouring texels and mip levels, and stops at the edges.
SamplerState sampler_TrilinearClamp;
// Blends neighbouring texels and mip levels, and tiles.
SamplerState sampler_TrilinearRepeat;
#endif

#endif
