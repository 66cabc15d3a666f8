#include "hosts/viewer/display.h"

#include <stdlib.h>

#include "base/memory.h"

static SDL_Window *create_window(int width, int height, Uint32 flags) {
    return SDL_CreateWindow("Shaderpond", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
                            height, SDL_WINDOW_RESIZABLE | flags);
}

static bool open_gl(Display *display, Pond *pond, int width, int height) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    display->window = create_window(width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
    display->context = display->window ? SDL_GL_CreateContext(display->window) : nullptr;
    if (!display->context || !pond_use_gl(pond, (PondGlOptions){})) {
        display_close(display);
        return false;
    }
    SDL_GL_SetSwapInterval(1);
    return true;
}

bool display_open(Display *display, Pond *pond, int width, int height, bool prefers_gl) {
    if (prefers_gl && open_gl(display, pond, width, height)) {
        return true;
    }
    SDL_GL_ResetAttributes(); // SDL may itself use GL behind a window's surface
    display->window = create_window(width, height, 0);
    return display->window && SDL_GetWindowSurface(display->window);
}

void display_close(Display *display) {
    if (display->context) {
        SDL_GL_DeleteContext(display->context);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    *display = (Display){};
}

void display_get_size(const Display *display, int *width, int *height) {
    if (display->context) {
        SDL_GL_GetDrawableSize(display->window, width, height);
    } else {
        SDL_GetWindowSize(display->window, width, height);
    }
}

static void present_pixels(SDL_Window *window, const PondFrame *frame, uint8_t *rgba) {
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormatFrom(
        rgba, frame->width, frame->height, 32, 4 * frame->width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(image, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(image, nullptr, SDL_GetWindowSurface(window), nullptr);
    SDL_UpdateWindowSurface(window);
    SDL_FreeSurface(image);
}

bool display_present(const Display *display, Pond *pond, const PondFrame *frame) {
    size_t pixels = (size_t)frame->width * (size_t)frame->height;
    uint8_t *rgba = display->context ? nullptr : memory_alloc(pixels, 4);
    bool ok = pond_render(pond, frame, rgba);
    if (ok && display->context) {
        SDL_GL_SwapWindow(display->window);
    } else if (ok) {
        present_pixels(display->window, frame, rgba);
    }
    free(rgba);
    return ok;
}
