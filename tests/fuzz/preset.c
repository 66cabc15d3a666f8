// Fuzzes the reading of presets, and evaluates each one that loads.
#include "input.h"
#include "pond.h"

#include <assert.h>
#include <string.h>

static const char SHADER[] =
    "Shader \"A\" { Properties { _Color (\"\", Color) = (1, 1, 1, 1) _Amount (\"\", Float) = 0 "
    "_MainTex (\"\", 2D) = \"white\" {} _Cube (\"\", Cube) = \"\" {} } SubShader { Pass { "
    "Color [_Color] AlphaTest GEqual [_Amount] SetTexture [_MainTex] SetTexture [_Cube] } } }";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Pond *pond;
    pond = pond ? pond : pond_create();
    pond_clear_files(pond);
    pond_put_file(pond, "a.shader", SHADER, strlen(SHADER));
    pond_put_file(pond, "preset.json", data, size);
    bool loaded = pond_load(pond, "preset.json", nullptr);
    bool has_error = false;
    for (int i = 0; i < pond_diagnostic_count(pond); i++) {
        has_error |= pond_diagnostic(pond, i).is_error;
    }
    assert(loaded != has_error);
    if (loaded) {
        PondFrame frame = {.width = 4, .height = 4, .time = 1.5f};
        PondHit hit;
        pond_describe_scene(pond, &frame);
        pond_pick(pond, &frame, 0.5f, 0.5f, &hit);
    }
    return 0;
}
