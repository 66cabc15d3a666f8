// The native viewer: a window on a scene that can be orbited and clicked.
//
// scripts/viewer.ts starts it and sends it messages. The first has the options. Each later one is
// either a scene that loaded there, with its files, or {"error"} to say that the last save did not.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "hosts/native/message.h"
#include "hosts/viewer/display.h"
#include "hosts/viewer/orbit.h"
#include "hosts/viewer/screenshot.h"

enum {
    DRAG_THRESHOLD_PIXELS = 4,   // pointer movement beyond this is a drag, not a click
    MAX_CLICKS = 32,             // the length of the ripple arrays
    MIN_FRAME_MILLISECONDS = 16, // limits the frame rate if swaps do not wait for vsync
};

typedef struct {
    Pond *pond;
    Display display;
    Uint32 message_event;
    Message *scene;       // the last one that loaded
    bool has_load_error;  // a later scene failed to load
    bool has_frame_error; // the last frame failed
    bool needs_frame;
    bool is_first_frame; // the next one is the first since a load
    bool is_closing;

    double time;
    bool is_paused;
    PondCamera camera;
    bool has_camera; // false while it is the preset's
    PondClick clicks[MAX_CLICKS];
    int click_count;
    SDL_Point press; // where the left button went down
    bool is_dragging;
} Viewer;

static PondFrame get_current_frame(const Viewer *viewer) {
    PondFrame frame = {.time = (float)viewer->time,
                       .camera = viewer->has_camera ? &viewer->camera : nullptr};
    display_get_size(&viewer->display, &frame.width, &frame.height);
    return frame;
}

// The launcher has printed the warnings.
static void print_errors(const Pond *pond) {
    for (int i = 0; i < pond_diagnostic_count(pond); i++) {
        PondDiagnostic diagnostic = pond_diagnostic(pond, i);
        if (diagnostic.is_error) {
            (void)fprintf(stderr, "%s:%d:%d: error: %s\n", diagnostic.file, diagnostic.line,
                          diagnostic.column, diagnostic.message);
        }
    }
}

static void update_title(const Viewer *viewer) {
    char title[300];
    (void)snprintf(
        title, sizeof title, "%.200s%s%s - Shaderpond (%s)",
        viewer->scene ? message_get_string(viewer->scene, "entry") : "No scene",
        viewer->has_load_error || viewer->has_frame_error ? " (error: see the terminal)" : "",
        viewer->is_paused ? " (paused)" : "", viewer->display.context ? "GL ES 3" : "interpreter");
    SDL_SetWindowTitle(viewer->display.window, title);
}

// Scenes

static bool load_scene(Viewer *viewer, const Message *scene) {
    PondOverrides overrides = {.clicks = viewer->clicks, .click_count = viewer->click_count};
    message_put_files(scene, viewer->pond);
    viewer->needs_frame = true;
    if (pond_load(viewer->pond, message_get_string(scene, "entry"), &overrides)) {
        return true;
    }
    print_errors(viewer->pond);
    return false;
}

static void handle_message(Viewer *viewer, Message *message) {
    viewer->has_load_error = message_get_bool(message, "error") || !load_scene(viewer, message);
    if (viewer->has_load_error) {
        message_free(message);
    } else {
        if (viewer->scene) {
            message_free(viewer->scene);
        } else {
            viewer->time = pond_start_time(viewer->pond);
        }
        viewer->scene = message;
        viewer->is_first_frame = true;
    }
    update_title(viewer);
}

// Runs on a thread of its own. The viewer quits when the launcher closes its input.
static int forward_messages(void *context) {
    Uint32 type = ((const Viewer *)context)->message_event;
    for (Message *message; (message = message_read(stdin));) {
        SDL_PushEvent(&(SDL_Event){.user = {.type = type, .data1 = message}});
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

// The mouse and the keyboard

static void handle_click(Viewer *viewer, int x, int y) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(viewer->display.window, &width, &height);
    PondFrame frame = get_current_frame(viewer);
    PondHit hit;
    if (!pond_pick(viewer->pond, &frame, ((float)x + 0.5F) / (float)width,
                   ((float)y + 0.5F) / (float)height, &hit)) {
        return;
    }
    if (viewer->click_count == MAX_CLICKS) {
        viewer->click_count--;
        memmove(viewer->clicks, viewer->clicks + 1, sizeof viewer->clicks - sizeof(PondClick));
    }
    PondClick *added = &viewer->clicks[viewer->click_count++];
    *added = (PondClick){.time = frame.time, .has_point = true, .object = hit.object};
    memcpy(added->point, hit.point, sizeof hit.point);
    load_scene(viewer, viewer->scene);
}

static PondCamera *get_orbit_camera(Viewer *viewer) {
    if (!viewer->has_camera) {
        PondFrame frame = get_current_frame(viewer);
        viewer->camera = orbit_get_initial_camera(viewer->pond, &frame);
        viewer->has_camera = true;
    }
    viewer->needs_frame = true;
    return &viewer->camera;
}

static void handle_drag(Viewer *viewer, const SDL_MouseMotionEvent *motion) {
    int right = motion->x - viewer->press.x;
    int down = motion->y - viewer->press.y;
    viewer->is_dragging |= abs(right) > DRAG_THRESHOLD_PIXELS || abs(down) > DRAG_THRESHOLD_PIXELS;
    if (viewer->is_dragging) {
        int height = 0;
        SDL_GetWindowSize(viewer->display.window, nullptr, &height);
        orbit_rotate(get_orbit_camera(viewer), (float)right / (float)height,
                     (float)down / (float)height);
        viewer->press = (SDL_Point){motion->x, motion->y};
    }
}

static void handle_left_button(Viewer *viewer, const SDL_MouseButtonEvent *button) {
    if (button->state == SDL_PRESSED) {
        viewer->press = (SDL_Point){button->x, button->y};
        viewer->is_dragging = false;
    } else if (!viewer->is_dragging) {
        handle_click(viewer, button->x, button->y);
    }
}

static void take_screenshot(Viewer *viewer) {
    PondFrame frame = get_current_frame(viewer);
    uint8_t *rgba = memory_alloc((size_t)frame.width * (size_t)frame.height, 4);
    if (pond_render(viewer->pond, &frame, rgba)) {
        screenshot_save(rgba, frame.width, frame.height);
    } else {
        print_errors(viewer->pond);
    }
    free(rgba);
}

static void restart_scene(Viewer *viewer) {
    viewer->has_camera = false;
    viewer->click_count = 0;
    viewer->time = pond_start_time(viewer->pond);
    load_scene(viewer, viewer->scene);
}

static void handle_key(Viewer *viewer, SDL_Keycode key) {
    if (key == SDLK_ESCAPE) {
        viewer->is_closing = true;
    } else if (key == SDLK_SPACE) {
        viewer->is_paused = !viewer->is_paused;
        update_title(viewer);
    } else if (key == SDLK_s && viewer->scene) {
        take_screenshot(viewer);
    } else if (key == SDLK_r && viewer->scene) {
        restart_scene(viewer);
    }
}

static void handle_mouse(Viewer *viewer, const SDL_Event *event) {
    if (event->type == SDL_MOUSEWHEEL) {
        orbit_zoom(get_orbit_camera(viewer), event->wheel.preciseY);
    } else if (event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_LMASK)) {
        handle_drag(viewer, &event->motion);
    } else if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
               event->button.button == SDL_BUTTON_LEFT) {
        handle_left_button(viewer, &event->button);
    }
}

// Another screen may have another density, and so give the window another size in pixels.
static bool invalidates_image(const SDL_WindowEvent *window) {
    return window->event == SDL_WINDOWEVENT_EXPOSED ||
           window->event == SDL_WINDOWEVENT_SIZE_CHANGED ||
           window->event == SDL_WINDOWEVENT_DISPLAY_CHANGED;
}

static void handle_event(Viewer *viewer, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        viewer->is_closing = true;
    } else if (event->type == viewer->message_event) {
        handle_message(viewer, event->user.data1);
    } else if (event->type == SDL_WINDOWEVENT) {
        viewer->needs_frame |= invalidates_image(&event->window);
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        handle_key(viewer, event->key.keysym.sym);
    } else if (viewer->scene) {
        handle_mouse(viewer, event);
    }
}

// Frames

static bool is_playing(const Viewer *viewer) {
    bool is_hidden = SDL_GetWindowFlags(viewer->display.window) & SDL_WINDOW_MINIMIZED;
    return viewer->scene && !viewer->is_paused && !viewer->has_frame_error && !is_hidden &&
           pond_is_animated(viewer->pond);
}

static void draw_frame(Viewer *viewer) {
    PondFrame frame = get_current_frame(viewer);
    bool failed = !display_present(&viewer->display, viewer->pond, &frame);
    if (failed && (!viewer->has_frame_error || viewer->is_first_frame)) {
        print_errors(viewer->pond);
    } else if (viewer->is_first_frame) {
        printf("Showing %s\n", message_get_string(viewer->scene, "entry"));
    }
    viewer->is_first_frame = false;
    if (failed != viewer->has_frame_error) {
        viewer->has_frame_error = failed;
        update_title(viewer);
    }
}

// Blocks on events while the scene is static or paused. Time advances only during playback.
static void run_event_loop(Viewer *viewer) {
    while (!viewer->is_closing) {
        Uint64 start = SDL_GetTicks64();
        bool plays = is_playing(viewer);
        if (viewer->scene && (plays || viewer->needs_frame)) {
            draw_frame(viewer);
        }
        viewer->needs_frame = false;
        if (plays) {
            SDL_Delay((Uint32)MAX(MIN_FRAME_MILLISECONDS - (int)(SDL_GetTicks64() - start), 0));
            viewer->time += (double)(SDL_GetTicks64() - start) / 1000;
        } else if (!is_playing(viewer)) {
            SDL_WaitEvent(nullptr);
        }
        for (SDL_Event event; SDL_PollEvent(&event);) {
            handle_event(viewer, &event);
        }
    }
}

static bool open_window(Viewer *viewer, const Message *options) {
    bool prefers_gl = !message_get_bool(options, "interprets");
    // SDL's defaults suit a full-screen game.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        !display_open(&viewer->display, viewer->pond, (int)message_get_number(options, "width"),
                      (int)message_get_number(options, "height"), prefers_gl)) {
        (void)fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return false;
    }
    if (string_equals(SDL_GetCurrentVideoDriver(), "offscreen")) { // what SDL falls back on
        (void)fprintf(stderr, "Cannot open a window: there is no display\n");
        return false;
    }
    printf("Drawing with %s\n", viewer->display.context ? "GL ES 3"
                                : prefers_gl ? "the interpreter, as GL ES 3 is not available"
                                             : "the interpreter");
    update_title(viewer);
    return true;
}

static bool start_message_thread(Viewer *viewer) {
    viewer->message_event = SDL_RegisterEvents(1);
    SDL_Thread *thread = SDL_CreateThread(forward_messages, "messages", viewer);
    if (!thread) {
        (void)fprintf(stderr, "Cannot start a thread: %s\n", SDL_GetError());
    }
    SDL_DetachThread(thread);
    return thread != nullptr;
}

int main() {
    (void)setvbuf(stdout, nullptr, _IOLBF, 0);
    Message *options = message_read(stdin);
    if (!options) {
        (void)fprintf(stderr, "Start the viewer with: npm run viewer -- INPUT\n");
        return EXIT_FAILURE;
    }
    Viewer viewer = {.pond = pond_create(), .is_paused = message_get_bool(options, "paused")};
    bool opened = open_window(&viewer, options) && start_message_thread(&viewer);
    if (opened) {
        run_event_loop(&viewer);
    }
    pond_destroy(viewer.pond);
    display_close(&viewer.display);
    SDL_Quit();
    // exit() could wait for standard input's lock, which the reading thread holds.
    _Exit(opened ? EXIT_SUCCESS : EXIT_FAILURE);
}
