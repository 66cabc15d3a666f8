// The syntax of an FBX file, binary or text: a tree of records, each with a name and values.
#ifndef FBX_DOCUMENT_H
#define FBX_DOCUMENT_H

#include <stdint.h>

#include "base/text.h"

// An array of a binary file, which stays encoded until fbx_read_numbers() needs it.
typedef struct {
    char element_type; // the type code: b, c, i, l, f or d
    bool is_deflated;
    bool is_big_endian;
    uint32_t element_count;
    Text bytes;
} FbxEncodedArray;

typedef enum : uint8_t { FBX_INTEGER, FBX_REAL, FBX_STRING, FBX_ARRAY } FbxValueKind;

typedef struct {
    FbxValueKind kind;
    union {
        int64_t integer;
        double real;
        Text string;
        const FbxEncodedArray *array;
    };
} FbxValue;

typedef struct FbxRecord {
    Text name;
    ARRAY(FbxValue) values;
    struct FbxRecord *first_child;
    struct FbxRecord *next_sibling;
} FbxRecord;

typedef enum {
    FBX_OK,
    FBX_NOT_FBX,
    FBX_DAMAGED,
    FBX_UNSUPPORTED_VERSION, // older than 6100
    FBX_TOO_LARGE,           // over LIMIT_TRIANGLES, or an array over LIMIT_FILE_BYTES
} FbxStatus;

// The state of reading one file. Start as {.arena = arena}. The first failure sets `status`;
// later calls then return empty results, so callers check it once.
typedef struct {
    Arena *arena;
    FbxStatus status;
    int error_line; // in a text file; otherwise 0
} FbxReader;

// Sets `reader->status`, unless it already holds an error.
void fbx_fail(FbxReader *reader, FbxStatus status);

// Each returns an unnamed record whose children are the file's top level. The tree lives in the
// reader's arena and borrows `file`, which must be followed by a zero byte.
const FbxRecord *fbx_parse_binary(FbxReader *reader, Text file);
const FbxRecord *fbx_parse_text(FbxReader *reader, Text file);
bool fbx_is_binary(Text file);

// The accessors below take a null record as an empty one.

// The first child named `name`, or null.
const FbxRecord *fbx_find_child(const FbxRecord *record, const char *name);
const FbxRecord *fbx_get_first_child(const FbxRecord *record);
// Value `index`; empty or 0 if it is absent or of another kind.
Text fbx_get_string(const FbxRecord *record, int index);
double fbx_get_number(const FbxRecord *record, int index);

typedef struct {
    const double *items;
    int count;
} FbxNumbers;

// The record's array, in any of the ways that versions 6 and 7 store one, in the reader's arena.
FbxNumbers fbx_read_numbers(FbxReader *reader, const FbxRecord *record);
// Decodes one number of a binary file, with the array type code `type`.
double fbx_decode_number(const char *bytes, char type, bool is_big_endian);
// The unsigned integer in `size` bytes, from 1 to 8.
uint64_t fbx_decode_integer(const char *bytes, int size, bool is_big_endian);

// Copies up to `count` numbers of the object's property `name` to `numbers`, which keep their
// values if there is no such property.
void fbx_read_property(const FbxRecord *object, const char *name, float *numbers, int count);

#endif
