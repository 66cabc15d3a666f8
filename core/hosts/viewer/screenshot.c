#include "hosts/viewer/screenshot.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

static void write_bytes(void *file, void *bytes, int size) {
    (void)fwrite(bytes, 1, (size_t)size, file); // a failure shows in ferror()
}

static FILE *create_next_file(char *name, size_t name_size) {
    for (int number = 1;; number++) {
        (void)snprintf(name, name_size, "screenshot-%d.png", number);
        FILE *file = fopen(name, "wbx");
        if (file || errno != EEXIST) {
            return file;
        }
    }
}

void screenshot_save(const uint8_t *rgba, int width, int height) {
    char name[32];
    FILE *file = create_next_file(name, sizeof name);
    bool written = file &&
                   stbi_write_png_to_func(write_bytes, file, width, height, 4, rgba, 4 * width) &&
                   !ferror(file);
    if (file && fclose(file) == 0 && written) {
        printf("Saved %s\n", name);
        return;
    }
    (void)fprintf(stderr, "Cannot save %s: %s\n", name, strerror(errno));
    if (file) {
        (void)remove(name);
    }
}
