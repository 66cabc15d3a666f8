// The limits of core/base/limits.h that hosts enforce before the core sees anything.
export const LIMIT_SOURCE_BYTES = 16 << 20;
export const LIMIT_PRESET_BYTES = 64 << 20;
export const LIMIT_FILE_BYTES = 256 << 20;
export const LIMIT_IMAGE_SIZE = 8192;
export const LIMIT_SAMPLES = 256;
export const LIMIT_THREADS = 32;
export const LIMIT_INCLUDE_DEPTH = 32;
export const LIMIT_TEXTURE_SIZE = 8192;
export const LIMIT_TRIANGLES = 4_000_000;
export const LIMIT_OBJECTS = 20_000;
export const LIMIT_MATERIALS = 2048;
export const LIMIT_LIGHTS = 32;
export const LIMIT_PROBES = 16;
export const LIMIT_ARCHIVE_BYTES = 1024 << 20;
