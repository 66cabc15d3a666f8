// Where variables live in the IR: as plain values, scalar variables, an array or a uniform.
#include "base/limits.h"
#include "hlsl/codegen/emit.h"

static Storage *allocate_storage(Emitter *emitter, StorageKind kind, const Type *type) {
    Storage *storage = ARENA_NEW(emitter->arena, Storage);
    *storage =
        (Storage){kind, emitter, type, .branch_depth = emitter->branch_depth, .debug_variable = -1};
    return storage;
}

Storage *storage_from_values(Emitter *emitter, const Type *type, const IrValue *values) {
    Storage *storage = allocate_storage(emitter, STORAGE_VALUES, type);
    storage->values = values;
    return storage;
}

Storage *storage_create(Emitter *emitter, const Type *type) {
    Storage *storage = allocate_storage(emitter, STORAGE_SCALARS, type);
    storage->slots = emitter_allocate_values(emitter, type->scalar_count);
    for (int i = 0; i < type->scalar_count; i++) {
        Base base = type_get_base_at(type, i);
        if (base != BASE_OBJECT) {
            storage->slots[i] = ir_add_variable(emitter->builder, base_get_ir_type(base));
        }
    }
    return storage;
}

static IrType get_array_element_type(const Type *type) {
    return type->base == BASE_MIXED ? IR_INT : base_get_ir_type(type->base);
}

// Null unless every value is constant.
static const uint32_t *get_table_contents(Emitter *emitter, const Type *type,
                                          const IrValue *values) {
    uint32_t *contents = ARENA_ARRAY(emitter->arena, uint32_t, type->scalar_count);
    for (int i = 0; i < type->scalar_count; i++) {
        if (!ir_is_constant(emitter->builder, values[i], &contents[i])) {
            return nullptr;
        }
    }
    return contents;
}

// There is no recursion, so every inlined copy of a function can use the same array.
static Storage *create_array_storage(Emitter *emitter, const Variable *variable,
                                     const IrValue *values) {
    const Type *type = variable->type;
    const Storage *earlier = variable->storage;
    if (earlier && earlier->emitter == emitter && earlier->kind == STORAGE_ARRAY) {
        Storage *storage = allocate_storage(emitter, STORAGE_ARRAY, type);
        storage->index = earlier->index;
        return storage;
    }
    emitter->array_scalars += type->scalar_count;
    if (emitter->array_scalars > LIMIT_VARIABLE_SCALARS) {
        emitter_error(emitter, "limit", "the arrays that are indexed hold more than %d numbers",
                      LIMIT_VARIABLE_SCALARS);
    }
    bool is_fixed = !variable->is_assigned && variable->kind != VARIABLE_PARAMETER &&
                    variable->value && variable->value->is_constant && values;
    const uint32_t *table = is_fixed ? get_table_contents(emitter, type, values) : nullptr;
    Storage *storage = allocate_storage(emitter, STORAGE_ARRAY, type);
    storage->index =
        table ? ir_add_table(emitter->builder, get_array_element_type(type), table,
                             type->scalar_count)
              : ir_add_array(emitter->builder, get_array_element_type(type), type->scalar_count);
    return storage;
}

static bool is_table(const Emitter *emitter, const Storage *storage) {
    return storage->kind == STORAGE_ARRAY &&
           emitter->function->variables.items[storage->index].table;
}

// An array without an initializer is not cleared: that would be slow, and what it holds is still
// the same on every run.
Storage *storage_bind(Emitter *emitter, Variable *variable, const IrValue *values) {
    const Type *type = variable->type;
    Storage *storage = nullptr;
    if (variable->is_indexed && !type->has_objects && type->scalar_count > 0) {
        storage = create_array_storage(emitter, variable, values);
    } else {
        values = values ? values : emit_zeros(emitter, type);
        storage = variable->is_assigned ? storage_create(emitter, type)
                                        : storage_from_values(emitter, type, values);
    }
    if (values && storage->kind != STORAGE_VALUES && !is_table(emitter, storage)) {
        lvalue_store(emitter, lvalue_from_storage(storage), values);
    }
    variable->storage = storage;
    return storage;
}

// Numbers, or an array of them: what the IR takes as one uniform.
static bool is_numeric_or_array(const Type *type) {
    while (type->kind == TYPE_ARRAY) {
        type = type->element;
    }
    return type_is_numeric(type);
}

static int add_uniform(Emitter *emitter, const char *name, const Type *type) {
    const Type *element = type;
    while (element->kind == TYPE_ARRAY) {
        element = element->element;
    }
    IrProgram *program = &emitter->program_builder->program;
    Text key = text_from(string_format(emitter->arena, "%s %d %d %d %d", name, element->base,
                                       element->rows, element->columns, type->scalar_count));
    int *index = map_get(&emitter->program_builder->uniforms, key);
    if (!index) {
        index = ARENA_NEW(emitter->arena, int);
        *index = ir_add_uniform(emitter->arena, program,
                                (IrUniform){name, base_get_ir_type(type->base), element->rows,
                                            element->columns,
                                            type->scalar_count / element->scalar_count});
        map_put(emitter->arena, &emitter->program_builder->uniforms, key, index);
    }
    if (program->uniform_words > LIMIT_UNIFORM_SCALARS) {
        emitter_error(emitter, "limit", "the uniforms that are read hold more than %d numbers",
                      LIMIT_UNIFORM_SCALARS);
    }
    return *index;
}

static Storage *create_uniform_storage(Emitter *emitter, const char *name, const Type *type) {
    Storage *storage = allocate_storage(emitter, STORAGE_UNIFORM, type);
    storage->index = add_uniform(emitter, name, type);
    return storage;
}

static void read_uniform(Emitter *emitter, const char *name, const Type *type, IrValue *values) {
    Arena *arena = emitter->arena;
    if (!emitter_charge_work(emitter, text_from(name).length)) {
        return;
    }
    if (is_numeric_or_array(type)) {
        const IrValue *read =
            lvalue_load(emitter, lvalue_from_storage(create_uniform_storage(emitter, name, type)));
        for (int i = 0; i < type->scalar_count; i++) {
            values[i] = read[i];
        }
    } else if (type->kind == TYPE_ARRAY) {
        for (int i = 0; i < type->length; i++) {
            read_uniform(emitter, string_format(arena, "%s[%d]", name, i), type->element,
                         values + i * type->element->scalar_count);
        }
    } else if (type->kind == TYPE_STRUCT) {
        for (int i = 0; i < type->members.count; i++) {
            const Member *member = type->members.items[i];
            read_uniform(emitter,
                         string_format(arena, "%s.%.*s", name, TEXT_ARGS(member->name->text)),
                         member->type, values + member->offset);
        }
    } else {
        values[0] = emit_handle(emitter, (ResourceHandle){name, .count = 1});
    }
}

const IrValue *emit_uniform(Emitter *emitter, const char *name, const Type *type) {
    IrValue *values = emit_zeros(emitter, type);
    read_uniform(emitter, name, type, values);
    return values;
}

// Globals get their storage before the entry function begins. The other variables that can be
// without storage are constants that the evaluator meets, and those of a case that was skipped.
Storage *storage_get(Emitter *emitter, Variable *variable) {
    if (variable->storage && variable->storage->emitter == emitter) {
        return variable->storage;
    }
    if (variable->kind == VARIABLE_UNIFORM) {
        const char *name = text_copy(emitter->arena, variable->name->text);
        if (is_numeric_or_array(variable->type) && !variable->is_assigned) {
            variable->storage = create_uniform_storage(emitter, name, variable->type);
            return variable->storage;
        }
        return storage_bind(emitter, variable, emit_uniform(emitter, name, variable->type));
    }
    bool has_value = variable->value &&
                     (variable->kind == VARIABLE_STATIC || emitter == emitter->unit->evaluator);
    return storage_bind(emitter, variable,
                        has_value ? emit_expression(emitter, variable->value) : nullptr);
}
