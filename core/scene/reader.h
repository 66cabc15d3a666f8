// Reads typed values from JSON, and reports each error with its JSON path and source location.
//
// Every function accepts a null `json` for an absent value. It returns its fallback for that and
// after an error, so that reading continues and finds the other errors.
#ifndef SCENE_READER_H
#define SCENE_READER_H

#include "scene/json.h"
#include "scene/track.h"

typedef struct {
    Diagnostics *diagnostics;
    Arena *arena;  // owns the values that are read
    Arena scratch; // owns the JSON tree and temporary strings
    int report_count;
    float animated_until; // the latest time at which a track read so far changes
} Reader;

typedef ARRAY(const char *) StringArray;

// A null-terminated array of names.
#define NAMES(...) ((const char *const[]){__VA_ARGS__, nullptr})

// An inclusive range.
typedef struct {
    float minimum;
    float maximum;
} Range;

constexpr Range RANGE_ANY = {-FLT_MAX, FLT_MAX};
constexpr Range RANGE_NON_NEGATIVE = {0, FLT_MAX};
constexpr Range RANGE_POSITIVE = {FLT_MIN, FLT_MAX};

// Diagnostics. Each template gets the prefix "%s: " for the path of `json`, unless that is the
// root.

// Reports an error at the value `json`.
void read_error(Reader *reader, const Json *json, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Reports a warning at the key of `json`.
void read_warning(Reader *reader, const Json *json, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Reports a "wrong-type" error. `format` has one %s, for an excerpt of `json`.
void report_wrong_type(Reader *reader, const Json *json, const char *format);
// Reports the items of `unlocated` at `json`, and frees `unlocated`.
void reader_forward(Reader *reader, const Json *json, Diagnostics *unlocated);

// Adds `name` to `suggestion`, unless no further diagnostic will be listed.
void reader_add_candidate(const Reader *reader, Suggestion *suggestion, const char *name);
// Adds a "did you mean" note to the last report, if `suggestion` has a match.
void reader_note_suggestion(Reader *reader, const Suggestion *suggestion);
// Adds a note with the one of `names` that is close to `misspelled`, or else with all of them.
void reader_note_choices(Reader *reader, const char *const *names, const char *misspelled);

// Containers

// Returns `json` if it is an object, or else null. Warns of keys not in `keys`, unless that is
// null.
const Json *read_object(Reader *reader, const Json *json, const char *const *keys);
// Returns `json` if it is an array, or else null.
const Json *read_array(Reader *reader, const Json *json);
// Returns the count of an array's items or an object's members. Over `limit` is an error, and gives
// 0.
int read_count(Reader *reader, const Json *json, int limit);
// Returns the member `key`, and reports its absence unless `object` is null.
const Json *read_required(Reader *reader, const Json *object, const char *key);

// Constants

// Returns a string that the JSON tree owns, or null.
const char *read_string(Reader *reader, const Json *json);
bool read_bool(Reader *reader, const Json *json, bool fallback);
float read_number(Reader *reader, const Json *json, float fallback, Range range);
int read_integer(Reader *reader, const Json *json, int fallback, Range range);
// Returns the index of the string in `choices`.
int read_choice(Reader *reader, const Json *json, const char *const *choices, int fallback);
// Returns copies, in the reader's arena, of an array of at most `limit` strings.
StringArray read_strings(Reader *reader, const Json *json, int limit);
// Reads an array of `minimum` to `maximum` numbers into `numbers`. The others keep their values.
void read_components(Reader *reader, const Json *json, int minimum, int maximum, float *numbers);
// Reads an array of exactly `count` numbers.
void read_vector(Reader *reader, const Json *json, int count, float *numbers);

// Tracks (read_tracks.c): a constant, or { "keys": [[time, value], ...] }. They are allocated in
// the reader's arena.

// Returns the first keyframe's value, or `json` itself if it has no keyframes.
const Json *get_first_value(const Json *json);
Track read_number_track(Reader *reader, const Json *json, float fallback, Range range);
// Reads from `minimum` to `width` numbers; the rest are those of `fallback`.
Track read_vector_track(Reader *reader, const Json *json, int minimum, int width, vec4s fallback);
// Reads three or four numbers, or "#rrggbb" with an optional "aa". The width is always 4.
Track read_color_track(Reader *reader, const Json *json, vec4s fallback);
// Reads a number, or arrays of them up to three deep. Sets `columns` and `rows` as in a Value.
Track read_array_track(Reader *reader, const Json *json, int *columns, int *rows);

#endif
