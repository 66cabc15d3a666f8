// The intrinsics that are not written in HLSL: those that are one IR operation, and those that
// must look at a type's shape or at a constant.
#include <math.h>

#include "hlsl/codegen/stage.h"
#include "hlsl/sema/intrinsics.h"

constexpr int MAX_EXPANDED_EXPONENT = 64;

typedef struct {
    Emitter *emitter;
    IrBuilder *builder;
    const struct Primitive *primitive;
    const Type *result;
    const Type *types[2]; // of the first arguments
    const IrValue *const *arguments;
} Call;

// Makes one scalar of the result.
typedef IrValue EmitScalar(const Call *call, int scalar);

typedef struct Primitive {
    const char *name;
    EmitScalar *emit; // Null for a texture operation
    IrOp op;
    IrOp int_op;
    IrOp uint_op;
} Primitive;

static IrValue emit_direct(const Call *call, int scalar) {
    const Primitive *primitive = call->primitive;
    Base base = call->result->base;
    IrOp op = base == BASE_UINT ? primitive->uint_op : primitive->int_op;
    return ir_emit_binary(call->builder, base_is_float(base) ? primitive->op : op,
                          call->arguments[0][scalar],
                          call->types[1] ? call->arguments[1][scalar] : 0);
}

static IrValue emit_derivative(const Call *call, int scalar) {
    if (!call->emitter->stage->has_derivatives) {
        emitter_reject(call->emitter, "wrong-stage",
                       "a vertex has no neighbouring pixels, so this derivative is 0; Unity "
                       "refuses it");
        return ir_const_float(call->builder, 0);
    }
    IrValue value = call->arguments[0][scalar];
    return ir_is_constant(call->builder, value, nullptr)
               ? ir_emit_binary(call->builder, IR_FSUB, value, value)
               : emit_direct(call, scalar);
}

static IrValue emit_reduction(const Call *call, int scalar) {
    IrValue result = call->arguments[0][scalar];
    for (int i = 1; i < call->types[0]->scalar_count; i++) {
        result = ir_emit_binary(call->builder, call->primitive->op, result, call->arguments[0][i]);
    }
    return result;
}

static IrValue emit_sum_of_products(const Call *call, const IrValue *left, const IrValue *right,
                                    int count, int right_stride) {
    Base base = call->result->base;
    IrValue sum = 0;
    for (int i = 0; i < count; i++) {
        IrValue product =
            emit_operation(call->emitter, TOKEN_STAR, base, left[i], right[i * right_stride]);
        sum = sum ? emit_operation(call->emitter, TOKEN_PLUS, base, sum, product) : product;
    }
    return sum;
}

static IrValue emit_dot(const Call *call, int scalar) {
    return emit_sum_of_products(call, call->arguments[0] + scalar, call->arguments[1],
                                call->types[0]->scalar_count, 1);
}

static IrValue emit_mul(const Call *call, int scalar) {
    const Type *left = call->types[0];
    const Type *right = call->types[1];
    if (left->kind == TYPE_SCALAR || right->kind == TYPE_SCALAR) {
        return emit_sum_of_products(call, call->arguments[0] + scalar % left->scalar_count,
                                    call->arguments[1] + scalar % right->scalar_count, 1, 1);
    }
    int columns = right->kind == TYPE_MATRIX ? right->columns : 1;
    return emit_sum_of_products(call, call->arguments[0] + scalar / columns * left->columns,
                                call->arguments[1] + scalar % columns, left->columns, columns);
}

static IrValue emit_transpose(const Call *call, int scalar) {
    const Type *result = call->result;
    return call->arguments[0][scalar % result->columns * result->rows + scalar / result->columns];
}

static IrValue emit_integer_power(IrBuilder *builder, IrValue base, int exponent) {
    IrValue power = 0;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) {
            power = power ? ir_emit_binary(builder, IR_FMUL, power, base) : base;
        }
        base = exponent > 1 ? ir_emit_binary(builder, IR_FMUL, base, base) : base;
    }
    return power ? power : ir_const_float(builder, 1);
}

// Microsoft's compiler multiplies small powers out too, and shaders rely on their then taking a
// negative base.
static IrValue emit_pow(const Call *call, int scalar) {
    IrBuilder *builder = call->builder;
    IrValue base = call->arguments[0][scalar];
    IrValue exponent = call->arguments[1][scalar];
    uint32_t bits = 0;
    if (ir_is_constant(builder, exponent, &bits)) {
        float known = ir_bits_to_float(bits);
        if (fabsf(known) <= MAX_EXPANDED_EXPONENT && known == floorf(known)) {
            IrValue power = emit_integer_power(builder, base, (int)fabsf(known));
            return known < 0 ? ir_emit_binary(builder, IR_FDIV, ir_const_float(builder, 1), power)
                             : power;
        }
    }
    IrValue logarithm = ir_emit_unary(builder, IR_LOG2, base);
    return ir_emit_unary(builder, IR_EXP2, ir_emit_binary(builder, IR_FMUL, exponent, logarithm));
}

static IrValue emit_reinterpretation(const Call *call, int scalar) {
    IrValue value = call->arguments[0][scalar];
    bool from_float = base_is_float(call->types[0]->base);
    if (from_float == base_is_float(call->result->base)) {
        return value;
    }
    return from_float ? emit_float_to_bits(call->builder, value)
                      : ir_emit_unary(call->builder, IR_FLOAT_FROM_BITS, value);
}

static IrValue emit_noise(const Call *call, int scalar) {
    emitter_error(call->emitter, "undefined-function",
                  "HLSL's own noise() runs on no GPU; define a noise function above this call");
    return call->arguments[0][scalar];
}

static IrValue emit_group_barrier(const Call *call, int) {
    emitter_reject(call->emitter, "wrong-stage",
                   "only a compute shader can call %s(); remove the call", call->primitive->name);
    return 0;
}

static IrValue emit_stream_call(const Call *call, [[maybe_unused]] int scalar) {
    emit_stream_method(call->emitter, call->types[0],
                       call->types[1] ? call->arguments[1] : nullptr);
    return 0;
}

static const Primitive primitives[] = {
    {"Append", emit_stream_call},
    {"RestartStrip", emit_stream_call},
    {"abs", emit_direct, IR_FABS},
    {"all", emit_reduction, IR_AND},
    {"any", emit_reduction, IR_OR},
    {"asfloat", emit_reinterpretation},
    {"asint", emit_reinterpretation},
    {"asuint", emit_reinterpretation},
    {"AllMemoryBarrier", emit_group_barrier},
    {"AllMemoryBarrierWithGroupSync", emit_group_barrier},
    {"DeviceMemoryBarrierWithGroupSync", emit_group_barrier},
    {"GroupMemoryBarrier", emit_group_barrier},
    {"GroupMemoryBarrierWithGroupSync", emit_group_barrier},
    {"ceil", emit_direct, IR_CEIL},
    {"cos", emit_direct, IR_COS},
    {"ddx", emit_derivative, IR_DDX},
    {"ddy", emit_derivative, IR_DDY},
    {"dot", emit_dot},
    {"exp2", emit_direct, IR_EXP2},
    {"floor", emit_direct, IR_FLOOR},
    {"frac", emit_direct, IR_FRAC},
    {"log2", emit_direct, IR_LOG2},
    {"max", emit_direct, IR_FMAX, IR_IMAX, IR_UMAX},
    {"min", emit_direct, IR_FMIN, IR_IMIN, IR_UMIN},
    {"mul", emit_mul},
    {"noise", emit_noise},
    {"pow", emit_pow},
    {"round", emit_direct, IR_ROUND},
    {"rsqrt", emit_direct, IR_RSQRT},
    {"saturate", emit_direct, IR_SATURATE},
    {"sin", emit_direct, IR_SIN},
    {"sqrt", emit_direct, IR_SQRT},
    {"transpose", emit_transpose},
    {"trunc", emit_direct, IR_TRUNC},

    {"tex2D", nullptr, IR_SAMPLE},
    {"tex3D", nullptr, IR_SAMPLE},
    {"texCUBE", nullptr, IR_SAMPLE},
    {"_sampleBias", nullptr, IR_SAMPLE_BIAS},
    {"_sampleLevel", nullptr, IR_SAMPLE_LOD},
    {"tex2Dgrad", nullptr, IR_SAMPLE_GRAD},
    {"tex3Dgrad", nullptr, IR_SAMPLE_GRAD},
    {"texCUBEgrad", nullptr, IR_SAMPLE_GRAD},
    {"_sampleCubeBias", nullptr, IR_SAMPLE_BIAS},
    {"_sampleCubeLevel", nullptr, IR_SAMPLE_LOD},
    {"_sampleVolumeBias", nullptr, IR_SAMPLE_BIAS},
    {"_sampleVolumeLevel", nullptr, IR_SAMPLE_LOD},
    {"Sample", nullptr, IR_SAMPLE},
    {"SampleBias", nullptr, IR_SAMPLE_BIAS},
    {"SampleLevel", nullptr, IR_SAMPLE_LOD},
    {"SampleGrad", nullptr, IR_SAMPLE_GRAD},
    {"SampleCmp", nullptr, IR_SAMPLE_COMPARE},
    {"SampleCmpLevelZero", nullptr, IR_SAMPLE_COMPARE},
    {"_isLitAround", nullptr, IR_IS_LIT_AROUND},
    {"_sampleAll", nullptr, IR_SAMPLE_LOD},
    {"_fetch", nullptr, IR_FETCH},
    {"_size", nullptr, IR_TEXTURE_SIZE},
};

const Primitive *find_primitive(Text name) {
    for (int i = 0; i < COUNT_OF(primitives); i++) {
        if (text_equals_string(name, primitives[i].name)) {
            return &primitives[i];
        }
    }
    return nullptr;
}

const IrValue *emit_primitive(Emitter *emitter, const Function *function,
                              const IrValue *const *arguments) {
    const Primitive *primitive = function->primitive;
    if (!primitive->emit) {
        return emit_texture_read(emitter, primitive->op, function, arguments);
    }
    Call call = {emitter, emitter->builder, primitive, function->result, .arguments = arguments};
    for (int i = 0; i < function->parameters.count; i++) {
        call.types[i] = function->parameters.items[i]->type;
    }
    int count = MAX(function->result->scalar_count, 1); // a void primitive is emitted once
    IrValue *values = emitter_allocate_values(emitter, count);
    for (int i = 0; i < count; i++) {
        values[i] = primitive->emit(&call, i);
    }
    return values;
}
