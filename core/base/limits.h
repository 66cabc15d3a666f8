// Every limit on input. Each is well above real use; input that exceeds one fails early with the
// diagnostic code "limit". docs/limits.md has the same table.
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    // Source
    LIMIT_SOURCE_BYTES = 16 << 20,   // one shader or include
    LIMIT_NESTING = 200,             // brackets, statements, expressions, macro calls, JSON
    LIMIT_EXPANDED_TOKENS = 4000000, // produced by includes and macros for one program
    LIMIT_INCLUDE_DEPTH = 32,        // also of UsePass and Fallback
    LIMIT_NAME_LENGTH = 1024,        // a name or a number
    LIMIT_MACRO_PARAMETERS = 256,
    LIMIT_SHADER_ITEMS = 8192, // tags and include blocks; keywords of a pass; files requested
    LIMIT_PASSES = 64,         // in one shader
    LIMIT_PROPERTIES = 16384,  // in one shader
    LIMIT_OVERLOADS = 256,     // functions of one name
    LIMIT_DIAGNOSTICS = 100,   // listed for each severity

    // A Shader Graph
    LIMIT_GRAPH_NODES = 20000,  // with its subgraphs
    LIMIT_GRAPH_SLOTS = 1024,   // of one node; also the sticky notes of one graph
    LIMIT_GRAPH_DEPTH = 500,    // nodes in one chain
    LIMIT_GRAPH_PREVIEWS = 400, // nodes that the page shows a preview of

    // A check of one pass
    LIMIT_PAIR_VARIANTS = 24,   // compiled to cover pairs of keywords
    LIMIT_ALL_VARIANTS = 16384, // combinations of tested keywords, when every variant is checked

    // One compiled program
    LIMIT_INSTRUCTIONS = 400000,    // scalar operations after inlining
    LIMIT_VARIABLE_SCALARS = 16384, // in one array or struct, and in all indexed arrays together
    LIMIT_UNIFORM_SCALARS = 65536,
    LIMIT_VARYING_SCALARS = 128,
    LIMIT_CONTROL_POINTS = 32,      // of a patch
    LIMIT_GEOMETRY_VERTICES = 1024, // [maxvertexcount]
    LIMIT_GEOMETRY_INSTANCES = 32,  // [instance]
    LIMIT_TEXTURE_SLOTS = 128,
    LIMIT_SAMPLERS = 16,                 // in one stage
    LIMIT_LOOP_ITERATIONS = 1 << 20,     // all loops of one vertex or pixel together
    LIMIT_GPU_LOOP_ITERATIONS = 1 << 15, // the same on GL, where nothing can cancel a frame

    // Scene
    LIMIT_PRESET_BYTES = 64 << 20,    // with its inlined files; also a link's inflated size
    LIMIT_PRESET_VALUES = 2000000,    // numbers, strings, lists and objects in its JSON
    LIMIT_FILES = 4096,               // inlined in a preset, and named by it
    LIMIT_FILE_BYTES = 256 << 20,     // an image or mesh
    LIMIT_ARCHIVE_BYTES = 1024 << 20, // a zipped project or a .unitypackage, and what is unpacked
    LIMIT_TEXTURE_SIZE = 8192,        // either side
    LIMIT_TEXTURE_LAYERS = 2048,      // all layers or faces together hold no more than a 2D texture
    LIMIT_IMAGE_SIZE = 8192,          // either side of a frame
    LIMIT_TRIANGLES = 4000000,        // in one mesh, and in all objects together
    LIMIT_INSTANCES = 200000,         // of all objects together
    LIMIT_OBJECTS = 20000,
    LIMIT_MATERIALS = 2048,
    LIMIT_LIGHTS = 32,
    LIMIT_PROBES = 16,
    LIMIT_POST_STEPS = 256, // with repeats counted
    LIMIT_CLICKS = 10000,
    LIMIT_DRAWS = 200000,                 // in one frame
    LIMIT_GENERATED_PRIMITIVES = 4000000, // by the tessellation or the geometry stage of one draw
    LIMIT_GENERATED_BYTES = 512 << 20,    // of the vertices and indices of all its stages
    LIMIT_SAMPLES = 256,
    LIMIT_THREADS = 32,

    // Debugger
    LIMIT_TRACE_STEPS = 20000,
    LIMIT_PIXEL_EVENTS = 1000, // in one pixel's history
};

#endif
