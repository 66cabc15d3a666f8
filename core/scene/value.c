#include "scene/value.h"

#include <string.h>

const Value *values_find(const ValueSet *values, Text name, uint32_t hash) {
    if (!values->count) {
        return nullptr;
    }
    const int *index = map_get_hashed(&values->indices, name, hash);
    return index ? &values->items[*index] : nullptr;
}

static uint32_t convert_to_word(float number, IrType type) {
    if (type == IR_FLOAT) {
        uint32_t word;
        memcpy(&word, &number, sizeof word);
        return word;
    }
    if (type == IR_BOOL) {
        return number != 0;
    }
    return (uint32_t)(int64_t)fmin(fmax(number, INT32_MIN), UINT32_MAX);
}

// Arrays are truncated or padded to the uniform's rows, as Unity does with a Vector4 or a Matrix4x4
// that is assigned to a smaller type. A flat array fills the uniform in order.
static void get_source_layout(const Value *value, const IrUniform *uniform, int *rows,
                              int *columns) {
    constexpr int MATRIX_SIDE = 4;
    bool is_flat_matrix = !value->columns && value->count == MATRIX_SIDE * MATRIX_SIDE &&
                          uniform->rows > 1 && uniform->elements == 1;
    int flat_columns = is_flat_matrix ? MATRIX_SIDE : uniform->columns;
    *columns = value->columns ? value->columns : flat_columns;
    *rows = value->rows ? value->rows : uniform->rows;
    if (*columns == MATRIX_SIDE * MATRIX_SIDE && uniform->rows > 1) {
        *rows = *columns = MATRIX_SIDE;
    }
}

void value_write(const Value *value, const IrUniform *uniform, uint32_t *block) {
    int rows;
    int columns;
    get_source_layout(value, uniform, &rows, &columns);
    uint32_t *word = block + uniform->offset;
    for (int element = 0; element < uniform->elements; element++) {
        for (int row = 0; row < uniform->rows; row++) {
            for (int column = 0; column < uniform->columns; column++) {
                int64_t index = ((int64_t)element * rows + row) * columns + column;
                bool is_given = row < rows && column < columns && index < value->count;
                *word++ = is_given ? convert_to_word(value->numbers[index], uniform->type) : 0;
            }
        }
    }
}
