// The two shaders around the IR's functions: their declarations, how varyings are packed, and the
// change from Direct3D's conventions to GL's.
#include "gl/glsl.h"

#include "gl/glsl_writer.h"

// Varyings

static bool is_flat(const IrProgram *program, int varying) {
    return program->varyings.items[varying].interpolation == IR_INTERPOLATE_FLAT;
}

static int count_varyings(const IrProgram *program, bool flat, int before) {
    int count = 0;
    for (int i = 0; i < before; i++) {
        count += is_flat(program, i) == flat;
    }
    return count;
}

// GL counts varyings in vectors, so scalars are packed four to one. Flat ones are passed as
// ints.
static const char *format_varying(const GlslWriter *writer, int varying) {
    const IrProgram *program = writer->program;
    bool flat = is_flat(program, varying);
    int component = count_varyings(program, flat, varying);
    const char *name =
        string_format(writer->arena, "%s%d", flat ? "flat" : "smooth", component / 4);
    bool is_alone = component % 4 == 0 &&
                    component + 1 == count_varyings(program, flat, program->varyings.count);
    return is_alone ? name : string_format(writer->arena, "%s.%c", name, "xyzw"[component % 4]);
}

// The prefixes of the expressions that encode a vertex output and decode a fragment input.
typedef struct {
    const char *to_vertex_output;
    const char *from_fragment_input;
} VaryingEncoding;

static VaryingEncoding get_varying_encoding(IrVarying varying) {
    if (varying.interpolation == IR_INTERPOLATE_SCREEN) {
        // Perspective correction divides by w and multiplies back, and these two undo it.
        return (VaryingEncoding){"(clip.w * ", "(gl_FragCoord.w * "};
    }
    if (varying.interpolation == IR_INTERPOLATE_FLAT && varying.type == IR_FLOAT) {
        return (VaryingEncoding){"floatBitsToInt(", "intBitsToFloat("};
    }
    return (VaryingEncoding){"(", "("};
}

static bool marks_vertex_loops(const GlslWriter *writer) {
    return writer->options.loops == GLSL_LOOPS_MARKED &&
           ir_uses_op(&writer->program->stages[IR_STAGE_VERTEX].function, IR_LOOP);
}

static void declare_varyings(const GlslWriter *writer, TextBuilder *text, const char *direction) {
    static const char *const smooth_types[] = {"float", "vec2", "vec3", "vec4"};
    static const char *const flat_types[] = {"int", "ivec2", "ivec3", "ivec4"};
    const IrProgram *program = writer->program;
    int flat = count_varyings(program, true, program->varyings.count);
    int smooth = program->varyings.count - flat;
    for (int i = 0; i < smooth; i += 4) {
        text_appendf(text, "%s %s smooth%d;\n", direction, smooth_types[MIN(smooth - i, 4) - 1],
                     i / 4);
    }
    for (int i = 0; i < flat; i += 4) {
        text_appendf(text, "flat %s %s flat%d;\n", direction, flat_types[MIN(flat - i, 4) - 1],
                     i / 4);
    }
    if (writer->options.clamps_depth) {
        text_appendf(text, "%s float clipZ;\n", direction);
    }
    if (marks_vertex_loops(writer)) {
        text_appendf(text, "%s float vertexLoopStopped;\n", direction);
    }
}

// Both stages

static bool reads_slot(const IrFunction *function, int slot) {
    static const IrOp reads[] = {IR_SAMPLE,      IR_SAMPLE_BIAS,    IR_SAMPLE_LOD,
                                 IR_SAMPLE_GRAD, IR_SAMPLE_COMPARE, IR_FETCH};
    for (int i = 0; i < COUNT_OF(reads); i++) {
        if (ir_uses_immediate(function, reads[i], (uint32_t)slot)) {
            return true;
        }
    }
    return false;
}

static void declare_uniforms(const GlslWriter *writer, TextBuilder *text) {
    static const char *const sampler_types[] = {
        [TEXTURE_2D] = "sampler2D",
        [TEXTURE_CUBE] = "samplerCube",
        [TEXTURE_3D] = "sampler3D",
        [TEXTURE_2D_ARRAY] = "sampler2DArray",
    };
    const UniformLayout *layout = writer->layout;
    if (layout->vector_count > 0) {
        text_appendf(text, "layout(std140) uniform Uniforms {\n");
        if (layout->float_vector_count > 0) {
            text_appendf(text, "    vec4 floats[%d];\n", layout->float_vector_count);
        }
        if (layout->vector_count > layout->float_vector_count) {
            text_appendf(text, "    ivec4 ints[%d];\n",
                         layout->vector_count - layout->float_vector_count);
        }
        text_appendf(text, "};\n");
    }
    for (int i = 0; i < writer->program->textures.count; i++) {
        const IrTextureSlot *slot = &writer->program->textures.items[i];
        if (reads_slot(writer->function, i)) {
            text_appendf(text, "uniform highp %s t%d;\n",
                         slot->compares ? "sampler2DShadow" : sampler_types[slot->shape], i);
        }
    }
}

static const char *assemble_source(const GlslWriter *writer, const TextBuilder *declarations) {
    TextBuilder text = {.arena = writer->arena};
    text_appendf(&text, "#version 300 es\nprecision highp float;\nprecision highp int;\n");
    declare_uniforms(writer, &text);
    text_append(&text, text_from(declarations->chars));
    glsl_write_helpers(writer, &text);
    text_appendf(&text, "void main() {\n%s}\n", writer->body.chars);
    return text.chars;
}

static const char *format_first_four_outputs(const GlslWriter *writer) {
    const char **outputs = writer->outputs;
    return string_format(writer->arena, "vec4(%s, %s, %s, %s)", outputs[0], outputs[1], outputs[2],
                         outputs[3]);
}

// The vertex stage

static void declare_attributes(GlslWriter *writer, TextBuilder *text) {
    writer->inputs = ARENA_ARRAY(writer->arena, const char *, IR_VERTEX_INSTANCE_ID + 1);
    writer->inputs[IR_VERTEX_ID] = "gl_VertexID";
    writer->inputs[IR_VERTEX_INSTANCE_ID] = "gl_InstanceID";
    for (int attribute = 0; attribute < IR_ATTRIBUTE_COUNT; attribute++) {
        text_appendf(text, "layout(location = %d) in vec4 attribute%d;\n", attribute, attribute);
    }
    for (uint32_t input = 0; input < IR_VERTEX_ID; input++) {
        writer->inputs[input] =
            string_format(writer->arena, "attribute%d.%c", (int)ir_get_input_attribute(input),
                          "xyzw"[ir_get_input_component(input)]);
    }
}

// SwiftShader interpolates between vertices as projected before clipping, which fails for one that
// has w near 0. Such a vertex is outside the frustum, and is moved slightly behind the eye.
static void write_clip_position(GlslWriter *writer) {
    glsl_write_line(writer, "vec4 clip = %s;", format_first_four_outputs(writer));
    glsl_write_line(writer, "float epsilon = 1e-5 * max(abs(clip.x), abs(clip.y));");
    glsl_write_line(writer, "clip.w = abs(clip.w) < min(epsilon, clip.z) ? -epsilon : clip.w;");
}

static void write_vertex_outputs(GlslWriter *writer) {
    write_clip_position(writer);
    if (writer->options.draws_points) {
        glsl_write_line(writer, "gl_PointSize = 1.0;");
    }
    if (writer->options.clamps_depth) {
        glsl_write_line(writer, "gl_Position = vec4(clip.x, -clip.y, 0.0, clip.w);");
        glsl_write_line(writer, "clipZ = clip.z;");
    } else {
        glsl_write_line(writer,
                        "gl_Position = vec4(clip.x, -clip.y, 2.0 * clip.z - clip.w, clip.w);");
    }
    for (int i = 0; i < writer->program->varyings.count; i++) {
        const char *value = writer->outputs[IR_VERTEX_OUT_VARYINGS + i];
        if (value) {
            glsl_write_line(
                writer, "%s = %s%s);", format_varying(writer, i),
                get_varying_encoding(writer->program->varyings.items[i]).to_vertex_output, value);
        }
    }
    if (marks_vertex_loops(writer)) {
        // The computed position may be off screen. Points on a circle form visible triangles.
        glsl_write_line(writer, "float angle = float(gl_VertexID);");
        glsl_write_line(
            writer, "if (loopBudget < 0) gl_Position = vec4(cos(angle), sin(angle), 0.0, 1.1);");
        glsl_write_line(writer, "vertexLoopStopped = loopBudget < 0 ? 1.0 : 0.0;");
    }
}

static const char *emit_vertex(GlslWriter *writer) {
    TextBuilder declarations = {.arena = writer->arena};
    declare_attributes(writer, &declarations);
    declare_varyings(writer, &declarations, "out");
    // A later pass of the same object must produce identical depths.
    text_appendf(&declarations, "invariant gl_Position;\n");
    writer->function = &writer->program->stages[IR_STAGE_VERTEX].function;
    writer->outputs = ARENA_ARRAY(writer->arena, const char *,
                                  IR_VERTEX_OUT_VARYINGS + writer->program->varyings.count);
    glsl_write_function(writer);
    write_vertex_outputs(writer);
    return assemble_source(writer, &declarations);
}

// The fragment stage

static void name_fragment_inputs(GlslWriter *writer) {
    const IrProgram *program = writer->program;
    const char **inputs =
        ARENA_ARRAY(writer->arena, const char *, IR_FRAGMENT_VARYINGS + program->varyings.count);
    inputs[IR_FRAGMENT_X] = "gl_FragCoord.x";
    inputs[IR_FRAGMENT_Y] = "gl_FragCoord.y";
    inputs[IR_FRAGMENT_Z] = writer->options.clamps_depth ? "clampedDepth" : "gl_FragCoord.z";
    inputs[IR_FRAGMENT_W] = "(1.0 / gl_FragCoord.w)";
    inputs[IR_FRAGMENT_IS_FRONT] = "gl_FrontFacing";
    for (int i = 0; i < program->varyings.count; i++) {
        inputs[IR_FRAGMENT_VARYINGS + i] =
            string_format(writer->arena, "%s%s)",
                          get_varying_encoding(program->varyings.items[i]).from_fragment_input,
                          format_varying(writer, i));
    }
    writer->inputs = inputs;
}

// GL's polygon offset does not apply to a depth that the shader writes.
static void write_clamped_depth(GlslWriter *writer) {
    int offset = writer->layout->depth_bias_offset;
    glsl_write_line(writer, "float depth = clipZ * gl_FragCoord.w;");
    glsl_write_line(writer, "float slope = max(abs(dFdx(depth)), abs(dFdy(depth)));");
    glsl_write_line(writer, "float clampedDepth = clamp(depth + slope * %s + %s, 0.0, 1.0);",
                    glsl_format_uniform_word(writer, offset),
                    glsl_format_uniform_word(writer, offset + 1));
}

static void write_loop_mark(GlslWriter *writer) {
    glsl_write_line(writer, "if (loopBudget >= 0%s) discard;",
                    marks_vertex_loops(writer) ? " && vertexLoopStopped == 0.0" : "");
    glsl_write_line(writer, "fragment = loopMark;");
}

static void write_fragment_outputs(GlslWriter *writer) {
    if (ir_uses_op(writer->function, IR_DISCARD)) {
        glsl_write_line(writer, "if (discarded) discard;");
    }
    glsl_write_line(writer, "fragment = %s;", format_first_four_outputs(writer));
    if (writer->options.loops == GLSL_LOOPS_GUARDED && ir_uses_op(writer->function, IR_LOOP)) {
        glsl_write_line(writer, "if (loopBudget < 0) fragment = vec4(1.0, 0.0, 1.0, 1.0);");
    }
    if (writer->outputs[IR_FRAGMENT_OUT_DEPTH]) {
        glsl_write_line(writer, "gl_FragDepth = clamp(%s, 0.0, 1.0);",
                        writer->outputs[IR_FRAGMENT_OUT_DEPTH]);
    } else if (writer->options.clamps_depth) {
        glsl_write_line(writer, "gl_FragDepth = clampedDepth;");
    }
}

static const char *emit_fragment(GlslWriter *writer) {
    TextBuilder declarations = {.arena = writer->arena};
    declare_varyings(writer, &declarations, "in");
    text_appendf(&declarations, "out vec4 fragment;\n");
    name_fragment_inputs(writer);
    writer->function = &writer->program->stages[IR_STAGE_FRAGMENT].function;
    writer->outputs = ARENA_ARRAY(writer->arena, const char *, IR_FRAGMENT_OUT_DEPTH + 1);
    if (writer->options.clamps_depth) {
        write_clamped_depth(writer);
    }
    glsl_write_function(writer);
    if (writer->options.loops == GLSL_LOOPS_MARKED) {
        text_appendf(&declarations, "uniform vec4 loopMark;\n");
        write_loop_mark(writer);
    } else {
        write_fragment_outputs(writer);
    }
    return assemble_source(writer, &declarations);
}

GlslSource glsl_emit(Arena *arena, const IrProgram *program, const UniformLayout *layout,
                     GlslOptions options) {
    GlslWriter vertex = {.arena = arena,
                         .program = program,
                         .layout = layout,
                         .options = options,
                         .body = {.arena = arena},
                         .indent = 1};
    GlslWriter fragment = vertex;
    return (GlslSource){emit_vertex(&vertex), emit_fragment(&fragment)};
}
