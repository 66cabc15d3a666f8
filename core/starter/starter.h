// The starter preset: a generated scene that displays a bare shader.
#ifndef STARTER_STARTER_H
#define STARTER_STARTER_H

#include "scene/scene.h"

// Zeroed selects everything by the shader's traits.
typedef struct {
    const char *mesh;   // of the subject
    bool is_full_frame; // the shader covers the frame, instead of an object on a floor
} StarterOptions;

// Returns the JSON of a preset for `shader_file`, to be stored beside it, allocated in `arena`. A
// shader with errors gets one too, and they are not reported. Returns null, after reporting an
// error, if the file is missing.
const char *starter_create_preset(const SceneContext *context, const char *shader_file,
                                  StarterOptions options, Arena *arena);

// As scene_load(), but a `file` that names a shader or a graph is loaded with its starter preset,
// and with a warning for each uniform that only a script would set.
Scene *starter_load_scene(const SceneContext *context, const char *file,
                          const SceneOverrides *overrides);

#endif
