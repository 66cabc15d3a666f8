#include "fbx/document.h"

#include <float.h>
#include <math.h>
#include <stb/stb_image.h>
#include <string.h>

#include "base/limits.h"

void fbx_fail(FbxReader *reader, FbxStatus status) {
    if (reader->status == FBX_OK) {
        reader->status = status;
    }
}

const FbxRecord *fbx_get_first_child(const FbxRecord *record) {
    return record ? record->first_child : nullptr;
}

const FbxRecord *fbx_find_child(const FbxRecord *record, const char *name) {
    const FbxRecord *child = fbx_get_first_child(record);
    while (child && !text_equals_string(child->name, name)) {
        child = child->next_sibling;
    }
    return child;
}

static const FbxValue *get_value(const FbxRecord *record, int index, FbxValueKind kind) {
    bool exists = record && index < record->values.count;
    return exists && record->values.items[index].kind == kind ? &record->values.items[index]
                                                              : nullptr;
}

Text fbx_get_string(const FbxRecord *record, int index) {
    const FbxValue *value = get_value(record, index, FBX_STRING);
    return value ? value->string : text_from("");
}

double fbx_get_number(const FbxRecord *record, int index) {
    const FbxValue *integer = get_value(record, index, FBX_INTEGER);
    const FbxValue *real = get_value(record, index, FBX_REAL);
    if (integer) {
        return (double)integer->integer;
    }
    return real ? real->real : 0;
}

uint64_t fbx_decode_integer(const char *bytes, int size, bool is_big_endian) {
    uint64_t bits = 0;
    memcpy(&bits, bytes, size);
    return is_big_endian ? __builtin_bswap64(bits) >> (64 - 8 * size) : bits;
}

static int get_element_size(char type) {
    if (type == 'l' || type == 'd') {
        return 8;
    }
    return type == 'i' || type == 'f' ? 4 : 1;
}

double fbx_decode_number(const char *bytes, char type, bool is_big_endian) {
    union {
        uint64_t bits;
        int32_t int32;
        int64_t int64;
        float float32;
        double float64;
    } number = {fbx_decode_integer(bytes, get_element_size(type), is_big_endian)};
    switch (type) {
    case 'f':
        return number.float32;
    case 'd':
        return number.float64;
    case 'l':
        return (double)number.int64;
    default:
        return number.int32;
    }
}

constexpr uint64_t MAX_DEFLATE_RATIO = 1032;

// Returns the array's elements as the file would store them uncompressed, or null after a failure.
static const char *inflate_array(FbxReader *reader, Arena *scratch, const FbxEncodedArray *array) {
    uint64_t size = (uint64_t)array->element_count * get_element_size(array->element_type);
    if (size > (uint64_t)array->bytes.length * (array->is_deflated ? MAX_DEFLATE_RATIO : 1)) {
        fbx_fail(reader, FBX_DAMAGED);
        return nullptr;
    }
    if (array->element_count > LIMIT_FILE_BYTES / sizeof(float)) {
        fbx_fail(reader, FBX_TOO_LARGE);
        return nullptr;
    }
    if (!array->is_deflated || size == 0) {
        return array->bytes.chars;
    }
    char *bytes = arena_alloc(scratch, size, 1);
    int inflated_size =
        stbi_zlib_decode_buffer(bytes, (int)size, array->bytes.chars, array->bytes.length);
    if (inflated_size != (int)size) {
        fbx_fail(reader, FBX_DAMAGED);
        return nullptr;
    }
    return bytes;
}

static FbxNumbers decode_array(FbxReader *reader, const FbxEncodedArray *array) {
    Arena scratch = {};
    const char *bytes = inflate_array(reader, &scratch, array);
    int count = bytes ? (int)array->element_count : 0;
    size_t stride = get_element_size(array->element_type);
    double *numbers = ARENA_ARRAY(reader->arena, double, count);
    for (int i = 0; i < count; i++) {
        numbers[i] =
            fbx_decode_number(bytes + i * stride, array->element_type, array->is_big_endian);
    }
    arena_free(&scratch);
    return (FbxNumbers){numbers, count};
}

FbxNumbers fbx_read_numbers(FbxReader *reader, const FbxRecord *record) {
    if (!record || reader->status != FBX_OK) {
        return (FbxNumbers){};
    }
    const FbxValue *encoded = get_value(record, 0, FBX_ARRAY);
    if (encoded) {
        return decode_array(reader, encoded->array);
    }
    // Version 7 text is `Name: *count { a: values }`. Version 6 lists the values directly.
    const FbxRecord *contents = fbx_find_child(record, "a");
    const FbxRecord *list = contents ? contents : record;
    double *numbers = ARENA_ARRAY(reader->arena, double, list->values.count);
    for (int i = 0; i < list->values.count; i++) {
        numbers[i] = fbx_get_number(list, i);
    }
    return (FbxNumbers){numbers, list->values.count};
}

void fbx_read_property(const FbxRecord *object, const char *name, float *numbers, int count) {
    // The value follows the name, the type, a label (since version 7) and the flags.
    const FbxRecord *properties = fbx_find_child(object, "Properties70");
    int first_index = properties ? 4 : 3;
    properties = properties ? properties : fbx_find_child(object, "Properties60");
    for (auto property = fbx_get_first_child(properties); property;
         property = property->next_sibling) {
        if (!text_equals_string(fbx_get_string(property, 0), name)) {
            continue;
        }
        for (int i = 0; i < MIN(count, property->values.count - first_index); i++) {
            double number = fbx_get_number(property, first_index + i);
            numbers[i] = fabs(number) <= FLT_MAX ? (float)number : numbers[i];
        }
    }
}
