// Every IR operation, once: OP(NAME, result type, three operand types, kind).
//
// ANY stands for one type shared by the result and the operands so marked, or given by what
// `immediate` names. Unsigned numbers are INT values under the U operations. Floats are IEEE
// single precision with no fusing; which NaN results is unspecified.
#ifndef IR_OPS_H
#define IR_OPS_H

// clang-format off
#define IR_OPS(OP)                                                                                 \
    OP(NOP,            VOID,  VOID,  VOID,  VOID,  EFFECT)                                         \
    /* immediate: the bits; a bool is 0 or 1 */                                                    \
    OP(CONST,          ANY,   VOID,  VOID,  VOID,  LEAF)                                           \
    /* immediate: an IrVertexInput, an IrFragmentInput, or from ir_encode_input() */               \
    OP(INPUT,          ANY,   VOID,  VOID,  VOID,  LEAF)                                           \
    /* immediate: the index of a word in the uniform block */                                      \
    OP(UNIFORM,        ANY,   VOID,  VOID,  VOID,  LEAF)                                           \
    /* immediate: an index into the program's uniforms; the operand counts scalars from its */     \
    /* start and is clamped, as unsigned, to its last */                                           \
    OP(UNIFORM_AT,     ANY,   INT,   VOID,  VOID,  READ)                                           \
                                                                                                   \
    OP(FADD,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FSUB,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FMUL,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FDIV,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    /* b < a || a != a ? b : a, and its mirror: the operand that is not NaN */                     \
    OP(FMIN,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FMAX,           FLOAT, FLOAT, FLOAT, VOID,  MATH)                                           \
    /* a > 0 ? min(a, 1) : 0 */                                                                    \
    OP(SATURATE,       FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(FNEG,           FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(FABS,           FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(SQRT,           FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(FLOOR,          FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(CEIL,           FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    OP(TRUNC,          FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
    /* halves go to even */                                                                        \
    OP(ROUND,          FLOAT, FLOAT, VOID,  VOID,  MATH)                                           \
                                                                                                   \
    /* A GPU has these. For software, ir_expand_composite() spells them in MATH operations. */     \
    OP(RSQRT,          FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
    OP(FRAC,           FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
    OP(SIN,            FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
    OP(COS,            FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
    OP(EXP2,           FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
    OP(LOG2,           FLOAT, FLOAT, VOID,  VOID,  COMPOSITE)                                      \
                                                                                                   \
    /* Wrapping. Division and remainder by zero give all ones; INT_MIN / -1 wraps. */              \
    OP(IADD,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(ISUB,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IMUL,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IDIV,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IREM,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(UDIV,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(UREM,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IMIN,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IMAX,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(UMIN,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(UMAX,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IAND,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IOR,            INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(IXOR,           INT,   INT,   INT,   VOID,  MATH)                                           \
    /* by the low five bits of the second operand */                                               \
    OP(SHL,            INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(ISHR,           INT,   INT,   INT,   VOID,  MATH)                                           \
    OP(USHR,           INT,   INT,   INT,   VOID,  MATH)                                           \
                                                                                                   \
    OP(FEQ,            BOOL,  FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FNE,            BOOL,  FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FLT,            BOOL,  FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(FLE,            BOOL,  FLOAT, FLOAT, VOID,  MATH)                                           \
    OP(IEQ,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(INE,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(ILT,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(ILE,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(ULT,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(ULE,            BOOL,  INT,   INT,   VOID,  MATH)                                           \
    OP(AND,            BOOL,  BOOL,  BOOL,  VOID,  MATH)                                           \
    OP(OR,             BOOL,  BOOL,  BOOL,  VOID,  MATH)                                           \
    OP(XOR,            BOOL,  BOOL,  BOOL,  VOID,  MATH)                                           \
    OP(NOT,            BOOL,  BOOL,  VOID,  VOID,  MATH)                                           \
    OP(SELECT,         ANY,   BOOL,  ANY,   ANY,   MATH)                                           \
                                                                                                   \
    OP(INT_TO_FLOAT,   FLOAT, INT,   VOID,  VOID,  MATH)                                           \
    OP(UINT_TO_FLOAT,  FLOAT, INT,   VOID,  VOID,  MATH)                                           \
    /* towards zero, saturating; NaN gives 0 */                                                    \
    OP(FLOAT_TO_INT,   INT,   FLOAT, VOID,  VOID,  MATH)                                           \
    OP(FLOAT_TO_UINT,  INT,   FLOAT, VOID,  VOID,  MATH)                                           \
    OP(FLOAT_FROM_BITS, FLOAT, INT,  VOID,  VOID,  MATH)                                           \
    /* asint(): a shader must first replace NaN, whose bits differ between processors */           \
    OP(FLOAT_TO_BITS,  INT,   FLOAT, VOID,  VOID,  MATH)                                           \
                                                                                                   \
    /* Differences within the 2x2 quad's row or column, towards larger x or a later row. */        \
    OP(DDX,            FLOAT, FLOAT, VOID,  VOID,  READ)                                           \
    OP(DDY,            FLOAT, FLOAT, VOID,  VOID,  READ)                                           \
                                                                                                   \
    /* Groups two coordinates (2D) or three (cube, 3D, array) for the operations below. */         \
    OP(PACK,           TUPLE, ANY,   ANY,   ANY,   READ)                                           \
    /* immediate: a texture slot. The first two do not occur in a vertex function. */              \
    OP(SAMPLE,         TUPLE, TUPLE, VOID,  VOID,  READ)                                           \
    OP(SAMPLE_BIAS,    TUPLE, TUPLE, FLOAT, VOID,  READ)                                           \
    OP(SAMPLE_LOD,     TUPLE, TUPLE, FLOAT, VOID,  READ)                                           \
    OP(SAMPLE_GRAD,    TUPLE, TUPLE, TUPLE, TUPLE, READ)                                           \
    /* 2D depth, level 0: bilinear fraction of texels  with operand >= texel, so 1 is lit */       \
    OP(SAMPLE_COMPARE, FLOAT, TUPLE, FLOAT, VOID,  READ)                                           \
    /* A conservative test, which may be false. It is true only if that test holds for all of */    \
    /* the nearest 4x4 texels, with clamped coordinates. */                                        \
    OP(IS_LIT_AROUND,  BOOL,  TUPLE, FLOAT, VOID,  READ)                                           \
    /* integer coordinates and level; zero outside the texture */                                  \
    OP(FETCH,          TUPLE, TUPLE, INT,   VOID,  READ)                                           \
    /* width, height, depth or layers at that level, and the number of levels, as floats */        \
    OP(TEXTURE_SIZE,   TUPLE, INT,   VOID,  VOID,  READ)                                           \
    /* immediate: which of a texture operation's four results, or IR_CHANNEL_LEVEL */              \
    OP(CHANNEL,        FLOAT, TUPLE, VOID,  VOID,  READ)                                           \
                                                                                                   \
    /* immediate: a variable. An index is clamped, as unsigned, to the last element. */            \
    OP(LOAD,           ANY,   VOID,  VOID,  VOID,  VARIABLE)                                       \
    OP(STORE,          VOID,  ANY,   VOID,  VOID,  VARIABLE)                                       \
    OP(LOAD_AT,        ANY,   INT,   VOID,  VOID,  VARIABLE)                                       \
    OP(STORE_AT,       VOID,  ANY,   INT,   VOID,  VARIABLE)                                       \
                                                                                                   \
    /* Regions. immediate: the index of the IF's ELSE if it has one, else of the END. */           \
    OP(IF,             VOID,  BOOL,  VOID,  VOID,  CONTROL)                                        \
    OP(ELSE,           VOID,  VOID,  VOID,  VOID,  CONTROL)                                        \
    OP(BLOCK,          VOID,  VOID,  VOID,  VOID,  CONTROL)                                        \
    /* repeats until a BREAK leaves it */                                                          \
    OP(LOOP,           VOID,  VOID,  VOID,  VOID,  CONTROL)                                        \
    /* immediate: the index of the IF, BLOCK or LOOP that it closes */                             \
    OP(END,            VOID,  VOID,  VOID,  VOID,  CONTROL)                                        \
    /* immediate: the index of an enclosing BLOCK or LOOP, which is left if the operand holds. */  \
    /* `continue` leaves a BLOCK around the loop's body, `return` one around the function's. */    \
    OP(BREAK,          VOID,  BOOL,  VOID,  VOID,  CONTROL)                                        \
                                                                                                   \
    /* If the operand holds, the fragment writes nothing, but runs on for its neighbours. */       \
    OP(DISCARD,        VOID,  BOOL,  VOID,  VOID,  EFFECT)                                         \
    /* immediate: an IrVertexOutput or IrFragmentOutput. Outside all regions, once for each. */    \
    OP(OUTPUT,         VOID,  ANY,   VOID,  VOID,  EFFECT)                                         \
    /* In a hull or geometry function. immediate: a slot of the next EMIT_VERTEX of this region */ \
    OP(STREAM_OUTPUT,  VOID,  ANY,   VOID,  VOID,  EFFECT)                                         \
    /* The operands are the vertex's index in the invocation's output, and its index in its strip. */\
    OP(EMIT_VERTEX,    VOID,  INT,   INT,   VOID,  EFFECT)                                         \
                                                                                                   \
    /* Debug mode only. immediate: an IrMark. */                                                   \
    OP(MARK,           VOID,  VOID,  VOID,  VOID,  EFFECT)                                         \
    /* immediate: an IrDebugVariable, whose scalar numbered by the second operand gets the first */\
    OP(WATCH,          VOID,  ANY,   INT,   VOID,  EFFECT)                                         \
    /* Only in a probed function: hands the operand to the debugger, tagged by the immediate. */   \
    OP(RECORD,         VOID,  ANY,   VOID,  VOID,  EFFECT)
// clang-format on

#endif
