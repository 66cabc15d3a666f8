// A number or a vector, either constant or animated by keyframes.
#ifndef SCENE_TRACK_H
#define SCENE_TRACK_H

#include "base/memory.h"
#include "base/transform.h"

typedef struct {
    int width;            // the count of numbers in one value
    int key_count;        // 1 for a constant; 0 in a zeroed track, which represents an absent one
    const float *times;   // ascending; null for a constant
    const float *numbers; // key by key
    bool loops;           // from the last key's time back to the first's
    bool steps;           // holds each value until the next key
} Track;

// Returns a track of one value, with a copy of `numbers` in `arena`.
Track track_create_constant(Arena *arena, const float *numbers, int width);

// Writes the `width` numbers of the value at `time` to `numbers`.
void track_evaluate(const Track *track, float time, float *numbers);
// These return the value at `time`, padded with zeros. The width must be at most 4.
float track_evaluate_number(const Track *track, float time);
vec3s track_evaluate_vec3(const Track *track, float time);
vec4s track_evaluate_vec4(const Track *track, float time);

static inline bool track_is_animated(const Track *track) {
    return track->key_count > 1;
}

#endif
