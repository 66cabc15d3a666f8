// Draws with no display, through EGL or the interpreter, for tests and benchmarks. It replies to
// each message on standard input with one on standard output; tests/gl/native.ts is the other end.
#define _POSIX_C_SOURCE 200809L // NOLINT: for clock_gettime

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "hosts/headless/reference_glsl.h"

typedef struct {
    Pond *pond;
    bool has_context;
    bool uses_reference;
} Runner;

static bool is_software(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICESTRINGEXTPROC query_string =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    const char *extensions = query_string ? query_string(device, EGL_EXTENSIONS) : nullptr;
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

// Opens Mesa's software renderer if `software` is set or there is no GPU. Device order varies.
static EGLDisplay open_display(bool software) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[32];
    EGLint count = 0;
    if (!query_devices || !query_devices(COUNT_OF(devices), devices, &count)) {
        return EGL_NO_DISPLAY;
    }
    for (int i = 0; i < count; i++) {
        bool is_fallback = !software && i == count - 1;
        if (is_software(devices[i]) == software || is_fallback) {
            return eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
        }
    }
    return EGL_NO_DISPLAY;
}

static bool create_context(bool software) {
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = open_display(software);
    if (!eglInitialize(display, nullptr, nullptr)) {
        return false;
    }
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

static bool use_gl(Runner *runner, const Message *request, Message *reply) {
    pond_use_software(runner->pond, &(PondSoftwareOptions){});
    runner->uses_reference = false;
    runner->has_context =
        runner->has_context || create_context(message_get_bool(request, "software"));
    if (!runner->has_context) {
        return false;
    }
    cJSON_AddStringToObject(reply->json, "renderer", (const char *)glGetString(GL_RENDERER));
    PondGlOptions options = {.has_no_surface = true,
                             .omits_loop_guards = message_get_bool(request, "omitsLoopGuards"),
                             .forces_8_bit_targets =
                                 message_get_bool(request, "forces8BitTargets")};
    return pond_use_gl(runner->pond, options);
}

static bool use_reference(Runner *runner, const Message *request) {
    pond_use_software(runner->pond, &(PondSoftwareOptions){});
    runner->uses_reference = true;
    return runner->has_context && reference_glsl_begin(request);
}

static bool draw_frame(Runner *runner, const Message *request, uint8_t *rgba) {
    PondFrame frame = {.width = (int)message_get_number(request, "width"),
                       .height = (int)message_get_number(request, "height"),
                       .time = cJSON_HasObjectItem(request->json, "time")
                                   ? (float)message_get_number(request, "time")
                                   : pond_start_time(runner->pond),
                       .disables_pass_reuse =
                           cJSON_IsTrue(cJSON_GetObjectItem(request->json, "disablesPassReuse"))};
    if (runner->uses_reference) {
        reference_glsl_draw(frame.width, frame.height, rgba);
        return true;
    }
    return pond_render(runner->pond, &frame, rgba);
}

static double get_milliseconds() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static size_t get_image_bytes(const Message *request) {
    return (size_t)(4 * message_get_number(request, "width") *
                    message_get_number(request, "height"));
}

static bool time_frames(Runner *runner, const Message *request, Message *reply) {
    uint8_t *rgba = runner->has_context ? nullptr : memory_alloc(get_image_bytes(request), 1);
    cJSON *times = cJSON_AddArrayToObject(reply->json, "milliseconds");
    bool ok = true;
    for (int i = 0; ok && i < message_get_number(request, "count"); i++) {
        double start = get_milliseconds();
        ok = draw_frame(runner, request, rgba);
        cJSON_AddItemToArray(times, cJSON_CreateNumber(get_milliseconds() - start));
    }
    free(rgba);
    return ok;
}

static bool handle_request(Runner *runner, const Message *request, Message *reply) {
    const char *method = message_get_string(request, "method");
    if (string_equals(method, "useGl")) {
        return use_gl(runner, request, reply);
    }
    if (string_equals(method, "useReference")) {
        return use_reference(runner, request);
    }
    if (string_equals(method, "load")) {
        message_put_files(request, runner->pond);
        return pond_load(runner->pond, message_get_string(request, "entry"), nullptr);
    }
    if (string_equals(method, "render")) {
        reply->size = get_image_bytes(request);
        reply->bytes = memory_alloc(reply->size, 1);
        return draw_frame(runner, request, reply->bytes);
    }
    return string_equals(method, "timeFrames") && time_frames(runner, request, reply);
}

static void add_errors(const Pond *pond, Message *reply) {
    cJSON *errors = cJSON_AddArrayToObject(reply->json, "errors");
    for (int i = 0; i < pond_diagnostic_count(pond); i++) {
        PondDiagnostic diagnostic = pond_diagnostic(pond, i);
        if (diagnostic.is_error) {
            cJSON *error = cJSON_CreateObject();
            cJSON_AddStringToObject(error, "code", diagnostic.code);
            cJSON_AddStringToObject(error, "message", diagnostic.message);
            cJSON_AddItemToArray(errors, error);
        }
    }
}

int main() {
    Runner runner = {.pond = pond_create()};
    bool is_connected = true;
    for (Message *request; is_connected && (request = message_read(stdin));) {
        Message *reply = memory_alloc(1, sizeof *reply);
        reply->json = cJSON_CreateObject();
        cJSON_AddBoolToObject(reply->json, "ok", handle_request(&runner, request, reply));
        add_errors(runner.pond, reply);
        is_connected = message_write(stdout, reply);
        message_free(reply);
        message_free(request);
    }
    pond_destroy(runner.pond);
    return is_connected ? EXIT_SUCCESS : EXIT_FAILURE;
}
