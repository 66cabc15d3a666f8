#include "hosts/wasm/mesh_reply.h"

#include "pond_mesh.h"

cJSON *create_mesh_reply(Pond *pond, const cJSON *request) {
    PondMesh mesh;
    if (!pond_get_mesh(pond, get_int(request, "object"), &mesh)) {
        return nullptr;
    }
    double addresses[POND_ATTRIBUTE_COUNT];
    for (int i = 0; i < POND_ATTRIBUTE_COUNT; i++) {
        addresses[i] = (double)(uintptr_t)mesh.attributes[i];
    }
    cJSON *reply = cJSON_CreateObject();
    cJSON_AddNumberToObject(reply, "vertexCount", mesh.vertex_count);
    cJSON_AddNumberToObject(reply, "indices", (double)(uintptr_t)mesh.indices);
    cJSON_AddItemToObject(reply, "attributes",
                          cJSON_CreateDoubleArray(addresses, POND_ATTRIBUTE_COUNT));
    cJSON_AddItemToObject(reply, "componentCounts",
                          cJSON_CreateIntArray(mesh.component_counts, POND_ATTRIBUTE_COUNT));
    cJSON_AddItemToObject(reply, "triangleCounts",
                          cJSON_CreateIntArray(mesh.triangle_counts, mesh.submesh_count));
    return reply;
}
