#include "hosts/native/message.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void *read_bytes(FILE *stream, size_t size) {
    void *bytes = memory_alloc(size + 1, 1);
    if (fread(bytes, 1, size, stream) == size) {
        return bytes;
    }
    free(bytes);
    return nullptr;
}

Message *message_read(FILE *stream) {
    uint32_t sizes[2];
    if (fread(sizes, sizeof sizes, 1, stream) != 1) {
        return nullptr;
    }
    Message *message = memory_alloc(1, sizeof *message);
    char *text = read_bytes(stream, sizes[0]);
    message->json = cJSON_Parse(text);
    message->bytes = message->json ? read_bytes(stream, sizes[1]) : nullptr;
    message->size = sizes[1];
    free(text);
    if (!message->bytes) {
        message_free(message);
        return nullptr;
    }
    return message;
}

void message_free(Message *message) {
    cJSON_Delete(message->json);
    free(message->bytes);
    free(message);
}

bool message_write(FILE *stream, const Message *message) {
    char *text = cJSON_PrintUnformatted(message->json);
    uint32_t sizes[2] = {(uint32_t)strlen(text), (uint32_t)message->size};
    bool ok = fwrite(sizes, sizeof sizes, 1, stream) == 1 && fputs(text, stream) != EOF &&
              (message->size == 0 || fwrite(message->bytes, message->size, 1, stream) == 1) &&
              fflush(stream) == 0;
    cJSON_free(text);
    return ok;
}

const char *message_get_string(const Message *message, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(message->json, key));
}

double message_get_number(const Message *message, const char *key) {
    const cJSON *item = cJSON_GetObjectItem(message->json, key);
    return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

bool message_get_bool(const Message *message, const char *key) {
    return cJSON_IsTrue(cJSON_GetObjectItem(message->json, key));
}

void message_put_files(const Message *message, Pond *pond) {
    pond_clear_files(pond);
    size_t offset = 0;
    const cJSON *file = nullptr;
    cJSON_ArrayForEach(file, cJSON_GetObjectItem(message->json, "files")) {
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(file, "name"));
        size_t size = (size_t)cJSON_GetNumberValue(cJSON_GetObjectItem(file, "size"));
        pond_put_file(pond, name, message->bytes + offset, size);
        offset += size;
    }
}
