// L-values: selects the scalars of a storage that an expression designates, and loads and stores
// them.
#include "hlsl/sema/stage_rules.h"

LValue lvalue_from_storage(Storage *storage) {
    return (LValue){storage, storage->type};
}

static int get_scalar_index(const LValue *lvalue, int component) {
    return lvalue->first + (lvalue->is_swizzled ? lvalue->components[component] : component);
}

LValue lvalue_select_member(LValue lvalue, const Type *type, int offset) {
    lvalue.first = get_scalar_index(&lvalue, offset);
    lvalue.is_swizzled = false;
    lvalue.type = type;
    return lvalue;
}

LValue lvalue_apply_swizzle(LValue lvalue, const Type *type, const uint8_t *components) {
    LValue result = lvalue;
    result.type = type;
    result.is_swizzled = true;
    for (int i = 0; i < type->scalar_count; i++) {
        result.components[i] = (uint8_t)(get_scalar_index(&lvalue, components[i]) - lvalue.first);
    }
    return result;
}

static int compute_gcd(int a, int b) {
    return b == 0 ? a : compute_gcd(b, a % b);
}

static LValue add_dynamic_offset(Emitter *emitter, LValue lvalue, IrValue dynamic_offset, int step,
                                 int max_offset) {
    lvalue.dynamic_offset =
        lvalue.dynamic_offset
            ? ir_emit_binary(emitter->builder, IR_IADD, lvalue.dynamic_offset, dynamic_offset)
            : dynamic_offset;
    lvalue.step = compute_gcd(lvalue.step, step);
    lvalue.max_offset += max_offset;
    return lvalue;
}

// An index that is out of range is clamped to the last element.
LValue lvalue_select_element(Emitter *emitter, LValue lvalue, const Type *type, IrValue index) {
    IrBuilder *builder = emitter->builder;
    int last = type_get_index_count(lvalue.type) - 1;
    uint32_t known = 0;
    if (ir_is_constant(builder, index, &known) || last == 0 || type->scalar_count == 0) {
        return lvalue_select_member(lvalue, type,
                                    (int)MIN(known, (uint32_t)last) * type->scalar_count);
    }
    LValue start = lvalue;
    start.type = type;
    start.is_swizzled = false;
    start.component_index = type_is_numeric(lvalue.type) ? index : 0;
    if (!lvalue.is_swizzled) {
        IrValue clamped = ir_emit_binary(builder, IR_UMIN, index, ir_const_int(builder, last));
        IrValue dynamic_offset =
            ir_emit_binary(builder, IR_IMUL, clamped, ir_const_int(builder, type->scalar_count));
        return add_dynamic_offset(emitter, start, dynamic_offset, type->scalar_count,
                                  last * type->scalar_count);
    }
    int max_offset = lvalue.components[last];
    IrValue dynamic_offset = ir_const_int(builder, max_offset);
    for (int i = 0; i < last; i++) {
        IrValue is_chosen = ir_emit_binary(builder, IR_IEQ, index, ir_const_int(builder, i));
        dynamic_offset = ir_emit_select(
            builder, is_chosen, ir_const_int(builder, lvalue.components[i]), dynamic_offset);
        max_offset = MAX(max_offset, lvalue.components[i]);
    }
    return add_dynamic_offset(emitter, start, dynamic_offset, 1, max_offset);
}

// An array whose scalars differ in type holds their bits.
static IrValue encode_element(Emitter *emitter, const Type *type, IrValue value, Base base) {
    if (type->base != BASE_MIXED) {
        return value;
    }
    return base_is_float(base) ? emit_float_to_bits(emitter->builder, value)
                               : emit_scalar_conversion(emitter, value, base, BASE_INT);
}

static IrValue decode_element(Emitter *emitter, const Type *type, IrValue element, Base base) {
    if (type->base != BASE_MIXED) {
        return element;
    }
    return base_is_float(base) ? ir_emit_unary(emitter->builder, IR_FLOAT_FROM_BITS, element)
                               : emit_scalar_conversion(emitter, element, BASE_INT, base);
}

static IrValue emit_address(Emitter *emitter, const LValue *lvalue, int scalar) {
    IrValue address = ir_const_int(emitter->builder, scalar);
    return lvalue->dynamic_offset
               ? ir_emit_binary(emitter->builder, IR_IADD, lvalue->dynamic_offset, address)
               : address;
}

static IrValue read_constant_offset(Emitter *emitter, const Storage *storage, int scalar,
                                    Base base) {
    if (storage->kind == STORAGE_VALUES) {
        return storage->values[scalar];
    }
    int slot = storage->slots[scalar];
    return base == BASE_OBJECT ? slot : ir_emit_load(emitter->builder, slot);
}

// Whether the dynamic offset can select this scalar: the steps of nested indices also cover other
// members.
static bool is_candidate(Emitter *emitter, const LValue *lvalue, int scalar, Base base) {
    return emitter_charge_work(emitter, 1) &&
           type_get_base_at(lvalue->storage->type, scalar) == base;
}

static IrValue emit_offset_equals(Emitter *emitter, const LValue *lvalue, int dynamic_offset) {
    return ir_emit_binary(emitter->builder, IR_IEQ, lvalue->dynamic_offset,
                          ir_const_int(emitter->builder, dynamic_offset));
}

// Without an IR array, a dynamic index is a chain of selects over the candidate scalars.
static IrValue read_by_selects(Emitter *emitter, const LValue *lvalue, int scalar, Base base) {
    IrValue value = read_constant_offset(emitter, lvalue->storage, scalar, base);
    if (base == BASE_OBJECT && lvalue->dynamic_offset) {
        record_rule_site(emitter, (RuleSite){RULE_INDEXED_RESOURCE, lvalue->dynamic_offset});
    }
    for (int dynamic_offset = lvalue->step;
         lvalue->dynamic_offset && dynamic_offset <= lvalue->max_offset && !emitter->has_failed;
         dynamic_offset += lvalue->step) {
        if (is_candidate(emitter, lvalue, scalar + dynamic_offset, base)) {
            IrValue is_selected = emit_offset_equals(emitter, lvalue, dynamic_offset);
            IrValue other =
                read_constant_offset(emitter, lvalue->storage, scalar + dynamic_offset, base);
            value = base == BASE_OBJECT
                        ? emit_handle_choice(emitter, is_selected, other, value)
                        : ir_emit_select(emitter->builder, is_selected, other, value);
        }
    }
    return value;
}

static IrValue read_scalar(Emitter *emitter, const LValue *lvalue, int scalar) {
    IrBuilder *builder = emitter->builder;
    const Storage *storage = lvalue->storage;
    Base base = type_get_base_at(storage->type, scalar);
    if (storage->kind == STORAGE_ARRAY) {
        IrValue element =
            ir_emit_load_at(builder, storage->index, emit_address(emitter, lvalue, scalar));
        return decode_element(emitter, storage->type, element, base);
    }
    if (storage->kind != STORAGE_UNIFORM) {
        return read_by_selects(emitter, lvalue, scalar, base);
    }
    if (lvalue->dynamic_offset) {
        return ir_emit(builder, IR_UNIFORM_AT, base_get_ir_type(base), (uint32_t)storage->index,
                       emit_address(emitter, lvalue, scalar), 0, 0);
    }
    int word = emitter->program_builder->program.uniforms.items[storage->index].offset + scalar;
    return ir_emit(builder, IR_UNIFORM, base_get_ir_type(base), (uint32_t)word, 0, 0, 0);
}

const IrValue *lvalue_load(Emitter *emitter, LValue lvalue) {
    if (lvalue.storage->kind == STORAGE_VALUES && !lvalue.dynamic_offset && !lvalue.is_swizzled) {
        return lvalue.storage->values + lvalue.first;
    }
    IrValue *values = emitter_allocate_values(emitter, lvalue.type->scalar_count);
    for (int i = 0; i < lvalue.type->scalar_count; i++) {
        values[i] = read_scalar(emitter, &lvalue, get_scalar_index(&lvalue, i));
    }
    return values;
}

static void write_handle(Emitter *emitter, Storage *storage, int scalar, IrValue handle) {
    if (!handle || !ir_is_reachable(emitter->builder)) {
        return;
    }
    storage->has_branched |= emitter->branch_depth > storage->branch_depth;
    int old = storage->slots[scalar];
    if (old && old != handle && storage->has_branched) {
        emitter_error(emitter, "dynamic-texture", DYNAMIC_TEXTURE_MESSAGE);
    }
    storage->slots[scalar] = handle;
}

static void write_constant_offset(Emitter *emitter, Storage *storage, int scalar, IrValue value) {
    if (value > 0) {
        ir_emit_store(emitter->builder, storage->slots[scalar], value);
    } else {
        write_handle(emitter, storage, scalar, value);
    }
}

static void write_scalar(Emitter *emitter, const LValue *lvalue, int scalar, IrValue value) {
    Storage *storage = lvalue->storage;
    Base base = type_get_base_at(storage->type, scalar);
    if (storage->kind == STORAGE_ARRAY) {
        ir_emit_store_at(emitter->builder, storage->index, emit_address(emitter, lvalue, scalar),
                         encode_element(emitter, storage->type, value, base));
        return;
    }
    if (!lvalue->dynamic_offset) {
        write_constant_offset(emitter, storage, scalar, value);
        return;
    }
    for (int dynamic_offset = 0; dynamic_offset <= lvalue->max_offset && !emitter->has_failed;
         dynamic_offset += lvalue->step) {
        if (is_candidate(emitter, lvalue, scalar + dynamic_offset, base)) {
            IrValue old = read_constant_offset(emitter, storage, scalar + dynamic_offset, base);
            write_constant_offset(emitter, storage, scalar + dynamic_offset,
                                  emit_select(emitter,
                                              emit_offset_equals(emitter, lvalue, dynamic_offset),
                                              value, old));
        }
    }
}

void lvalue_store(Emitter *emitter, LValue lvalue, const IrValue *values) {
    if (!emitter_charge_work(emitter, lvalue.type->scalar_count)) {
        return;
    }
    for (int i = 0; i < lvalue.type->scalar_count; i++) {
        int scalar = get_scalar_index(&lvalue, i);
        write_scalar(emitter, &lvalue, scalar, values[i]);
        if (lvalue.storage->debug_variable >= 0) {
            emit_watch(emitter, lvalue.storage, emit_address(emitter, &lvalue, scalar), values[i]);
        }
    }
}
