#include "frame/antialiasing.h"

#include "base/hash.h"
#include "frame/blit.h"

// Returns element `index` of the Halton sequence, wrapped to -0.5..0.5. Element 0 is 0.
static float get_halton_offset(int index, int base) {
    float value = 0;
    float weight = 1;
    for (; index > 0; index /= base) {
        weight /= (float)base;
        value += weight * (float)(index % base);
    }
    return value < 0.5F ? value : value - 1;
}

static float get_centred_offset(FrameSample sample, int base) {
    float offset = get_halton_offset(sample.index, base);
    for (int i = 0; i < sample.count; i++) {
        offset -= get_halton_offset(i, base) / (float)sample.count;
    }
    return offset;
}

vec2s antialiasing_get_jitter(FrameSample sample) {
    return (vec2s){{get_centred_offset(sample, 2), get_centred_offset(sample, 3)}};
}

// A known number of samples get evenly spaced thresholds, in an order unrelated to their jitter.
float antialiasing_get_alpha_to_mask_offset(FrameSample sample) {
    constexpr int BASE = 5;
    float offset = get_halton_offset(sample.index, BASE);
    int rank = 0;
    for (int i = 0; i < sample.count; i++) {
        rank += get_halton_offset(i, BASE) < offset;
    }
    return sample.count ? ((float)rank + 0.5F) / (float)sample.count - 0.5F : offset;
}

uint64_t frame_get_accumulation_id(int width, int height) {
    const int size[] = {width, height};
    return hash_bytes(hash_string(0, "accumulation"), size, sizeof size);
}

TextureHandle antialiasing_add_pass(View *view, TextureHandle image) {
    FrameBuilder *builder = view->world->builder;
    int index = builder->request->sample.index;
    Texture texture = *graph_get_texture(image);
    texture.id = frame_get_accumulation_id(texture.width, texture.height);
    TextureHandle mean = graph_import_persistent(builder->graph, texture, true);

    ShaderGlobals *globals = globals_create_child(view->globals);
    globals_set_floats(globals, "_SampleWeight", 1 / (float)(index + 1), 0, 0, 0);
    BuiltinBlit blit = {.shader_name = "Hidden/Accumulate",
                        .source = sampled_texture_from_handle(image, FILTER_POINT),
                        .globals = globals,
                        .geometry = BLIT_TRIANGLE,
                        .load = index ? LOAD_ACTION_LOAD : LOAD_ACTION_CLEAR};
    blit_add_pass((PassContext){.view = view}, &blit, &mean);
    return mean;
}
