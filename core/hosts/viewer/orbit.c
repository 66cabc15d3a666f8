#include "hosts/viewer/orbit.h"

#include <cjson/cJSON.h>
#include <math.h>

#include "base/math.h"

constexpr float RADIANS_PER_HEIGHT = (float)MATH_PI;
constexpr float MAX_PITCH = 1.55F; // the up vector is degenerate at 90 degrees
constexpr float ZOOM_PER_STEP = 0.9F;

static void read_vector(const cJSON *camera, const char *key, float vector[3]) {
    for (int i = 0; i < 3; i++) {
        const cJSON *item = cJSON_GetArrayItem(cJSON_GetObjectItem(camera, key), i);
        vector[i] = (float)cJSON_GetNumberValue(item);
    }
}

PondCamera orbit_get_initial_camera(Pond *pond, const PondFrame *frame) {
    cJSON *scene = cJSON_Parse(pond_describe_scene(pond, frame));
    const cJSON *json = cJSON_GetObjectItem(scene, "camera");
    const cJSON *size = cJSON_GetObjectItem(json, "orthographicSize");
    PondCamera camera = {.orthographic_size = size ? (float)size->valuedouble : 0};
    read_vector(json, "position", camera.position);
    read_vector(json, "target", camera.target);
    cJSON_Delete(scene);
    return camera;
}

void orbit_rotate(PondCamera *camera, float right, float down) {
    float x = camera->position[0] - camera->target[0];
    float y = camera->position[1] - camera->target[1];
    float z = camera->position[2] - camera->target[2];
    float distance = hypotf(hypotf(x, z), y);
    float yaw = atan2f(x, z) + right * RADIANS_PER_HEIGHT;
    float pitch = atan2f(y, hypotf(x, z)) + down * RADIANS_PER_HEIGHT;
    pitch = fmaxf(-MAX_PITCH, fminf(MAX_PITCH, pitch));
    camera->position[0] = camera->target[0] + distance * cosf(pitch) * sinf(yaw);
    camera->position[1] = camera->target[1] + distance * sinf(pitch);
    camera->position[2] = camera->target[2] + distance * cosf(pitch) * cosf(yaw);
}

void orbit_zoom(PondCamera *camera, float steps) {
    float scale = powf(ZOOM_PER_STEP, steps);
    if (camera->orthographic_size > 0) {
        camera->orthographic_size *= scale;
        return;
    }
    for (int i = 0; i < 3; i++) {
        camera->position[i] = camera->target[i] + (camera->position[i] - camera->target[i]) * scale;
    }
}
