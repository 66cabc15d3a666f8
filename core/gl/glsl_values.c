// The GLSL expression for each IR value. Most operations are one operator or intrinsic; where GLSL
// leaves undefined what HLSL defines, a helper function implements it.
#include <assert.h>
#include <math.h>
#include <string.h>

#include "gl/glsl_writer.h"

// Drivers limit how deeply expressions nest.
enum { MAX_EXPRESSION_DEPTH = 8 };

typedef enum {
    HELPER_NONE,
    HELPER_MIN,
    HELPER_MAX,
    HELPER_LOG2,
    HELPER_EXP2,
    HELPER_IDIV,
    HELPER_IREM,
    HELPER_UDIV,
    HELPER_UREM,
    HELPER_TO_INT,
    HELPER_TO_UINT,
    HELPER_SIZES,
    HELPER_COUNT,
} Helper;

// Given a NaN, the min() and max() of GPUs return the other operand, and those built on x86's
// instructions return the second. Both are right as long as the second is a number.
static const char *const helper_sources[HELPER_COUNT] = {
    [HELPER_MIN] = "float hlslMin(float a, float b) { return min(a, isnan(b) ? a : b); }\n",
    [HELPER_MAX] = "float hlslMax(float a, float b) { return max(a, isnan(b) ? a : b); }\n",
    [HELPER_LOG2] = "float hlslLog2(float a) {\n"
                    "    float edge = uintBitsToFloat(a == 0.0 ? 0xff800000u : 0x7fc00000u);\n"
                    "    return mix(edge, log2(a), a > 0.0);\n"
                    "}\n",
    [HELPER_EXP2] = "float hlslExp2(float a) { return mix(exp2(a), a, isnan(a)); }\n",
    [HELPER_IDIV] = "int hlslDivide(int a, int b) {\n"
                    "    int size = int(uint(abs(a)) / max(uint(abs(b)), 1u));\n"
                    "    return b == 0 ? -1 : (a ^ b) < 0 ? -size : size;\n"
                    "}\n",
    [HELPER_IREM] = "int hlslRemainder(int a, int b) {\n"
                    "    int size = int(uint(abs(a)) % max(uint(abs(b)), 1u));\n"
                    "    return b == 0 ? -1 : a < 0 ? -size : size;\n"
                    "}\n",
    [HELPER_UDIV] = "int hlslDivideUnsigned(int a, int b) {\n"
                    "    return b == 0 ? -1 : int(uint(a) / max(uint(b), 1u));\n"
                    "}\n",
    [HELPER_UREM] = "int hlslRemainderUnsigned(int a, int b) {\n"
                    "    return b == 0 ? -1 : int(uint(a) % max(uint(b), 1u));\n"
                    "}\n",
    [HELPER_TO_INT] = "int hlslInt(float a) {\n"
                      "    int whole = int(isnan(a) ? 0.0 : max(a, -2147483648.0));\n"
                      "    return a >= 2147483648.0 ? 2147483647 : whole;\n"
                      "}\n",
    [HELPER_TO_UINT] = "int hlslUnsigned(float a) {\n"
                       "    int whole = int(uint(max(a, 0.0)));\n"
                       "    return a >= 4294967296.0 ? -1 : whole;\n"
                       "}\n",
    [HELPER_SIZES] = "ivec4 levelSize(ivec4 size, bool is3d, int level) {\n"
                     "    ivec3 halved = max(size.xyz >> max(min(level, size.w - 1), 0), 1);\n"
                     "    return ivec4(halved.xy, is3d ? halved.z : size.z, size.w);\n"
                     "}\n"
                     "bool hasTexel(ivec4 size, bool is3d, ivec3 at, int level) {\n"
                     "    uvec4 bounds = uvec4(levelSize(size, is3d, level));\n"
                     "    return all(lessThan(uvec4(at, level), bounds));\n"
                     "}\n",
};

// In a pattern, $0 to $2 are the operands and $t is the texture.
typedef struct {
    const char *pattern;
    Helper helper;
} OpPattern;

static const OpPattern op_patterns[IR_OP_COUNT] = {
    [IR_FADD] = {"($0 + $1)", HELPER_NONE},
    [IR_FSUB] = {"($0 - $1)", HELPER_NONE},
    [IR_FMUL] = {"($0 * $1)", HELPER_NONE},
    [IR_FDIV] = {"($0 / $1)", HELPER_NONE},
    [IR_FMIN] = {"hlslMin($0, $1)", HELPER_MIN},
    [IR_FMAX] = {"hlslMax($0, $1)", HELPER_MAX},
    [IR_SATURATE] = {"clamp($0, 0.0, 1.0)", HELPER_NONE},
    [IR_FNEG] = {"(-$0)", HELPER_NONE},
    [IR_FABS] = {"abs($0)", HELPER_NONE},
    [IR_SQRT] = {"sqrt($0)", HELPER_NONE},
    [IR_FLOOR] = {"floor($0)", HELPER_NONE},
    [IR_CEIL] = {"ceil($0)", HELPER_NONE},
    [IR_TRUNC] = {"trunc($0)", HELPER_NONE},
    [IR_ROUND] = {"roundEven($0)", HELPER_NONE},
    [IR_RSQRT] = {"inversesqrt($0)", HELPER_NONE},
    [IR_FRAC] = {"fract($0)", HELPER_NONE},
    [IR_SIN] = {"sin($0)", HELPER_NONE},
    [IR_COS] = {"cos($0)", HELPER_NONE},
    [IR_EXP2] = {"hlslExp2($0)", HELPER_EXP2},
    [IR_LOG2] = {"hlslLog2($0)", HELPER_LOG2},
    [IR_IADD] = {"($0 + $1)", HELPER_NONE},
    [IR_ISUB] = {"($0 - $1)", HELPER_NONE},
    [IR_IMUL] = {"($0 * $1)", HELPER_NONE},
    [IR_IDIV] = {"hlslDivide($0, $1)", HELPER_IDIV},
    [IR_IREM] = {"hlslRemainder($0, $1)", HELPER_IREM},
    [IR_UDIV] = {"hlslDivideUnsigned($0, $1)", HELPER_UDIV},
    [IR_UREM] = {"hlslRemainderUnsigned($0, $1)", HELPER_UREM},
    [IR_IMIN] = {"min($0, $1)", HELPER_NONE},
    [IR_IMAX] = {"max($0, $1)", HELPER_NONE},
    [IR_UMIN] = {"int(min(uint($0), uint($1)))", HELPER_NONE},
    [IR_UMAX] = {"int(max(uint($0), uint($1)))", HELPER_NONE},
    [IR_IAND] = {"($0 & $1)", HELPER_NONE},
    [IR_IOR] = {"($0 | $1)", HELPER_NONE},
    [IR_IXOR] = {"($0 ^ $1)", HELPER_NONE},
    [IR_SHL] = {"($0 << ($1 & 31))", HELPER_NONE},
    [IR_ISHR] = {"($0 >> ($1 & 31))", HELPER_NONE},
    [IR_USHR] = {"int(uint($0) >> ($1 & 31))", HELPER_NONE},
    [IR_FEQ] = {"($0 == $1)", HELPER_NONE},
    [IR_FNE] = {"($0 != $1)", HELPER_NONE},
    [IR_FLT] = {"($0 < $1)", HELPER_NONE},
    [IR_FLE] = {"($0 <= $1)", HELPER_NONE},
    [IR_IEQ] = {"($0 == $1)", HELPER_NONE},
    [IR_INE] = {"($0 != $1)", HELPER_NONE},
    [IR_ILT] = {"($0 < $1)", HELPER_NONE},
    [IR_ILE] = {"($0 <= $1)", HELPER_NONE},
    [IR_ULT] = {"(uint($0) < uint($1))", HELPER_NONE},
    [IR_ULE] = {"(uint($0) <= uint($1))", HELPER_NONE},
    [IR_AND] = {"($0 && $1)", HELPER_NONE},
    [IR_OR] = {"($0 || $1)", HELPER_NONE},
    [IR_XOR] = {"($0 != $1)", HELPER_NONE},
    [IR_NOT] = {"(!$0)", HELPER_NONE},
    [IR_SELECT] = {"($0 ? $1 : $2)", HELPER_NONE},
    [IR_INT_TO_FLOAT] = {"float($0)", HELPER_NONE},
    [IR_UINT_TO_FLOAT] = {"float(uint($0))", HELPER_NONE},
    [IR_FLOAT_TO_INT] = {"hlslInt($0)", HELPER_TO_INT},
    [IR_FLOAT_TO_UINT] = {"hlslUnsigned($0)", HELPER_TO_UINT},
    [IR_FLOAT_FROM_BITS] = {"intBitsToFloat($0)", HELPER_NONE},
    [IR_FLOAT_TO_BITS] = {"floatBitsToInt($0)", HELPER_NONE},
    [IR_DDX] = {"dFdx($0)", HELPER_NONE},
    [IR_DDY] = {"dFdy($0)", HELPER_NONE},
    [IR_SAMPLE] = {"texture($t, $0)", HELPER_NONE},
    [IR_SAMPLE_BIAS] = {"texture($t, $0, $1)", HELPER_NONE},
    [IR_SAMPLE_LOD] = {"textureLod($t, $0, $1)", HELPER_NONE},
    [IR_SAMPLE_GRAD] = {"textureGrad($t, $0, $1, $2)", HELPER_NONE},
    [IR_SAMPLE_COMPARE] = {"textureLod($t, vec3($0, $1), 0.0)", HELPER_NONE},
    [IR_IS_LIT_AROUND] = {"false", HELPER_NONE},
};

static const char *const conformant_patterns[IR_OP_COUNT] = {
    [IR_FMIN] = "min($0, $1)",
    [IR_FMAX] = "max($0, $1)",
    [IR_EXP2] = "exp2($0)",
    [IR_LOG2] = "log2($0)",
};

const char *glsl_get_type_name(IrType type) {
    return type == IR_FLOAT ? "float" : type == IR_INT ? "int" : "bool";
}

static const char *format_float(Arena *arena, uint32_t bits) {
    float value = ir_bits_to_float(bits);
    if (!isnormal(value) && value != 0) {
        return string_format(arena, "uintBitsToFloat(0x%xu)", bits);
    }
    const char *digits = string_format(arena, "%.9g", (double)value);
    const char *point = strpbrk(digits, ".e") ? "" : ".0";
    return string_format(arena, signbit(value) ? "(%s%s)" : "%s%s", digits, point);
}

const char *glsl_format_constant(Arena *arena, IrType type, uint32_t bits) {
    if (type == IR_FLOAT) {
        return format_float(arena, bits);
    }
    if (type == IR_BOOL) {
        return bits ? "true" : "false";
    }
    if (bits == 0x80000000U) {
        return "int(0x80000000u)";
    }
    return string_format(arena, (int32_t)bits < 0 ? "(%d)" : "%d", (int32_t)bits);
}

static const char *expand_pattern(const GlslWriter *writer, int index, const char *pattern) {
    TextBuilder text = {.arena = writer->arena};
    for (const char *mark; (mark = strchr(pattern, '$')); pattern = mark + 2) {
        text_append(&text, (Text){pattern, (int)(mark - pattern)});
        if (mark[1] == 't') {
            text_appendf(&text, "t%u", glsl_get_instruction(writer, index)->immediate);
        } else {
            text_append(&text, text_from(glsl_get_operand(writer, index, mark[1] - '0')));
        }
    }
    text_append(&text, text_from(pattern));
    return text.chars;
}

// Uniforms

// `addend` is empty, or an expression to add to the vector's index.
static const char *format_uniform_vector(const GlslWriter *writer, int offset, const char *addend) {
    int vector = offset / 4;
    int floats = writer->layout->float_vector_count;
    return vector < floats ? string_format(writer->arena, "floats[%d%s]", vector, addend)
                           : string_format(writer->arena, "ints[%d%s]", vector - floats, addend);
}

const char *glsl_format_uniform_word(const GlslWriter *writer, int offset) {
    return string_format(writer->arena, "%s.%c", format_uniform_vector(writer, offset, ""),
                         "xyzw"[offset % 4]);
}

static const char *convert_word(const GlslWriter *writer, IrType type, const char *word) {
    return type == IR_BOOL ? string_format(writer->arena, "(%s != 0)", word) : word;
}

static bool is_multiple_of_four(const GlslWriter *writer, IrValue value, int max_depth) {
    const IrInstruction *instruction = glsl_get_instruction(writer, value);
    IrValue a = instruction->operands[0];
    IrValue b = instruction->operands[1];
    if (max_depth == 0) {
        return false;
    }
    switch (instruction->op) {
    case IR_CONST:
        return instruction->immediate % 4 == 0;
    case IR_IADD:
        return is_multiple_of_four(writer, a, max_depth - 1) &&
               is_multiple_of_four(writer, b, max_depth - 1);
    case IR_IMUL:
        return is_multiple_of_four(writer, a, max_depth - 1) ||
               is_multiple_of_four(writer, b, max_depth - 1);
    case IR_SHL:
        return glsl_get_instruction(writer, b)->op == IR_CONST &&
               (glsl_get_instruction(writer, b)->immediate & 31) >= 2;
    default:
        return false;
    }
}

// Strips the constant addends from `*value`, and returns their sum.
static uint32_t split_constant(const GlslWriter *writer, IrValue *value) {
    uint32_t sum = 0;
    while (glsl_get_instruction(writer, *value)->op == IR_IADD) {
        const IrValue *terms = glsl_get_instruction(writer, *value)->operands;
        int constant = glsl_get_instruction(writer, terms[0])->op == IR_CONST ? 0 : 1;
        if (glsl_get_instruction(writer, terms[constant])->op != IR_CONST) {
            break;
        }
        sum += glsl_get_instruction(writer, terms[constant])->immediate;
        *value = terms[1 - constant];
    }
    return sum;
}

// The components of one float4 element get the same vector index, so the driver loads them at once.
static const char *format_indexed_uniform(const GlslWriter *writer, const IrInstruction *read) {
    Arena *arena = writer->arena;
    const char *scalar = writer->values[read->operands[0]].text;
    const char *component = string_format(arena, "[%s & 3]", scalar);
    IrValue base = read->operands[0];
    uint32_t constant = split_constant(writer, &base);
    if (is_multiple_of_four(writer, base, 4)) {
        scalar = string_format(arena, "%s + %s", writer->values[base].text,
                               glsl_format_constant(arena, IR_INT, constant & ~3U));
        component = string_format(arena, ".%c", "xyzw"[constant % 4]);
    }
    int last = gl_count_indexed_vectors(&writer->program->uniforms.items[read->immediate]) - 1;
    const char *addend = string_format(arena, " + int(min(uint(%s) >> 2, %du))", scalar, last);
    int offset = writer->layout->uniforms[read->immediate].offset;
    return string_format(arena, "%s%s", format_uniform_vector(writer, offset, addend), component);
}

// Textures

static TextureShape get_texture_shape(const GlslWriter *writer, int index) {
    return writer->program->textures.items[glsl_get_instruction(writer, index)->immediate].shape;
}

static const char *format_size_arguments(GlslWriter *writer, int index) {
    writer->helpers |= 1U << HELPER_SIZES;
    int offset = writer->layout->size_offsets[glsl_get_instruction(writer, index)->immediate];
    return string_format(writer->arena, "%s, %s", format_uniform_vector(writer, offset, ""),
                         get_texture_shape(writer, index) == TEXTURE_3D ? "true" : "false");
}

static const char *format_fetch_pattern(GlslWriter *writer, int index) {
    const char *texel = get_texture_shape(writer, index) == TEXTURE_2D ? "ivec3($0, 0)" : "$0";
    return string_format(writer->arena, "hasTexel(%s, %s, $1) ? texelFetch($t, $0, $1) : vec4(0.0)",
                         format_size_arguments(writer, index), texel);
}

// GL ES has no mirror-once addressing, so the sampler clamps and the shader mirrors. Returns
// `pattern` with that applied to its coordinates.
static const char *apply_mirror_once(GlslWriter *writer, int index, const char *pattern) {
    const IrInstruction *read = glsl_get_instruction(writer, index);
    const IrTextureSlot *slot = &writer->program->textures.items[read->immediate];
    SamplerState state = {};
    if (!slot->sampler || slot->shape == TEXTURE_CUBE ||
        !sampler_state_parse_inline(slot->sampler, &state)) {
        return pattern;
    }
    int signs[3];
    for (int axis = 0; axis < 3; axis++) {
        bool is_spatial = axis < 2 || slot->shape == TEXTURE_3D;
        signs[axis] = is_spatial && state.wraps[axis] == WRAP_MIRROR_ONCE ? -1 : 1;
    }
    if (signs[0] + signs[1] + signs[2] == 3) {
        return pattern;
    }
    const char *coordinates = strstr(pattern, "$0");
    return string_format(writer->arena, "%.*smax($0, $0 * vec3(%d, %d, %d)%s)%s",
                         (int)(coordinates - pattern), pattern, signs[0], signs[1], signs[2],
                         slot->shape == TEXTURE_2D ? ".xy" : "", coordinates + strlen("$0"));
}

static const char *get_value_type(const GlslWriter *writer, const IrInstruction *instruction) {
    if (instruction->op != IR_PACK) {
        return instruction->type == IR_TUPLE ? "vec4" : glsl_get_type_name(instruction->type);
    }
    if (glsl_get_instruction(writer, instruction->operands[0])->type == IR_INT) {
        return instruction->operands[2] ? "ivec3" : "ivec2";
    }
    return instruction->operands[2] ? "vec3" : "vec2";
}

// Expressions

static bool operand_is_never_nan(const GlslWriter *writer, int index, int operand) {
    return writer->values[glsl_get_instruction(writer, index)->operands[operand]].is_never_nan;
}

static bool is_never_nan(const GlslWriter *writer, int index) {
    const IrInstruction *instruction = glsl_get_instruction(writer, index);
    switch (instruction->op) {
    case IR_CONST:
        return !isnan(ir_bits_to_float(instruction->immediate));
    case IR_SATURATE:
    case IR_INT_TO_FLOAT:
    case IR_UINT_TO_FLOAT:
        return true;
    case IR_FNEG:
    case IR_FABS:
    case IR_FLOOR:
    case IR_CEIL:
        return operand_is_never_nan(writer, index, 0);
    case IR_FMIN:
    case IR_FMAX:
        return operand_is_never_nan(writer, index, 0) || operand_is_never_nan(writer, index, 1);
    case IR_SELECT:
        return operand_is_never_nan(writer, index, 1) && operand_is_never_nan(writer, index, 2);
    default:
        return false;
    }
}

// A pattern that depends on more than the operation, or null.
static const char *find_special_pattern(GlslWriter *writer, int index) {
    const IrInstruction *instruction = glsl_get_instruction(writer, index);
    if (writer->options.has_conformant_intrinsics && conformant_patterns[instruction->op]) {
        return conformant_patterns[instruction->op];
    }
    switch (instruction->op) {
    case IR_FMIN:
    case IR_FMAX:
        if (!is_never_nan(writer, index)) {
            return nullptr;
        }
        return string_format(writer->arena, "%s(%s)", instruction->op == IR_FMIN ? "min" : "max",
                             operand_is_never_nan(writer, index, 1) ? "$0, $1" : "$1, $0");
    case IR_FNE: // drivers fold a != a to false
        return instruction->operands[0] == instruction->operands[1] ? "isnan($0)" : nullptr;
    case IR_FEQ:
        return instruction->operands[0] == instruction->operands[1] ? "(!isnan($0))" : nullptr;
    case IR_PACK:
        return string_format(writer->arena,
                             instruction->operands[2] ? "%s($0, $1, $2)" : "%s($0, $1)",
                             get_value_type(writer, instruction));
    case IR_SAMPLE_GRAD:
        return get_texture_shape(writer, index) == TEXTURE_2D_ARRAY
                   ? "textureGrad($t, $0, $1.xy, $2.xy)"
                   : nullptr;
    case IR_FETCH:
        return format_fetch_pattern(writer, index);
    case IR_TEXTURE_SIZE:
        return string_format(writer->arena, "vec4(levelSize(%s, $0))",
                             format_size_arguments(writer, index));
    default:
        return nullptr;
    }
}

static const char *format_operation(GlslWriter *writer, int index) {
    const char *pattern = find_special_pattern(writer, index);
    if (!pattern) {
        OpPattern op_pattern = op_patterns[glsl_get_instruction(writer, index)->op];
        assert(op_pattern.pattern);
        writer->helpers |= 1U << op_pattern.helper;
        pattern = op_pattern.pattern;
    }
    IrOp op = glsl_get_instruction(writer, index)->op;
    if (op == IR_SAMPLE || op == IR_SAMPLE_BIAS || op == IR_SAMPLE_LOD || op == IR_SAMPLE_GRAD) {
        pattern = apply_mirror_once(writer, index, pattern);
    }
    return expand_pattern(writer, index, pattern);
}

static const char *format_expression(GlslWriter *writer, int index) {
    const IrInstruction *instruction = glsl_get_instruction(writer, index);
    uint32_t immediate = instruction->immediate;
    switch (instruction->op) {
    case IR_CONST:
        return glsl_format_constant(writer->arena, instruction->type, immediate);
    case IR_INPUT:
        return writer->inputs[immediate];
    case IR_UNIFORM:
        return convert_word(
            writer, instruction->type,
            glsl_format_uniform_word(writer, writer->layout->word_offsets[immediate]));
    case IR_UNIFORM_AT:
        return convert_word(writer, instruction->type, format_indexed_uniform(writer, instruction));
    case IR_CHANNEL:
        return string_format(writer->arena, "%s.%c", glsl_get_operand(writer, index, 0),
                             "xyzw"[immediate]);
    case IR_LOAD:
        return string_format(writer->arena, "x%u", immediate);
    case IR_LOAD_AT:
        return string_format(writer->arena, "x%u[min(uint(%s), %du)]", immediate,
                             glsl_get_operand(writer, index, 0),
                             writer->function->variables.items[immediate].length - 1);
    default:
        return format_operation(writer, index);
    }
}

static int get_expression_depth(const GlslWriter *writer, const IrInstruction *instruction) {
    int depth = 0;
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        depth = MAX(depth, writer->values[instruction->operands[i]].depth);
    }
    return depth + 1;
}

void glsl_write_value(GlslWriter *writer, int index) {
    const IrInstruction *instruction = glsl_get_instruction(writer, index);
    IrOpKind kind = ir_op_info[instruction->op].kind;
    GlslValue *value = &writer->values[index];
    value->text = format_expression(writer, index);
    value->is_never_nan = is_never_nan(writer, index);
    if (kind == IR_KIND_LEAF || instruction->op == IR_CHANNEL) {
        return;
    }
    bool is_pure = kind == IR_KIND_MATH || kind == IR_KIND_COMPOSITE || instruction->op == IR_PACK;
    int depth = get_expression_depth(writer, instruction);
    if (is_pure && value->uses == 1 && !value->needs_name && depth < MAX_EXPRESSION_DEPTH) {
        value->depth = depth;
        return;
    }
    glsl_write_line(writer, "%s v%d = %s;", get_value_type(writer, instruction), index,
                    value->text);
    value->text = string_format(writer->arena, "v%d", index);
}

void glsl_write_helpers(const GlslWriter *writer, TextBuilder *output) {
    for (int helper = HELPER_NONE + 1; helper < HELPER_COUNT; helper++) {
        if (writer->helpers & (1U << helper)) {
            text_append(output, text_from(helper_sources[helper]));
        }
    }
}
