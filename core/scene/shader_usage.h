// What the compiled colour passes of a shader read.
#ifndef SCENE_SHADER_USAGE_H
#define SCENE_SHADER_USAGE_H

#include "shaderlab/shader.h"

typedef enum : uint8_t {
    CHANNELS_NONE = 0,
    CHANNEL_RED = 1,
    CHANNEL_GREEN = 2,
    CHANNEL_BLUE = 4,
    CHANNEL_ALPHA = 8,
} TextureChannels;

// Returns the channels of the texture `name` that `program` uses. `program` may be null.
TextureChannels program_get_texture_channels(const IrProgram *program, const char *name);

// Returns the same for all base colour passes of `shader`, which are compiled with `options`.
TextureChannels shader_get_texture_channels(const Shader *shader, const VariantOptions *options,
                                            const char *name);

#endif
