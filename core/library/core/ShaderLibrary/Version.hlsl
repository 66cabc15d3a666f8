// The shader library's version. Unity has left it at 13.1 in every later package.
#ifndef UNITY_PIPELINE_VERSION_INCLUDED
#define UNITY_PIPELINE_VERSION_INCLUDED

// The packages' major version.
#define SHADER_LIBRARY_VERSION_MAJOR 13
// The packages' minor version.
#define SHADER_LIBRARY_VERSION_MINOR 1
// Whether the packages are of this version or newer.
#define VERSION_GREATER_EQUAL(major, minor) \
    (SHADER_LIBRARY_VERSION_MAJOR * 100 + SHADER_LIBRARY_VERSION_MINOR >= (major) * 100 + (minor))
// Whether the packages are older than this version.
#define VERSION_LOWER(major, minor) (!VERSION_GREATER_EQUAL(major, minor))
// Whether the packages are of exactly this version.
#define VERSION_EQUAL(major, minor) \
    (SHADER_LIBRARY_VERSION_MAJOR == (major) && SHADER_LIBRARY_VERSION_MINOR == (minor))

#endif
