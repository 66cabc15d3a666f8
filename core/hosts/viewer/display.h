// The viewer's window, drawn through GL ES 3 or by the interpreter.
#ifndef HOSTS_VIEWER_DISPLAY_H
#define HOSTS_VIEWER_DISPLAY_H

#include <SDL2/SDL.h>

#include "pond.h"

typedef struct {
    SDL_Window *window;
    SDL_GLContext context; // null while the interpreter draws
} Display;

// Opens the window. If `prefers_gl` is set and GL ES 3 is available, switches `pond` to the GL back
// end. Returns false if no window can be opened; SDL_GetError() then gives the reason.
bool display_open(Display *display, Pond *pond, int width, int height, bool prefers_gl);
// Destroy the Pond first, while its context exists.
void display_close(Display *display);

// Gives the size in pixels, which exceeds the size in mouse coordinates on a high-DPI screen.
void display_get_size(const Display *display, int *width, int *height);
// Renders and presents `frame`. If that fails, returns false and the window keeps its image.
bool display_present(const Display *display, Pond *pond, const PondFrame *frame);

#endif
