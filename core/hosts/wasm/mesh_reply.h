// The reply to the "mesh" request, which web/engine/mesh.ts reads.
#ifndef HOSTS_WASM_MESH_REPLY_H
#define HOSTS_WASM_MESH_REPLY_H

#include "hosts/wasm/request.h"

// Returns the addresses of the mesh of the request's `object`, or null if it has none.
cJSON *create_mesh_reply(Pond *pond, const cJSON *request);

#endif
