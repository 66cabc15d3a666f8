#include "scene/track.h"

#include <assert.h>
#include <string.h>

Track track_create_constant(Arena *arena, const float *numbers, int width) {
    return (Track){.width = width,
                   .key_count = 1,
                   .numbers = arena_copy(arena, numbers, width, sizeof(float))};
}

static double wrap_time(const Track *track, double time) {
    double first = track->times[0];
    double span = track->times[track->key_count - 1] - first;
    if (!track->loops || span <= 0) {
        return time;
    }
    double phase = fmod(time - first, span);
    return first + (phase < 0 ? phase + span : phase);
}

// Returns the index of the last key that is not after `time`, or 0.
static int find_key(const Track *track, double time) {
    int low = 0;
    int high = track->key_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (track->times[middle] <= time) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

void track_evaluate(const Track *track, float time, float *numbers) {
    double local = track_is_animated(track) ? wrap_time(track, time) : 0;
    int key = find_key(track, local);
    const float *from = track->numbers + (size_t)key * track->width;
    if (track->steps || key == track->key_count - 1 || !(local > track->times[key])) {
        memcpy(numbers, from, sizeof(float) * track->width);
        return;
    }
    double start = track->times[key];
    double fraction = (local - start) / (track->times[key + 1] - start);
    for (int i = 0; i < track->width; i++) {
        numbers[i] = (float)(from[i] + ((double)from[track->width + i] - from[i]) * fraction);
    }
}

vec4s track_evaluate_vec4(const Track *track, float time) {
    assert(track->width <= 4);
    vec4s vector = {};
    track_evaluate(track, time, vector.raw);
    return vector;
}

vec3s track_evaluate_vec3(const Track *track, float time) {
    return glms_vec3(track_evaluate_vec4(track, time));
}

float track_evaluate_number(const Track *track, float time) {
    return track_evaluate_vec4(track, time).x;
}
