// Shaderpond's C API: compiles Unity shaders, loads presets and draws them.
//
// The core does no I/O. A host supplies the input file, loads it, supplies those of the requested
// files (pond_wanted) that exist, and repeats until it has supplied nothing new. A Pond is not
// thread-safe. Running out of memory aborts.
//
// Arguments are copied, or borrowed for the duration of the call. Diagnostics, requested names and
// returned text belong to the Pond, and are valid until its next task: any call under "Tasks".
#ifndef POND_H
#define POND_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Pond Pond;

// The caller releases the result with pond_destroy().
Pond *pond_create();
void pond_destroy(Pond *pond);

// Files. Names use forward slashes, and text is UTF-8. Besides paths, the core may request:
//   builtin:NAME     a built-in asset
//   shader:NAME      as text, the name of the file that declares Shader "NAME"
//   mesh:HASH:FILE   FILE, converted to the core's mesh format
//   image:HASH:FILE  FILE, decoded; core/asset/image.c has the format

void pond_put_file(Pond *pond, const char *name, const void *bytes, size_t size);
void pond_remove_file(Pond *pond, const char *name);
// Removes all but the built-in assets.
void pond_clear_files(Pond *pond);
// Returns a stored file, which may be one that the last preset inlined, or null. The bytes are
// valid until the files change.
const uint8_t *pond_file(Pond *pond, const char *name, size_t *size);
// Returns the name of a stored file, or null if `index` is past the last.
const char *pond_file_name(const Pond *pond, int index);

// Results of the last task

typedef struct {
    const char *text;             // in English
    const char *format;           // the printf format that `text` was made from
    const char *const *arguments; // the text of each conversion in `format`
    int argument_count;
} PondMessage;

typedef struct {
    bool is_error;    // otherwise a warning
    const char *code; // stable, such as "unknown-name"
    const char *message;
    const char *file;
    int line; // `line` and `column` count from 1
    int column;
    int length;         // of the range, in characters; 0 if unknown
    PondMessage source; // the template and arguments of `message`, for translation
    int note_count;
    // Unity rejects this code, but it can be drawn: an error from a check, otherwise a warning.
    bool rejected_by_unity;
    // The keywords of the variant that produces it. Empty if the default variant does.
    const char *const *keywords;
    int keyword_count;
} PondDiagnostic;

// A hint, or a related location.
typedef struct {
    PondMessage message;
    const char *file; // null if the note has no location
    int line;
    int column;
    int length;
} PondNote;

int pond_diagnostic_count(const Pond *pond);
PondDiagnostic pond_diagnostic(const Pond *pond, int index);
PondNote pond_diagnostic_note(const Pond *pond, int index, int note_index);
// The files that the task requested and the Pond does not have.
int pond_wanted_count(const Pond *pond);
const char *pond_wanted(const Pond *pond, int index);

// Back ends. A new Pond has the interpreter, on one thread.

typedef struct SoftWorker PondWorker; // opaque
typedef void (*PondRoutine)(void *call);

// Run-time compilation of the JIT's WebAssembly modules. Both functions are called on the thread
// that uses the routine, since each thread has its own function table.
typedef struct {
    // `module` imports the core's shared memory as env.memory, and exports "run". Returns null if
    // it cannot be compiled, in which case it is interpreted.
    PondRoutine (*install)(const uint8_t *module, size_t size);
    void (*release)(PondRoutine routine);
} PondJit;

typedef struct {
    // Starts a thread that calls pond_worker_main(worker). Frames do not wait for it to start.
    // Returns a handle for `join`.
    void *(*start)(PondWorker *worker);
    // Returns once the thread has left pond_worker_main(), or is certain never to enter it.
    void (*join)(void *thread);
    // Sleeps while `*word` is `expected`. Negative `milliseconds` is no timeout. May return early.
    void (*wait)(atomic_int *word, int expected, int milliseconds);
    void (*wake_all)(atomic_int *word);
} PondThreads;

// Zeroed is the interpreter, on the calling thread.
typedef struct {
    PondJit jit;
    PondThreads threads;
    int thread_count; // including the calling thread
    int forced_width; // for tests: the quads that a routine shades at once
    // Polled on the calling thread during a frame. If it returns true, the frame fails with the
    // code "stopped". `context` must outlive the back end.
    bool (*should_stop)(void *context);
    void *context;
} PondSoftwareOptions;

typedef struct {
    // With a null `rgba`, a frame is left in a texture instead of on the default framebuffer.
    bool has_no_surface;
    bool omits_loop_guards;    // for benchmarks: an endless loop can then hang the GPU
    bool forces_8_bit_targets; // for benchmarks: clamps colours to 1
} PondGlOptions;

// Replaces the back end, and keeps the scene.
void pond_use_software(Pond *pond, const PondSoftwareOptions *options);
// The same for OpenGL ES 3, whose context must be current for every later call until the back end
// is replaced or destroyed. Returns false, and changes nothing, if the context cannot render to
// half-float textures.
bool pond_use_gl(Pond *pond, PondGlOptions options);

// The body of a worker thread. Returns when the back end is destroyed, and never allocates.
void pond_worker_main(PondWorker *worker);
// Call on a thread that trapped in pond_worker_main(). A frame that waits for it then aborts.
void pond_worker_crashed(PondWorker *worker);

// Tasks

typedef struct {
    const char *name;
    const char *json;
} PondSetting;

typedef struct {
    float time;
    float x; // x and y are fractions of the image, from its top left
    float y;
    // Instead of x and y: a point in the world, on the object with this index.
    bool has_point;
    float point[3];
    int object;
} PondClick;

// Overrides for a preset. Zeroed is none.
typedef struct {
    const char *mesh;            // for the first object
    const PondSetting *settings; // each for every material that declares the name
    int setting_count;
    const PondClick *clicks;
    int click_count;
} PondOverrides;

// Loads a preset, or a bare shader if the name ends in ".shader" or ".shadergraph". `overrides` may
// be null. After a failure, the last scene that loaded is still the one drawn.
bool pond_load(Pond *pond, const char *file, const PondOverrides *overrides);

typedef enum {
    POND_VARIANTS_DEFAULT, // a new material's keywords, alone and in Unity's default scene
    POND_VARIANTS_COVER,   // also every keyword, then pairs of keywords within a budget
    POND_VARIANTS_ALL,
} PondVariants;

// Summed over the passes. `total` can exceed any integer type.
typedef struct {
    double checked;
    double total;
} PondVariantCounts;

// Checks every pass of every SubShader in a shader, or a preset and its shaders, and keeps the
// loaded scene. Returns false if any diagnostic is an error.
bool pond_check_variants(Pond *pond, const char *file, PondVariants variants,
                         PondVariantCounts *counts);
// The same, with POND_VARIANTS_DEFAULT.
bool pond_check(Pond *pond, const char *file);

// Returns the JSON of a starter preset for the shader, or null if the file is missing. `mesh` may
// be null.
const char *pond_starter_preset(Pond *pond, const char *shader_file, const char *mesh);
// The same, but the shader covers the whole frame.
const char *pond_full_frame_preset(Pond *pond, const char *shader_file);
// Returns the name that ShaderLab `source` of `size` bytes declares, or null if it is not a shader.
const char *pond_shader_name(Pond *pond, const char *source, size_t size);

// These return JSON whose shape web/engine/types.ts documents, or null if there is nothing to
// describe. `shader` is a file or "builtin:NAME".
const char *pond_describe_shader(Pond *pond, const char *shader);
const char *pond_script_uniforms(Pond *pond, const char *shader);
const char *pond_shader_symbols(Pond *pond, const char *shader);

typedef struct {
    float position[3];
    float target[3];
    float orthographic_size; // 0 keeps the preset's projection
} PondCamera;

typedef enum { POND_VIEW_COLOR, POND_VIEW_DEPTH, POND_VIEW_SHADOW, POND_VIEW_GRAB } PondView;

// Apart from the size, zero is the default.
typedef struct {
    int width;
    int height;
    int screen_width; // the size that shaders see, when the image is a reduced preview
    int screen_height;
    float time;
    int samples;      // jittered frames to average
    int first_sample; // earlier samples to include too; those of the last call are reused
    PondView view;
    const PondCamera *camera; // replaces the preset's pose
    bool unoptimised;         // draws with the IR as the compiler first emits it
    bool disables_pass_reuse; // executes even the passes that repeat the previous frame's
} PondFrame;

// Writes width * height RGBA pixels, top row first. With the GL back end, a null `rgba` shows
// the image on the context's surface instead.
bool pond_render(Pond *pond, const PondFrame *frame, uint8_t *rgba);

// Returns JSON for the camera and lights at the frame's time.
const char *pond_describe_scene(Pond *pond, const PondFrame *frame);

typedef struct {
    int object; // its index in the preset
    float point[3];
    float uv[2];
    const char *material; // the name of the one that draws the point; valid until the next load
} PondHit;

// Finds the nearest surface under (x, y), in fractions from the top left. Returns false if there is
// none.
bool pond_pick(Pond *pond, const PondFrame *frame, float x, float y, PondHit *hit);

// The scene

// The preset's `time`.
float pond_start_time(const Pond *pond);
// Whether a later frame could differ from the one last rendered.
bool pond_is_animated(const Pond *pond);

#endif
