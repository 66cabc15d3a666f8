// Tags, and what the values of LightMode and Queue mean.
#include <stdlib.h>
#include <string.h>

#include "shaderlab/parser.h"

enum { MAX_QUEUE = 5000, MAX_TYPO_DISTANCE = 2 };

static const Enumerator LIGHT_MODES[] = {
    {"Always", LIGHT_MODE_ALWAYS},
    {"SRPDefaultUnlit", LIGHT_MODE_ALWAYS},
    {"ForwardBase", LIGHT_MODE_FORWARD_BASE},
    {"ForwardAdd", LIGHT_MODE_FORWARD_ADD},
    {"Vertex", LIGHT_MODE_VERTEX},
    {"ShadowCaster", LIGHT_MODE_SHADOW_CASTER},
    {"UniversalForward", LIGHT_MODE_UNIVERSAL_FORWARD},
    {"UniversalForwardOnly", LIGHT_MODE_UNIVERSAL_FORWARD},
    {"LightweightForward", LIGHT_MODE_UNIVERSAL_FORWARD},
    {"DepthOnly", LIGHT_MODE_DEPTH_ONLY},
    {"DepthNormals", LIGHT_MODE_DEPTH_NORMALS},
    {"DepthNormalsOnly", LIGHT_MODE_DEPTH_NORMALS},
    {"Deferred", LIGHT_MODE_OTHER},
    {"PrepassBase", LIGHT_MODE_OTHER},
    {"PrepassFinal", LIGHT_MODE_OTHER},
    {"Meta", LIGHT_MODE_OTHER},
    {"MotionVectors", LIGHT_MODE_OTHER},
    {"XRMotionVectors", LIGHT_MODE_OTHER},
    {"VertexLM", LIGHT_MODE_OTHER},
    {"VertexLMRGBM", LIGHT_MODE_OTHER},
    {"ShadowCollector", LIGHT_MODE_OTHER},
    {"UniversalGBuffer", LIGHT_MODE_OTHER},
    {"Universal2D", LIGHT_MODE_OTHER},
    {"NormalsRendering", LIGHT_MODE_OTHER},
    {"SceneSelectionPass", LIGHT_MODE_OTHER},
    {"Picking", LIGHT_MODE_OTHER},
    {"Never", LIGHT_MODE_OTHER}, // this and the next are how authors disable a pass
    {"Off", LIGHT_MODE_OTHER},
    {nullptr, 0},
};

static const Enumerator QUEUES[] = {
    {"Background", QUEUE_BACKGROUND},
    {"Geometry", QUEUE_GEOMETRY},
    {"AlphaTest", QUEUE_ALPHA_TEST},
    {"GeometryLast", QUEUE_GEOMETRY_LAST},
    {"Transparent", QUEUE_TRANSPARENT},
    {"Overlay", QUEUE_OVERLAY},
    {nullptr, 0},
};

const char *shader_find_tag(const ShaderTags *tags, const char *key) {
    const ShaderTag *tag = find_tag(tags, key);
    return tag ? tag->value : nullptr;
}

const ShaderTag *find_tag(const ShaderTags *tags, const char *key) {
    for (int i = tags->count - 1; i >= 0; i--) {
        if (string_equals_ignore_case(tags->items[i].key, key)) {
            return &tags->items[i];
        }
    }
    return nullptr;
}

// Returns the entry for `suggestion->misspelled`, or null after offering each entry as a candidate.
static const Enumerator *find_enumerator(Suggestion *suggestion, const Enumerator *enumerators) {
    for (; enumerators->word; enumerators++) {
        if (text_equals_ignore_case(suggestion->misspelled, enumerators->word)) {
            return enumerators;
        }
        suggestion_add_candidate(suggestion, text_from(enumerators->word));
    }
    return nullptr;
}

LightMode read_light_mode(const ShaderTags *tags, Diagnostics *diagnostics) {
    const ShaderTag *tag = find_tag(tags, "LightMode");
    if (!tag) {
        return LIGHT_MODE_ALWAYS;
    }
    Suggestion suggestion = {.misspelled = text_from(tag->value)};
    const Enumerator *mode = find_enumerator(&suggestion, LIGHT_MODES);
    if (mode) {
        return (LightMode)mode->value;
    }
    if (!suggestion.best.length || suggestion.best_distance > MAX_TYPO_DISTANCE) {
        return LIGHT_MODE_CUSTOM;
    }
    report_warning(diagnostics, tag->pos, "unknown-tag",
                   "unknown LightMode \"%s\", so the camera does not draw this pass", tag->value);
    report_suggestion(diagnostics, &suggestion);
    return LIGHT_MODE_OTHER;
}

const ShaderPass *shader_find_tagged_pass(const Shader *shader, const char *light_mode) {
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        const char *written = shader_find_tag(&pass->tags, "LightMode");
        if (written && !pass->grab_texture && string_equals_ignore_case(written, light_mode)) {
            return pass;
        }
    }
    return nullptr;
}

bool pass_is_base_color_pass(const ShaderPass *pass) {
    LightMode mode = pass->light_mode;
    return !pass->grab_texture &&
           (mode == LIGHT_MODE_ALWAYS || mode == LIGHT_MODE_FORWARD_BASE ||
            mode == LIGHT_MODE_VERTEX || mode == LIGHT_MODE_UNIVERSAL_FORWARD);
}

// queue = [name] [["+" | "-"] number]
int read_queue(const ShaderTags *tags, Diagnostics *diagnostics) {
    const ShaderTag *tag = find_tag(tags, "Queue");
    if (!tag) {
        return QUEUE_GEOMETRY;
    }
    const char *start = tag->value + strspn(tag->value, " ");
    Text name = {start, (int)strcspn(start, " +-0123456789")};
    const char *sign = start + name.length + strspn(start + name.length, " ");
    const char *digits = sign + strspn(sign, "+- ");
    int offset = (int)MIN(strtoul(digits, nullptr, 10), MAX_QUEUE) * (*sign == '-' ? -1 : 1);
    if (name.length || !offset) {
        Suggestion suggestion = {.misspelled = name};
        const Enumerator *queue = find_enumerator(&suggestion, QUEUES);
        if (!queue) {
            report_warning(diagnostics, tag->pos, "unknown-tag",
                           "unknown Queue \"%s\", so Geometry is used", tag->value);
            report_suggestion(diagnostics, &suggestion);
        }
        offset += queue ? queue->value : QUEUE_GEOMETRY;
    }
    return MAX(0, MIN(offset, MAX_QUEUE));
}
