// The protocol between Node and the native programs, over pipes. Node reads the files and converts
// the meshes, so these programs never open an input themselves. scripts/native.ts is the other end.
//
// A message is two little-endian 32-bit sizes, then that much JSON, then that many bytes.
#ifndef HOSTS_NATIVE_MESSAGE_H
#define HOSTS_NATIVE_MESSAGE_H

#include <cjson/cJSON.h>
#include <stdio.h>

#include "pond.h"

typedef struct {
    cJSON *json;
    uint8_t *bytes;
    size_t size;
} Message;

// Returns null at the end of the stream. The caller releases the result with message_free().
Message *message_read(FILE *stream);
void message_free(Message *message);
bool message_write(FILE *stream, const Message *message);

// null, 0 or false if the key is absent.
const char *message_get_string(const Message *message, const char *key);
double message_get_number(const Message *message, const char *key);
bool message_get_bool(const Message *message, const char *key);

// Replaces the Pond's files with those in {"files": [{"name", "size"}]}, whose bytes are
// concatenated.
void message_put_files(const Message *message, Pond *pond);

#endif
