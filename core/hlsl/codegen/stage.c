// The part of compiling an entry point that all stages share: read its inputs, inline it, write
// its outputs and record both signatures.
#include "hlsl/codegen/stage.h"

#include "hlsl/sema/stage_rules.h"

static void report_missing_entry(HlslUnit *unit, HlslEntry entry) {
    Suggestion suggestion = {.misspelled = text_from(entry.name)};
    for (int i = 0; i < unit->symbols.count; i++) {
        const Symbol *symbol = unit->symbols.items[i];
        if (symbol->function && !symbol->token->in_library) {
            suggestion_add_candidate(&suggestion, symbol->token->text);
        }
    }
    if (suggestion.best.length) {
        unit_error(unit, entry.pos, "unknown-entry",
                   "there is no function named '%s'; did you mean '%.*s'?", entry.name,
                   TEXT_ARGS(suggestion.best));
    } else {
        unit_error(unit, entry.pos, "unknown-entry", "there is no function named '%s'", entry.name);
    }
}

static void check_parameter_kinds(const StageCompiler *compiler) {
    IrStageKind kind = compiler->description->kind;
    bool reads_one_vertex = kind == IR_STAGE_VERTEX || kind == IR_STAGE_FRAGMENT;
    for (int i = 0; i < compiler->function->parameters.count; i++) {
        const Variable *parameter = compiler->function->parameters.items[i];
        if ((parameter_is_per_vertex(parameter) && reads_one_vertex) ||
            (type_is_stream(parameter->type) && kind != IR_STAGE_GEOMETRY)) {
            unit_error(compiler->unit, parameter->name->pos, "stage-signature",
                       "'%.*s' is a primitive, a patch or a stream, which this stage cannot take; "
                       "check which pragma names '%.*s'",
                       TEXT_ARGS(parameter->name->text), TEXT_ARGS(compiler->site.text));
        }
    }
}

void stage_resolve_entry(StageCompiler *compiler, HlslEntry entry) {
    HlslUnit *unit = compiler->unit;
    const Symbol *symbol = unit_find_global(unit, entry.name, SYMBOL_FUNCTION);
    if (!symbol) {
        report_missing_entry(unit, entry);
        return;
    }
    compiler->function = symbol->function;
    compiler->site = (Token){.text = text_from(entry.name), .pos = entry.pos};
    compiler->globals = analyze_call_graph(unit, compiler->function, &compiler->site);
    check_parameter_kinds(compiler);
    compiler->signature = build_signature(unit, compiler->function);
}

IrValue stage_emit_default(StageCompiler *compiler, int component) {
    return ir_const_float(compiler->emitter->builder, component == 3 ? 1 : 0);
}

IrValue stage_read_slot(StageCompiler *compiler, SignatureElement *element, int component, int slot,
                        Base base) {
    element->slots[component] = slot;
    bool is_varying = slot >= ir_stage_info[compiler->description->kind].first_input_varying;
    return ir_emit(compiler->emitter->builder, IR_INPUT, base_get_ir_type(base),
                   ir_encode_input(slot, is_varying ? compiler->input_vertex : 0), 0, 0, 0);
}

IrValue stage_read_id(StageCompiler *compiler, SignatureElement *element, int component, int slot) {
    IrValue id = stage_read_slot(compiler, element, component, slot, BASE_UINT);
    return emit_scalar_conversion(compiler->emitter, id, BASE_UINT, element->base);
}

// A bool passes between stages as an int.
static Base get_varying_base(const SignatureElement *element) {
    return MAX(element->base, BASE_INT);
}

IrValue stage_read_varying(StageCompiler *compiler, SignatureElement *element, int component) {
    int slot = element->slots[component];
    if (slot == IR_NO_SLOT) {
        slot = ir_stage_info[compiler->description->kind].first_input_varying +
               compiler->input_varying_count++;
    }
    Base base = get_varying_base(element);
    IrValue value = stage_read_slot(compiler, element, component, slot, base);
    return emit_scalar_conversion(compiler->emitter, value, base, element->base);
}

IrValue stage_read_primitive_input(StageCompiler *compiler, SignatureElement *element,
                                   int component) {
    if (element->vertex_count) {
        return stage_read_varying(compiler, element, component);
    }
    if (string_equals(element->name, "SV_PRIMITIVEID")) {
        return stage_read_id(compiler, element, component, IR_PRIMITIVE_ID);
    }
    emitter_error(compiler->emitter, "semantic",
                  "'%.*s' is not an input of this stage; a vertex's values belong in its patch or "
                  "its input primitive",
                  TEXT_ARGS(element->token->text));
    return emit_zero(compiler->emitter, element->base);
}

static IrValue load_output(StageCompiler *compiler, const SignatureElement *element,
                           int component) {
    int scalar = element->first + component * element->stride;
    if (element->parameter < 0) {
        return compiler->result[scalar];
    }
    LValue whole =
        lvalue_from_storage(compiler->function->parameters.items[element->parameter]->storage);
    const Type *type = type_get_scalar(&compiler->unit->types, element->base);
    return lvalue_load(compiler->emitter, lvalue_select_member(whole, type, scalar))[0];
}

IrValue stage_read_output(StageCompiler *compiler, const SignatureElement *element, int component,
                          Base base) {
    IrValue value = load_output(compiler, element, component);
    check_output_is_initialized(compiler->emitter, element, value);
    return emit_scalar_conversion(compiler->emitter, value, element->base, base);
}

IrValue stage_write_slot(StageCompiler *compiler, SignatureElement *element, int component,
                         int slot, Base base) {
    IrValue value = stage_emit_default(compiler, component);
    if (element && component < element->count) {
        element->slots[component] = slot;
        value = stage_read_output(compiler, element, component, base);
    }
    bool is_stream = ir_stage_info[compiler->description->kind].emits_vertices;
    ir_emit(compiler->emitter->builder, is_stream ? IR_STREAM_OUTPUT : IR_OUTPUT, IR_VOID,
            (uint32_t)slot, value, 0, 0);
    return value;
}

IrValue stage_write_float4(StageCompiler *compiler, SignatureElement *element, int first_slot) {
    IrValue last = 0;
    for (int component = 0; component < 4; component++) {
        last = stage_write_slot(compiler, element, component, first_slot + component, BASE_FLOAT);
    }
    return last;
}

void stage_write_varyings(StageCompiler *compiler) {
    int first = ir_stage_info[compiler->description->kind].first_output_varying;
    for (int i = 0; i < compiler->signature.outputs.count; i++) {
        SignatureElement *element = &compiler->signature.outputs.items[i];
        for (int component = 0; component < element->count; component++) {
            int slot = element->slots[component];
            slot = slot == IR_NO_SLOT ? first + compiler->output_varying_count++ : slot;
            if (slot >= first) {
                stage_write_slot(compiler, element, component, slot, get_varying_base(element));
            }
        }
    }
}

// A function without outputs is valid, and draws nothing.
void stage_require_position(StageCompiler *compiler) {
    const Token *name = compiler->function->name;
    if (compiler->is_rasterized && compiler->signature.outputs.count &&
        !signature_find_element(&compiler->signature.outputs, "SV_POSITION", 0)) {
        unit_error(compiler->unit, name->in_library ? compiler->site.pos : name->pos, "semantic",
                   "'%.*s' must output a position, with the semantic SV_POSITION",
                   TEXT_ARGS(name->text));
    }
}

IrValue stage_write_vertex(StageCompiler *compiler) {
    IrValue w = 0;
    if (compiler->is_rasterized) {
        SignatureElement *position =
            signature_find_element(&compiler->signature.outputs, "SV_POSITION", 0);
        w = stage_write_float4(compiler, position, IR_VERTEX_OUT_POSITION);
    }
    stage_write_varyings(compiler);
    return w;
}

// The hull stage has several entry calls, and each starts with the globals' initial values.
static void emit_globals(Emitter *emitter, Variables globals) {
    for (int i = 0; i < globals.count; i++) {
        Variable *global = globals.items[i];
        emitter_set_location(emitter, global->name);
        global->storage = nullptr;
        Storage *storage = storage_get(emitter, global);
        if (global->is_watched) {
            emit_watch_start(emitter, storage, global->name->text, global->name->pos);
        }
        emitter->newest_global = emitter->newest_variable;
    }
}

// Stores the element's scalars, for each vertex, in the parameter's `values`.
static void read_element(StageCompiler *compiler, SignatureElement *element, IrValue *values) {
    emitter_set_location(compiler->emitter, element->token);
    for (int vertex = 0; vertex < MAX(element->vertex_count, 1); vertex++) {
        IrValue *first = values + element->first + vertex * element->vertex_stride;
        for (int component = 0; component < element->count; component++) {
            compiler->input_vertex = vertex;
            first[component * element->stride] =
                compiler->description->read_input(compiler, element, component);
        }
    }
}

static const IrValue *emit_entry_argument(StageCompiler *compiler, int index) {
    Emitter *emitter = compiler->emitter;
    const Variable *parameter = compiler->function->parameters.items[index];
    if (parameter_is_uniform(parameter)) {
        const char *name = text_copy(emitter->arena, parameter->name->text);
        return emit_uniform(emitter, name, parameter->type);
    }
    IrValue *values = emit_zeros(emitter, parameter->type);
    for (int i = 0; i < compiler->signature.inputs.count; i++) {
        SignatureElement *element = &compiler->signature.inputs.items[i];
        if (element->parameter == index) {
            read_element(compiler, element, values);
        }
    }
    return values;
}

void stage_emit_entry_call(StageCompiler *compiler) {
    Emitter *emitter = compiler->emitter;
    emit_globals(emitter, compiler->globals);
    const Function *function = compiler->function;
    const IrValue **arguments =
        ARENA_ARRAY(emitter->arena, const IrValue *, function->parameters.count);
    for (int i = 0; i < function->parameters.count && !emitter->has_failed; i++) {
        arguments[i] = emit_entry_argument(compiler, i);
    }
    if (!emitter->has_failed) {
        const Token *call = function->name->in_library ? &compiler->site : function->name;
        compiler->result = emit_inlined(emitter, function, call, arguments);
        emitter_set_location(emitter, function->close_brace);
    }
}

static IrInterpolation get_interpolation(const SignatureElement *element) {
    if (!base_is_float(element->base) || (element->modifiers & MODIFIER_FLAT)) {
        return IR_INTERPOLATE_FLAT;
    }
    return element->modifiers & MODIFIER_NO_PERSPECTIVE ? IR_INTERPOLATE_SCREEN
                                                        : IR_INTERPOLATE_PERSPECTIVE;
}

static IrSignature lower_signature(Arena *arena, const SignatureElements *elements) {
    IrSignature signature = {};
    for (int i = 0; i < elements->count; i++) {
        const SignatureElement *element = &elements->items[i];
        const int *slots = element->slots;
        ARRAY_PUSH(arena, &signature,
                   (IrSignatureElement){
                       .semantic = element->name,
                       .semantic_index = element->semantic_index,
                       .type = base_get_ir_type(get_varying_base(element)),
                       .is_unsigned = element->base == BASE_UINT,
                       .interpolation = get_interpolation(element),
                       .component_count = element->count,
                       .slots = {slots[0], slots[1], slots[2], slots[3]},
                   });
    }
    return signature;
}

void stage_emit(StageCompiler *compiler, ProgramBuilder *program_builder) {
    const StageDescription *description = compiler->description;
    Emitter *emitter = emitter_create(compiler->unit, program_builder, description,
                                      compiler->options->debug && description->is_debugged);
    compiler->emitter = emitter;
    emitter->site = &compiler->site;
    emitter->compiler = compiler;
    description->emit_body(compiler);
    if (!emitter->has_failed) {
        description->write_outputs(compiler);
    }
    if (!emitter->has_failed) {
        check_stage_rules(compiler);
    }
    IrStage *stage = &program_builder->program.stages[description->kind];
    stage->inputs = lower_signature(emitter->arena, &compiler->signature.inputs);
    stage->outputs = lower_signature(emitter->arena, &compiler->signature.outputs);
}
