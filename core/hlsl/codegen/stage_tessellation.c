// The hull and domain stages. The hull stage inlines its entry function once for each output
// control point, and then the patch constant function. The domain stage reads what that has
// emitted.
#include "base/limits.h"
#include "hlsl/codegen/stage.h"

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, nullptr})

typedef enum {
    OUTPUT_POINT,
    OUTPUT_LINE,
    OUTPUT_CLOCKWISE,
    OUTPUT_COUNTERCLOCKWISE
} OutputTopology;

// Patch constants have semantics of their own, which may repeat those of the control points.
#define PATCH_SEMANTIC(name) "PATCH " name

static void mark_as_patch_constant(Arena *arena, SignatureElement *element) {
    element->name = string_format(arena, PATCH_SEMANTIC("%s"), element->name);
}

static const Variable *find_patch(const Function *function, StageType kind) {
    for (int i = 0; i < function->parameters.count; i++) {
        if (function->parameters.items[i]->type->stage_type == kind) {
            return function->parameters.items[i];
        }
    }
    return nullptr;
}

// Reports every patch parameter whose length differs from that of its kind of patch.
static void check_patch_lengths(const StageCompiler *compiler, int input_count, int output_count) {
    for (int i = 0; i < compiler->function->parameters.count; i++) {
        const Variable *parameter = compiler->function->parameters.items[i];
        const Type *type = parameter->type;
        int expected = type->stage_type == STAGE_TYPE_OUTPUT_PATCH ? output_count : input_count;
        if (parameter_is_per_vertex(parameter) && type->length != expected) {
            unit_error(compiler->unit, parameter->name->pos, "stage-signature",
                       "'%.*s' has %d control points, but the hull function's patch has %d",
                       TEXT_ARGS(parameter->name->text), type->length, expected);
        }
    }
}

// The hull stage

static IrDomain read_domain(StageCompiler *compiler) {
    return (IrDomain)stage_require_choice(compiler, ENTRY_DOMAIN,
                                          CHOICES("tri", "quad", "isoline"));
}

static void read_attributes(StageCompiler *compiler, IrTessellation *mode) {
    mode->domain = read_domain(compiler);
    // The tessellator treats "pow2" as "integer": rounding the factors is left to the shader.
    int partitioning =
        stage_require_choice(compiler, ENTRY_PARTITIONING,
                             CHOICES("integer", "fractional_odd", "fractional_even", "pow2"));
    mode->partitioning = (IrPartitioning)(partitioning % 3);
    int topology = stage_require_choice(compiler, ENTRY_OUTPUT_TOPOLOGY,
                                        CHOICES("point", "line", "triangle_cw", "triangle_ccw"));
    mode->corner_count = MIN(topology, OUTPUT_CLOCKWISE) + 1;
    mode->is_counterclockwise = topology == OUTPUT_COUNTERCLOCKWISE;
    mode->output_point_count =
        stage_require_count(compiler, ENTRY_OUTPUT_CONTROL_POINTS, LIMIT_CONTROL_POINTS);
    if (topology != OUTPUT_POINT && !hlsl_has_errors(compiler->unit) &&
        (topology == OUTPUT_LINE) != (mode->domain == IR_DOMAIN_ISOLINE)) {
        unit_error(compiler->unit,
                   stage_find_attribute(compiler, ENTRY_OUTPUT_TOPOLOGY)->token->pos, "attribute",
                   "the domain \"isoline\" outputs lines or points, and the others output "
                   "triangles or points");
    }
}

static void check_factors(StageCompiler *patch, const char *semantic, int expected) {
    const SignatureElements *outputs = &patch->signature.outputs;
    if ((expected && !signature_find_element(outputs, semantic, expected - 1)) ||
        signature_find_element(outputs, semantic, expected)) {
        const Token *name = patch->function->name;
        unit_error(patch->unit, name->pos, "stage-signature",
                   "for this domain, '%.*s' must output an array of %d floats as %s",
                   TEXT_ARGS(name->text), expected, semantic);
    }
}

// A hull function without outputs passes its input patch through, if the lengths are equal. Returns
// that parameter, or null.
static const Variable *find_passed_patch(const StageCompiler *hull) {
    const Variable *patch = find_patch(hull->function, STAGE_TYPE_INPUT_PATCH);
    bool passes = patch && hull->function->result->kind == TYPE_VOID &&
                  patch->type->length == hull->program->tessellation.output_point_count;
    for (int i = 0; i < hull->function->parameters.count; i++) {
        passes &= !(hull->function->parameters.items[i]->modifiers & MODIFIER_OUT);
    }
    return passes ? patch : nullptr;
}

static void copy_inputs_to_outputs(StageCompiler *hull, const Variable *patch) {
    for (int i = 0; i < hull->signature.inputs.count; i++) {
        SignatureElement element = hull->signature.inputs.items[i];
        if (hull->function->parameters.items[element.parameter] == patch) {
            element.parameter = -1;
            ARRAY_PUSH(hull->unit->arena, &hull->signature.outputs, element);
        }
    }
}

static void check_patch_function(StageCompiler *hull, StageCompiler *patch) {
    IrTessellation *mode = &hull->program->tessellation;
    const Variable *input = find_patch(hull->function, STAGE_TYPE_INPUT_PATCH);
    input = input ? input : find_patch(patch->function, STAGE_TYPE_INPUT_PATCH);
    mode->input_point_count = input ? input->type->length : 3;
    check_patch_lengths(hull, mode->input_point_count, mode->input_point_count);
    check_patch_lengths(patch, mode->input_point_count, mode->output_point_count);

    const Variable *passed = find_passed_patch(hull);
    if (passed) {
        copy_inputs_to_outputs(hull, passed);
    }
    const Type *control_point = passed ? passed->type->element : hull->function->result;
    const Variable *output = find_patch(patch->function, STAGE_TYPE_OUTPUT_PATCH);
    if (output && !type_equal(output->type->element, control_point)) {
        unit_error(hull->unit, output->name->pos, "stage-signature",
                   "the control points of '%.*s' must have the type that '%.*s' returns",
                   TEXT_ARGS(output->name->text), TEXT_ARGS(hull->function->name->text));
    }
    static const int EDGE_COUNTS[] = {3, 4, 2}; // by IrDomain
    check_factors(patch, "SV_TESSFACTOR", EDGE_COUNTS[mode->domain]);
    check_factors(patch, "SV_INSIDETESSFACTOR", EDGE_COUNTS[mode->domain] - 2);
}

static void check_hull_signature(StageCompiler *compiler) {
    read_attributes(compiler, &compiler->program->tessellation);
    const EntryAttribute *name = stage_require_attribute(compiler, ENTRY_PATCH_FUNCTION);
    if (hlsl_has_errors(compiler->unit)) {
        return;
    }
    StageCompiler *patch = ARENA_NEW(compiler->unit->arena, StageCompiler);
    *patch = (StageCompiler){compiler->description, compiler->options, compiler->unit,
                             compiler->program, .hull = compiler};
    compiler->patch = patch;
    stage_resolve_entry(patch, (HlslEntry){name->string, name->token->pos});
    if (!hlsl_has_errors(compiler->unit)) {
        check_patch_function(compiler, patch);
    }
}

// The patch constant function shares the hull function's inputs, where it has the same semantics.
static SignatureElement *share_input(StageCompiler *hull, const SignatureElement *element) {
    SignatureElements *inputs = &hull->signature.inputs;
    for (SignatureElement *input = inputs->items; input < inputs->items + inputs->count; input++) {
        if (input->vertex_count && input->semantic_index == element->semantic_index &&
            input->count == element->count && input->base == element->base &&
            string_equals(input->name, element->name)) {
            return input;
        }
    }
    ARRAY_PUSH(hull->unit->arena, inputs, *element);
    return &inputs->items[inputs->count - 1];
}

static IrValue read_hull_input(StageCompiler *compiler, SignatureElement *element, int component) {
    StageCompiler *hull = compiler->hull;
    if (!element->vertex_count && string_equals(element->name, "SV_OUTPUTCONTROLPOINTID")) {
        IrValue id = ir_const_int(compiler->emitter->builder, compiler->control_point);
        return emit_scalar_conversion(compiler->emitter, id, BASE_UINT, element->base);
    }
    if (!hull || !element->vertex_count) {
        return stage_read_primitive_input(compiler, element, component);
    }
    const Type *patch = compiler->function->parameters.items[element->parameter]->type;
    if (patch->stage_type == STAGE_TYPE_OUTPUT_PATCH) {
        const IrValue *control_point = hull->control_points[compiler->input_vertex];
        return control_point[element->first + component * element->stride];
    }
    hull->input_vertex = compiler->input_vertex;
    return stage_read_varying(hull, share_input(hull, element), component);
}

static void emit_hull_vertex(StageCompiler *compiler, int index) {
    IrBuilder *builder = compiler->emitter->builder;
    stage_write_varyings(compiler);
    ir_emit(builder, IR_EMIT_VERTEX, IR_VOID, 0, ir_const_int(builder, index),
            ir_const_int(builder, 0), 0);
}

static void emit_control_points(StageCompiler *compiler) {
    int count = compiler->program->tessellation.output_point_count;
    compiler->control_points = ARENA_ARRAY(compiler->unit->arena, const IrValue *, count);
    const Variable *passed = find_passed_patch(compiler);
    for (int i = 0; i < count; i++) {
        compiler->control_point = i;
        stage_emit_entry_call(compiler);
        if (compiler->emitter->has_failed) {
            return;
        }
        if (passed) {
            compiler->result =
                lvalue_load(compiler->emitter, lvalue_from_storage(passed->storage)) +
                i * passed->type->element->scalar_count;
        }
        compiler->control_points[i] = compiler->result;
        emit_hull_vertex(compiler, i);
    }
}

// [maxtessfactor] limits the factors. The comparison keeps a NaN, which culls the patch.
static void write_factors(StageCompiler *patch, const char *semantic, int first_slot, int count) {
    IrBuilder *builder = patch->emitter->builder;
    const EntryAttribute *maximum = stage_find_attribute(patch->hull, ENTRY_MAX_FACTOR);
    for (int i = 0; i < count; i++) {
        SignatureElement *element = signature_find_element(&patch->signature.outputs, semantic, i);
        IrValue factor =
            element ? stage_read_output(patch, element, 0, BASE_FLOAT) : ir_const_float(builder, 0);
        if (maximum) {
            IrValue limit = ir_const_float(builder, maximum->number);
            factor = ir_emit_select(builder, ir_emit_binary(builder, IR_FLT, limit, factor), limit,
                                    factor);
        }
        ir_emit(builder, IR_STREAM_OUTPUT, IR_VOID, (uint32_t)(first_slot + i), factor, 0, 0);
    }
}

static void emit_patch_constants(StageCompiler *hull) {
    StageCompiler *patch = hull->patch;
    patch->emitter = hull->emitter;
    patch->output_varying_count = hull->output_varying_count;
    stage_emit_entry_call(patch);
    if (hull->emitter->has_failed) {
        return;
    }
    write_factors(patch, "SV_TESSFACTOR", IR_HULL_OUT_EDGE_FACTORS, 4);
    write_factors(patch, "SV_INSIDETESSFACTOR", IR_HULL_OUT_INSIDE_FACTORS, 2);
    emit_hull_vertex(patch, hull->program->tessellation.output_point_count);
    for (int i = 0; i < patch->signature.outputs.count; i++) {
        mark_as_patch_constant(hull->unit->arena, &patch->signature.outputs.items[i]);
        ARRAY_PUSH(hull->unit->arena, &hull->signature.outputs, patch->signature.outputs.items[i]);
    }
}

const StageDescription hull_stage = {
    .kind = IR_STAGE_HULL,
    .macro = "SHADER_STAGE_HULL",
    .check_signature = check_hull_signature,
    .read_input = read_hull_input,
    .emit_body = emit_control_points,
    .write_outputs = emit_patch_constants,
};

// The domain stage

static bool is_patch_constant(const SignatureElement *element) {
    return !element->vertex_count && !string_equals(element->name, "SV_DOMAINLOCATION") &&
           !string_equals(element->name, "SV_PRIMITIVEID");
}

static void check_domain_signature(StageCompiler *compiler) {
    const IrTessellation *mode = &compiler->program->tessellation;
    if (hlsl_has_errors(compiler->unit)) {
        return; // `mode` may be incomplete
    }
    if (read_domain(compiler) != mode->domain && !hlsl_has_errors(compiler->unit)) {
        unit_error(compiler->unit, stage_find_attribute(compiler, ENTRY_DOMAIN)->token->pos,
                   "attribute", "the hull and domain functions must have the same [domain]");
    }
    check_patch_lengths(compiler, mode->output_point_count, mode->output_point_count);
    stage_require_position(compiler);
    for (int i = 0; i < compiler->signature.inputs.count; i++) {
        if (is_patch_constant(&compiler->signature.inputs.items[i])) {
            mark_as_patch_constant(compiler->unit->arena, &compiler->signature.inputs.items[i]);
        }
    }
}

static IrValue read_domain_input(StageCompiler *compiler, SignatureElement *element,
                                 int component) {
    if (is_patch_constant(element)) {
        compiler->input_vertex = compiler->program->tessellation.output_point_count;
        return stage_read_varying(compiler, element, component);
    }
    if (!element->vertex_count && string_equals(element->name, "SV_DOMAINLOCATION") &&
        component < 3) {
        IrValue location = stage_read_slot(compiler, element, component,
                                           IR_PRIMITIVE_LOCATION + component, BASE_FLOAT);
        return emit_scalar_conversion(compiler->emitter, location, BASE_FLOAT, element->base);
    }
    return stage_read_primitive_input(compiler, element, component);
}

static void write_domain_outputs(StageCompiler *compiler) {
    stage_write_vertex(compiler);
}

const StageDescription domain_stage = {
    .kind = IR_STAGE_DOMAIN,
    .macro = "SHADER_STAGE_DOMAIN",
    .check_signature = check_domain_signature,
    .read_input = read_domain_input,
    .emit_body = stage_emit_entry_call,
    .write_outputs = write_domain_outputs,
};
