// Every operation of the lane IR, once: OP(NAME, result, form, opcode, meaning).
//
// `form` and `opcode` say how it is written in WebAssembly. `meaning` is the statement that the
// interpreter runs for each quad: r is the result, a, b and c are the operands, and n is the
// immediate. A vector is seen as floats (f), ints (i), words (u) or 16-bit halves (h). A scalar is
// a number (s) or an address (p), and the two add up.
#ifndef SOFT_LOWER_LANE_OPS_H
#define SOFT_LOWER_LANE_OPS_H

// clang-format off
#define LANE_COMPUTING_OPS(OP)                                                                     \
    OP(FADD,          VECTOR, SIMD,     0xe4, r->f = a->f + b->f)                                  \
    OP(FSUB,          VECTOR, SIMD,     0xe5, r->f = a->f - b->f)                                  \
    OP(FMUL,          VECTOR, SIMD,     0xe6, r->f = a->f * b->f)                                  \
    OP(FDIV,          VECTOR, SIMD,     0xe7, r->f = a->f / b->f)                                  \
    /* the first operand if either is NaN */                                                       \
    OP(PMIN,          VECTOR, SIMD,     0xea, r->f = floats_min(a->f, b->f))                       \
    OP(PMAX,          VECTOR, SIMD,     0xeb, r->f = floats_max(a->f, b->f))                       \
    OP(SQRT,          VECTOR, SIMD,     0xe3, r->f = floats_sqrt(a->f))                            \
    OP(CEIL,          VECTOR, SIMD,     0x67, r->f = floats_ceil(a->f))                            \
    OP(FLOOR,         VECTOR, SIMD,     0x68, r->f = floats_floor(a->f))                           \
    OP(TRUNC,         VECTOR, SIMD,     0x69, r->f = floats_trunc(a->f))                           \
    OP(ROUND,         VECTOR, SIMD,     0x6a, r->f = floats_round(a->f))                           \
    OP(FLOAT_TO_INT,  VECTOR, SIMD,     0xf8, r->i = floats_to_ints(a->f))                         \
    OP(FLOAT_TO_UINT, VECTOR, SIMD,     0xf9, r->u = floats_to_words(a->f))                        \
    OP(INT_TO_FLOAT,  VECTOR, SIMD,     0xfa, r->f = __builtin_convertvector(a->i, Floats))        \
    OP(UINT_TO_FLOAT, VECTOR, SIMD,     0xfb, r->f = __builtin_convertvector(a->u, Floats))        \
                                                                                                   \
    OP(IADD,          VECTOR, SIMD,     0xae, r->u = a->u + b->u)                                  \
    OP(ISUB,          VECTOR, SIMD,     0xb1, r->u = a->u - b->u)                                  \
    OP(IMUL,          VECTOR, SIMD,     0xb5, r->u = a->u * b->u)                                  \
    OP(IMIN,          VECTOR, SIMD,     0xb6, r->i = ints_min(a->i, b->i))                         \
    OP(UMIN,          VECTOR, SIMD,     0xb7, r->i = ints_select(a->u < b->u, a->i, b->i))         \
    OP(IMAX,          VECTOR, SIMD,     0xb8, r->i = ints_max(a->i, b->i))                         \
    OP(UMAX,          VECTOR, SIMD,     0xb9, r->i = ints_select(a->u > b->u, a->i, b->i))         \
    OP(DOT_HALVES,    VECTOR, SIMD,     0xba, r->i = shorts_dot((Shorts)a->h, (Shorts)b->h))       \
    /* the lanes of two masks, as 16-bit halves */                                                 \
    OP(NARROW_MASKS,  VECTOR, SIMD,     0x85, r->h = pack_even_halves(a->h, b->h))                      \
    OP(SHL,           VECTOR, SHIFT,    0xab, r->u = a->u << n)                                    \
    OP(ISHR,          VECTOR, SHIFT,    0xac, r->i = a->i >> n)                                    \
    OP(USHR,          VECTOR, SHIFT,    0xad, r->u = a->u >> n)                                    \
    OP(USHR_HALVES,   VECTOR, SHIFT,    0x8d, r->h = a->h >> (uint16_t)n)                          \
    /* the divisor must not be zero */                                                             \
    OP(UDIV,          VECTOR, LANEWISE, 0x6e, r->u = a->u / b->u)                                  \
    OP(SHL_BY,        VECTOR, LANEWISE, 0x74, r->u = a->u << (b->u & 31))                          \
    OP(ISHR_BY,       VECTOR, LANEWISE, 0x75, r->i = a->i >> (b->i & 31))                          \
    OP(USHR_BY,       VECTOR, LANEWISE, 0x76, r->u = a->u >> (b->u & 31))                          \
                                                                                                   \
    OP(FEQ,           VECTOR, SIMD,     0x41, r->i = a->f == b->f)                                 \
    OP(FNE,           VECTOR, SIMD,     0x42, r->i = a->f != b->f)                                 \
    OP(FLT,           VECTOR, SIMD,     0x43, r->i = a->f < b->f)                                  \
    OP(FLE,           VECTOR, SIMD,     0x45, r->i = a->f <= b->f)                                 \
    OP(IEQ,           VECTOR, SIMD,     0x37, r->i = a->i == b->i)                                 \
    OP(INE,           VECTOR, SIMD,     0x38, r->i = a->i != b->i)                                 \
    OP(ILT,           VECTOR, SIMD,     0x39, r->i = a->i < b->i)                                  \
    OP(ULT,           VECTOR, SIMD,     0x3a, r->i = a->u < b->u)                                  \
    OP(ILE,           VECTOR, SIMD,     0x3d, r->i = a->i <= b->i)                                 \
    OP(ULE,           VECTOR, SIMD,     0x3e, r->i = a->u <= b->u)                                 \
    OP(NOT,           VECTOR, SIMD,     0x4d, r->u = ~a->u)                                        \
    OP(AND,           VECTOR, SIMD,     0x4e, r->u = a->u & b->u)                                  \
    OP(AND_NOT,       VECTOR, SIMD,     0x4f, r->u = a->u & ~b->u)                                 \
    OP(OR,            VECTOR, SIMD,     0x50, r->u = a->u | b->u)                                  \
    OP(XOR,           VECTOR, SIMD,     0x51, r->u = a->u ^ b->u)                                  \
    OP(SELECT,        VECTOR, SIMD,     0x52, r->i = ints_select(c->i, a->i, b->i))                \
                                                                                                   \
    OP(SPLAT,         VECTOR, SIMD,     0x11, r->i = ints_splat((int32_t)a->s))                       \
    OP(SCALAR_ADD,    SCALAR, SCALAR,   0x6a, r->s = a->s + b->s)                                  \
    OP(SCALAR_MUL,    SCALAR, SCALAR_N, 0x6c, r->s = a->s * n)                                     \
    OP(SCALAR_AND,    SCALAR, SCALAR_N, 0x71, r->s = a->s & n)                                     \
    OP(SCALAR_SHR,    SCALAR, SCALAR_N, 0x76, r->s = a->s >> n)                                    \
    /* an address plus lane n of a vector */                                                       \
    OP(AT_LANE,       SCALAR, SPECIAL,  0,    r->s = a->s + b->u[n])                               \
                                                                                                   \
    OP(LOAD,          VECTOR, LOAD,     0x00, r->f = floats_load(a->p + n))                        \
    OP(LOAD_SPLAT,    VECTOR, SPECIAL,  0,    r->i = ints_splat(load_int(a->p + n)))                    \
    /* two lanes, and zeros */                                                                     \
    OP(LOAD_PAIR,     VECTOR, LOAD,     0x5d, r->i = load_pair(a->p + n))                            \
    OP(LOAD_SCALAR,   SCALAR, LOAD_I32, 0x28, r->s = (uint32_t)load_int(a->p + n))                   \
    OP(LOAD_ADDRESS,  SCALAR, LOAD_I32, 0x28, memcpy(&r->p, a->p + n, sizeof r->p))                \
    OP(GATHER,        VECTOR, SPECIAL,  0,    r->i = gather_words(a->p + n, b->u))                       \
    OP(STORE,         NONE,   SPECIAL,  0,    memcpy(a->p + n, b, sizeof *b))                      \
    OP(STORE_MASKED,  NONE,   SPECIAL,  0,    store_masked(a->p + n, b->i, c->i))                  \
    OP(SCATTER,       NONE,   SPECIAL,  0,    scatter_words(a->p + n, b->u, c->i))                       \
    OP(ZERO_BYTES,    NONE,   SPECIAL,  0,    memset(a->p, 0, n))                                  \
    /* reads or writes a variable */                                                               \
    OP(COPY,          VECTOR, SPECIAL,  0,    r->u = a->u)                                         \
                                                                                                   \
    /* These are explained at LaneCall. */                                                         \
    OP(ITEM,          SCALAR, SPECIAL,  0,    r->s = call->items[get_item_index(interpreter, quad)])      \
    OP(ITEM_INDEX,   SCALAR, SPECIAL,  0,    r->s = get_item_index(interpreter, quad))                   \
    OP(WORKSPACE,     SCALAR, SPECIAL,  0,    r->p = call->workspace)                              \
    OP(PRIVATE,       SCALAR, SPECIAL,  0,    r->p = call->scratch + quad * program->private_bytes)\
    /* Superinstructions for the interpreter, never compiled. Products are rounded. */             \
    OP(MULTIPLY_ADD,  VECTOR, SPECIAL,  0,    r->f = a->f * b->f + c->f)                           \
    OP(PAIR_AT_LANE,  VECTOR, SPECIAL,  0,    r->i = load_pair(a->p + b->u[n]))                      \
    OP(ADD_MASKED,    SCALAR, SPECIAL,  0,    r->s = a->s + (b->s & n))                            \
    OP(LOAD_MULTIPLY, VECTOR, SPECIAL,  0,    r->f = load_float(a->p + n) * b->f + c->f)             \
    /* for the debugger, and never compiled: a value tagged n, and the lanes that are running */   \
    OP(RECORD,        NONE,   SPECIAL,  0,    record_value(call, quad, n, a->u, b->i))                   \
    /* These occur only in the prologue, which is never compiled. */                               \
    OP(ARGUMENTS,     SCALAR, SPECIAL,  0,    r->s = (uintptr_t)call->arguments)                   \
    OP(TABLE,         SCALAR, SPECIAL,  0,    r->s = (uintptr_t)(program->tables + n))             \
    OP(LANE_INDICES,  VECTOR, SPECIAL,  0,    r->i = ((Ints){0, 1, 2, 3}))                         \
    OP(EXPORT,        NONE,   SPECIAL,  0,    call->constants[n] = a->u)

// SHUFFLE_OP(NAME, which 16-bit halves of the two operands make the result). Each is one
// instruction on x86 and on ARM; an arbitrary shuffle costs several, and a mask.
#define LANE_PICK(a, b, c, d)                                                                      \
    2 * (a), 2 * (a) + 1, 2 * (b), 2 * (b) + 1, 2 * (c), 2 * (c) + 1, 2 * (d), 2 * (d) + 1
#define LANE_SHUFFLE_OPS(SHUFFLE_OP)                                                               \
    SHUFFLE_OP(BROADCAST_0,      LANE_PICK(0, 0, 0, 0))                                            \
    SHUFFLE_OP(BROADCAST_1,      LANE_PICK(1, 1, 1, 1))                                            \
    SHUFFLE_OP(BROADCAST_2,      LANE_PICK(2, 2, 2, 2))                                            \
    SHUFFLE_OP(BROADCAST_3,      LANE_PICK(3, 3, 3, 3))                                            \
    SHUFFLE_OP(FIRST_COLUMN,     LANE_PICK(0, 0, 2, 2))                                            \
    SHUFFLE_OP(SECOND_COLUMN,    LANE_PICK(1, 1, 3, 3))                                            \
    SHUFFLE_OP(FIRST_ROW,        LANE_PICK(0, 1, 0, 1))                                            \
    SHUFFLE_OP(SECOND_ROW,       LANE_PICK(2, 3, 2, 3))                                            \
    SHUFFLE_OP(ZIP_LOW,          LANE_PICK(0, 4, 1, 5))                                            \
    SHUFFLE_OP(ZIP_HIGH,         LANE_PICK(2, 6, 3, 7))                                            \
    SHUFFLE_OP(LOW_PAIRS,        LANE_PICK(0, 1, 4, 5))                                            \
    SHUFFLE_OP(HIGH_PAIRS,       LANE_PICK(2, 3, 6, 7))                                            \
    SHUFFLE_OP(ZIP_LOW_HALVES,   0, 8, 1, 9, 2, 10, 3, 11)                                         \
    SHUFFLE_OP(ZIP_HIGH_HALVES,  4, 12, 5, 13, 6, 14, 7, 15)                                       \
    SHUFFLE_OP(ALTERNATE_HALVES, 0, 9, 2, 11, 4, 13, 6, 15)

// CONTROL_OP(NAME). A condition is a mask. BREAK_IF_ANY, and an IF_ANY with an ELSE, need a mask
// that the group shares. Otherwise the result must not depend on whether a quad with no active lane
// executes the code: a BREAK_IF_NONE is guaranteed to be taken only directly inside its region.
#define LANE_CONTROL_OPS(CONTROL_OP)                                                               \
    CONTROL_OP(BLOCK)                                                                              \
    CONTROL_OP(LOOP)                                                                               \
    CONTROL_OP(IF_ANY)                                                                             \
    CONTROL_OP(ELSE)                                                                               \
    CONTROL_OP(END)                                                                                \
    CONTROL_OP(BREAK_IF_ANY)                                                                       \
    CONTROL_OP(BREAK_IF_NONE)                                                                      \
    /* counts one iteration of the program loop n for the lanes of a mask */                    \
    CONTROL_OP(COUNT_ITERATION)
// clang-format on

#endif
