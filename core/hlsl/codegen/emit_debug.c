// What the debugger needs: marks between statements, and a watch on every value that a source
// variable takes.
#include "hlsl/codegen/emit.h"

typedef struct {
    Arena *arena;
    const char **paths;
    bool *is_unsigned;
    int count;
} PathList;

static void list_number(PathList *list, const char *prefix, const Type *type, int scalar) {
    const char *path = prefix;
    if (type->kind == TYPE_VECTOR) {
        path = string_format(list->arena, "%s.%c", prefix, "xyzw"[scalar]);
    } else if (type->kind == TYPE_MATRIX) {
        path = string_format(list->arena, "%s[%d].%c", prefix, scalar / type->columns,
                             "xyzw"[scalar % type->columns]);
    }
    list->is_unsigned[list->count] = type->base == BASE_UINT;
    list->paths[list->count++] = path;
}

static void list_paths(PathList *list, const char *prefix, const Type *type) {
    if (type->scalar_count == 0) {
        return;
    }
    if (type->kind == TYPE_ARRAY) {
        for (int i = 0; i < type->length; i++) {
            list_paths(list, string_format(list->arena, "%s[%d]", prefix, i), type->element);
        }
    } else if (type->kind == TYPE_STRUCT) {
        for (int i = 0; i < type->members.count; i++) {
            const Member *member = type->members.items[i];
            list_paths(list,
                       string_format(list->arena, "%s.%.*s", prefix, TEXT_ARGS(member->name->text)),
                       member->type);
        }
    } else {
        for (int i = 0; i < type->scalar_count; i++) {
            list_number(list, prefix, type, i);
        }
    }
}

void emit_mark(Emitter *emitter, IrMarkKind kind, const Token *token) {
    if (!emitter->frame->is_marked) {
        return;
    }
    const Token *name = emitter->frame->function->name;
    IrProgram *program = &emitter->program_builder->program;
    IrMark mark = {kind, text_copy(emitter->arena, name->text), name->in_library,
                   emitter->newest_variable};
    ARRAY_PUSH(emitter->arena, &program->marks, mark);
    ir_set_pos(emitter->builder, token->pos);
    ir_emit(emitter->builder, IR_MARK, IR_VOID, (uint32_t)program->marks.count - 1, 0, 0, 0);
    ir_set_pos(emitter->builder, emitter->pos);
}

void emit_intrinsic_name(Emitter *emitter, Text name) {
    typeof(&emitter->program_builder->program.intrinsic_names) names =
        &emitter->program_builder->program.intrinsic_names;
    int index = 0;
    while (index < names->count && !text_equals_string(name, names->items[index])) {
        index++;
    }
    if (index == names->count) {
        ARRAY_PUSH(emitter->arena, names, text_copy(emitter->arena, name));
    }
    ir_set_intrinsic(emitter->builder, (uint16_t)(index + 1));
}

void emit_watch(Emitter *emitter, const Storage *storage, IrValue scalar, IrValue value) {
    if (value > 0) {
        ir_emit(emitter->builder, IR_WATCH, IR_VOID, (uint32_t)storage->debug_variable, value,
                scalar, 0);
    }
}

void emit_watch_start(Emitter *emitter, Storage *storage, Text name, SourcePos pos) {
    const Type *type = storage->type;
    if (!emitter->debug || type->base == BASE_OBJECT ||
        !emitter_charge_work(emitter, type->scalar_count)) {
        return;
    }
    Arena *arena = emitter->arena;
    PathList list = {arena, ARENA_ARRAY(arena, const char *, type->scalar_count),
                     ARENA_ARRAY(arena, bool, type->scalar_count)};
    list_paths(&list, "", type);
    IrDebugVariable variable = {
        .name = text_copy(arena, name),
        .type_name = type_get_name(arena, type),
        .pos = pos,
        .previous = emitter->newest_variable,
        .scalar_count = type->scalar_count,
        .scalar_paths = list.paths,
        .scalar_is_unsigned = list.is_unsigned,
    };
    IrProgram *program = &emitter->program_builder->program;
    storage->debug_variable = emitter->newest_variable = program->debug_variables.count;
    ARRAY_PUSH(arena, &program->debug_variables, variable);

    const IrValue *values = lvalue_load(emitter, lvalue_from_storage(storage));
    for (int i = 0; i < type->scalar_count; i++) {
        emit_watch(emitter, storage, ir_const_int(emitter->builder, i), values[i]);
    }
}
