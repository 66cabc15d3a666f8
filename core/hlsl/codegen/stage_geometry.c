// The geometry stage: reads the vertices of one primitive, and emits a vertex at each Append().
#include "base/limits.h"
#include "hlsl/codegen/stage.h"

// Direct3D 11's limit on [maxvertexcount] times the scalars of a vertex.
constexpr int MAX_OUTPUT_SCALARS = 1024;

// Returns how many vertices the primitive keyword among `modifiers` implies, or 0.
static int count_primitive_vertices(int modifiers) {
    static const int COUNTS[] = {1, 2, 3, 4, 6};
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        if (modifiers & MODIFIER_POINT << i) {
            return COUNTS[i];
        }
    }
    return 0;
}

static void check_input_primitive(StageCompiler *compiler, IrGeometry *geometry) {
    const Function *function = compiler->function;
    for (int i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        int count = count_primitive_vertices(parameter->modifiers);
        geometry->input_vertex_count = count ? count : geometry->input_vertex_count;
        if (parameter->type->stage_type >= STAGE_TYPE_INPUT_PATCH) {
            unit_error(compiler->unit, parameter->name->pos, "unsupported",
                       "a patch as the input of a geometry function is not supported");
            return;
        }
        if (count && (parameter->type->kind != TYPE_ARRAY || parameter->type->length != count)) {
            unit_error(compiler->unit, parameter->name->pos, "stage-signature",
                       "'%.*s' must be an array of length %d, to match its primitive type",
                       TEXT_ARGS(parameter->name->text), count);
        }
    }
    for (int i = 0; i < compiler->signature.inputs.count; i++) {
        const SignatureElement *element = &compiler->signature.inputs.items[i];
        if (element->vertex_count > geometry->input_vertex_count) {
            geometry->input_vertex_count = 0;
        }
    }
    if (!geometry->input_vertex_count) {
        unit_error(compiler->unit, function->name->pos, "stage-signature",
                   "'%.*s' needs one input primitive, such as 'triangle v2g input[3]'",
                   TEXT_ARGS(function->name->text));
    }
}

static void check_output_stream(StageCompiler *compiler, IrGeometry *geometry) {
    const Function *function = compiler->function;
    const Token *name = function->name;
    for (int i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        if (type_is_stream(parameter->type) && compiler->stream) {
            unit_error(compiler->unit, parameter->name->pos, "unsupported",
                       "several output streams are not supported");
        } else if (type_is_stream(parameter->type)) {
            compiler->stream = parameter->type;
            if (!(parameter->modifiers & MODIFIER_IN) || !(parameter->modifiers & MODIFIER_OUT)) {
                unit_reject(compiler->unit, parameter->name->pos, "stage-signature",
                            "the stream '%.*s' must be 'inout'", TEXT_ARGS(parameter->name->text));
            }
        }
    }
    if (function->result->kind != TYPE_VOID) {
        unit_error(compiler->unit, name->pos, "stage-signature",
                   "'%.*s' must return void, and take a stream such as 'inout "
                   "TriangleStream<g2f> stream'",
                   TEXT_ARGS(name->text));
    }
    // A function without a stream is valid, and draws nothing.
    geometry->output_corner_count = compiler->stream ? compiler->stream->stage_type : 3;
    if (!compiler->stream) {
        return;
    }
    stage_require_position(compiler);
    if (geometry->max_vertex_count * compiler->stream->element->scalar_count > MAX_OUTPUT_SCALARS) {
        unit_reject(compiler->unit, name->pos, "stage-signature",
                    "[maxvertexcount(%d)] of vertices with %d numbers exceeds the %d numbers that "
                    "Direct3D 11 allows; lower it, or shrink the vertex",
                    geometry->max_vertex_count, compiler->stream->element->scalar_count,
                    MAX_OUTPUT_SCALARS);
    }
}

static void check_signature(StageCompiler *compiler) {
    IrGeometry *geometry = &compiler->program->geometry;
    geometry->max_vertex_count =
        stage_require_count(compiler, ENTRY_MAX_VERTEX_COUNT, LIMIT_GEOMETRY_VERTICES);
    geometry->instance_count =
        stage_find_attribute(compiler, ENTRY_INSTANCE)
            ? stage_require_count(compiler, ENTRY_INSTANCE, LIMIT_GEOMETRY_INSTANCES)
            : 1;
    check_input_primitive(compiler, geometry);
    check_output_stream(compiler, geometry);
}

static IrValue read_input(StageCompiler *compiler, SignatureElement *element, int component) {
    if (!element->vertex_count && string_equals(element->name, "SV_GSINSTANCEID")) {
        return stage_read_id(compiler, element, component, IR_PRIMITIVE_INSTANCE);
    }
    return stage_read_primitive_input(compiler, element, component);
}

static void emit_body(StageCompiler *compiler) {
    IrBuilder *builder = compiler->emitter->builder;
    compiler->vertex_count_variable = ir_add_variable(builder, IR_INT);
    compiler->strip_length_variable = ir_add_variable(builder, IR_INT);
    ir_emit_store(builder, compiler->vertex_count_variable, ir_const_int(builder, 0));
    ir_emit_store(builder, compiler->strip_length_variable, ir_const_int(builder, 0));
    stage_emit_entry_call(compiler);
}

static void write_outputs(StageCompiler *compiler) {
    IrBuilder *builder = compiler->emitter->builder;
    ir_emit(builder, IR_OUTPUT, IR_VOID, IR_GEOMETRY_OUT_VERTEX_COUNT,
            ir_emit_load(builder, compiler->vertex_count_variable), 0, 0);
}

// Returns the value before the increment.
static IrValue emit_increment(IrBuilder *builder, int variable) {
    IrValue value = ir_emit_load(builder, variable);
    ir_emit_store(builder, variable,
                  ir_emit_binary(builder, IR_IADD, value, ir_const_int(builder, 1)));
    return value;
}

void emit_stream_method(Emitter *emitter, const Type *stream, const IrValue *vertex) {
    StageCompiler *compiler = emitter->compiler;
    IrBuilder *builder = emitter->builder;
    if (!compiler || compiler->stream != stream) {
        emitter_error(emitter, "wrong-stage",
                      "this stream is not the parameter of a geometry function");
    } else if (!vertex) {
        ir_emit_store(builder, compiler->strip_length_variable, ir_const_int(builder, 0));
    } else if (emitter_charge_work(emitter, stream->element->scalar_count)) {
        compiler->result = vertex;
        stage_write_vertex(compiler);
        IrValue index = emit_increment(builder, compiler->vertex_count_variable);
        ir_emit(builder, IR_EMIT_VERTEX, IR_VOID, 0, index,
                emit_increment(builder, compiler->strip_length_variable), 0);
    }
}

const StageDescription geometry_stage = {
    .kind = IR_STAGE_GEOMETRY,
    .macro = "SHADER_STAGE_GEOMETRY",
    .check_signature = check_signature,
    .read_input = read_input,
    .emit_body = emit_body,
    .write_outputs = write_outputs,
};
