// Parses binary FBX.
//
//     file   = signature byte_order version record* null_record
//     record = end_offset value_count values_size name_length name value* (record* null_record)?
//     value  = type_code payload
#include <string.h>

#include "base/limits.h"
#include "fbx/document.h"

static const char SIGNATURE[] = "Kaydara FBX Binary  \0\x1a";
constexpr int SIGNATURE_SIZE = sizeof SIGNATURE - 1;
constexpr uint64_t FIRST_VERSION_WITH_64_BIT_OFFSETS = 7500;

typedef struct {
    FbxReader *reader;
    Text file;
    int offset;
    bool is_big_endian;
    int offset_size; // 4 or 8 bytes
} Parser;

bool fbx_is_binary(Text file) {
    return file.length >= SIGNATURE_SIZE && !memcmp(file.chars, SIGNATURE, SIGNATURE_SIZE);
}

// Past the end of the file it fails, and returns no bytes.
static Text read_bytes(Parser *parser, uint64_t size) {
    if (size > (uint64_t)(parser->file.length - parser->offset)) {
        fbx_fail(parser->reader, FBX_DAMAGED);
        return text_from("");
    }
    parser->offset += (int)size;
    return (Text){parser->file.chars + parser->offset - size, (int)size};
}

static uint64_t read_integer(Parser *parser, int size) {
    Text bytes = read_bytes(parser, size);
    return bytes.length ? fbx_decode_integer(bytes.chars, size, parser->is_big_endian) : 0;
}

static FbxValue read_real(Parser *parser, char type, int size) {
    Text bytes = read_bytes(parser, size);
    double real = bytes.length ? fbx_decode_number(bytes.chars, type, parser->is_big_endian) : 0;
    return (FbxValue){FBX_REAL, .real = real};
}

static FbxValue read_array(Parser *parser, char element_type) {
    FbxEncodedArray *array = ARENA_NEW(parser->reader->arena, FbxEncodedArray);
    array->element_type = element_type;
    array->is_big_endian = parser->is_big_endian;
    array->element_count = (uint32_t)read_integer(parser, 4);
    array->is_deflated = read_integer(parser, 4) == 1;
    array->bytes = read_bytes(parser, read_integer(parser, 4));
    return (FbxValue){FBX_ARRAY, .array = array};
}

static FbxValue read_value(Parser *parser) {
    char type = (char)read_integer(parser, 1);
    switch (type) {
    case 'B':
    case 'C':
    case 'Z':
        return (FbxValue){FBX_INTEGER, .integer = (int8_t)read_integer(parser, 1) + INT64_C(0)};
    case 'Y':
        return (FbxValue){FBX_INTEGER, .integer = (int16_t)read_integer(parser, 2)};
    case 'I':
        return (FbxValue){FBX_INTEGER, .integer = (int32_t)read_integer(parser, 4)};
    case 'L':
        return (FbxValue){FBX_INTEGER, .integer = (int64_t)read_integer(parser, 8)};
    case 'F':
        return read_real(parser, 'f', 4);
    case 'D':
        return read_real(parser, 'd', 8);
    case 'R':
    case 'S':
        return (FbxValue){FBX_STRING, .string = read_bytes(parser, read_integer(parser, 4))};
    case 'b':
    case 'c':
    case 'i':
    case 'l':
    case 'f':
    case 'd':
        return read_array(parser, type);
    default:
        fbx_fail(parser->reader, FBX_DAMAGED);
        return (FbxValue){};
    }
}

static void read_values(Parser *parser, FbxRecord *record, int count) {
    record->values.items = ARENA_ARRAY(parser->reader->arena, FbxValue, count);
    while (record->values.count < count && parser->reader->status == FBX_OK) {
        record->values.items[record->values.count++] = read_value(parser);
    }
}

static FbxRecord *read_records(Parser *parser, int end_offset, int depth);

// Returns null at a null record, and after a failure.
static FbxRecord *read_record(Parser *parser, int parent_end_offset, int depth) {
    uint64_t end_offset = read_integer(parser, parser->offset_size);
    uint64_t value_count = read_integer(parser, parser->offset_size);
    read_integer(parser, parser->offset_size);
    Text name = read_bytes(parser, read_integer(parser, 1));
    if (end_offset == 0) {
        return nullptr;
    }
    uint64_t offset = parser->offset;
    if (end_offset < offset || end_offset > (uint64_t)parent_end_offset ||
        value_count > end_offset - offset || depth > LIMIT_NESTING) {
        fbx_fail(parser->reader, FBX_DAMAGED);
        return nullptr;
    }
    FbxRecord *record = ARENA_NEW(parser->reader->arena, FbxRecord);
    record->name = name;
    read_values(parser, record, (int)value_count);
    record->first_child = read_records(parser, (int)end_offset, depth + 1);
    parser->offset = (int)end_offset;
    return record;
}

static FbxRecord *read_records(Parser *parser, int end_offset, int depth) {
    FbxRecord *first = nullptr;
    FbxRecord **link = &first;
    while (parser->offset < end_offset && parser->reader->status == FBX_OK) {
        *link = read_record(parser, end_offset, depth);
        if (!*link) {
            break;
        }
        link = &(*link)->next_sibling;
    }
    return first;
}

const FbxRecord *fbx_parse_binary(FbxReader *reader, Text file) {
    Parser parser = {reader, file, SIGNATURE_SIZE};
    parser.is_big_endian = read_integer(&parser, 1) != 0;
    parser.offset_size = read_integer(&parser, 4) >= FIRST_VERSION_WITH_64_BIT_OFFSETS ? 8 : 4;
    FbxRecord *root = ARENA_NEW(reader->arena, FbxRecord);
    root->first_child = read_records(&parser, file.length, 0);
    return root;
}
