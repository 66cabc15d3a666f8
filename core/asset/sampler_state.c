// An inline sampler's name contains its settings as words, in any order and any case.
#include "asset/sampler_state.h"

#include <stdlib.h>

#include "base/text.h"

// A word comes before any that is its prefix.
static const struct {
    const char *word;
    TextureWrap wrap;
} WRAP_WORDS[] = {
    {"mirroronce", WRAP_MIRROR_ONCE},
    {"mirror", WRAP_MIRROR},
    {"clamp", WRAP_CLAMP},
    {"repeat", WRAP_REPEAT},
};

// Advances `*next` past `word` if it starts there.
static bool accept_word(const char **next, const char *word) {
    int length = 0;
    while (word[length] && (*next)[length]) {
        length++;
    }
    if (!text_equals_ignore_case((Text){*next, length}, word)) {
        return false;
    }
    *next += length;
    return true;
}

// wrap = mode {"U" | "V" | "W"}; without a letter it sets all axes
static bool accept_wrap(const char **next, SamplerState *state) {
    static const char *const AXES[] = {"u", "v", "w"};
    for (int i = 0; i < COUNT_OF(WRAP_WORDS); i++) {
        if (!accept_word(next, WRAP_WORDS[i].word)) {
            continue;
        }
        int axis_mask = 0;
        for (int axis = 0; axis < COUNT_OF(AXES); axis++) {
            axis_mask |= accept_word(next, AXES[axis]) << axis;
        }
        for (int axis = 0; axis < COUNT_OF(AXES); axis++) {
            if (!axis_mask || axis_mask >> axis & 1) {
                state->wraps[axis] = WRAP_WORDS[i].wrap;
            }
        }
        return true;
    }
    return false;
}

static bool accept_filter(const char **next, SamplerState *state) {
    if (accept_word(next, "point")) {
        state->filter = FILTER_POINT;
    } else if (accept_word(next, "trilinear")) {
        state->filter = FILTER_TRILINEAR;
    } else if (accept_word(next, "linear")) {
        state->filter = FILTER_BILINEAR;
    } else {
        return false;
    }
    return true;
}

bool sampler_state_parse_inline(const char *name, SamplerState *state) {
    SamplerState parsed = {};
    bool has_filter = false;
    for (const char *next = name; *next;) {
        if (accept_filter(&next, &parsed)) {
            has_filter = true;
        } else if (accept_word(&next, "aniso")) {
            parsed.anisotropy = (int)MIN(strtoul(next, nullptr, 10), TEXTURE_MAX_ANISOTROPY);
        } else if (!accept_wrap(&next, &parsed)) {
            next++;
        }
    }
    if (has_filter) {
        *state = parsed;
    }
    return has_filter;
}
