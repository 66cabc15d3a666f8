// An entry function's inputs and outputs, flattened to one element for each semantic.
#ifndef HLSL_CODEGEN_SIGNATURE_H
#define HLSL_CODEGEN_SIGNATURE_H

#include "hlsl/unit.h"

#define TOO_MANY_VARYINGS_FORMAT "more than %d numbers pass from one stage to the next"

// Up to four scalars of a parameter or of the result.
typedef struct {
    const char *name; // in upper case, without its index; a legacy name is replaced by its SV_ name
    int semantic_index;
    const Token *token; // the semantic as written
    int parameter;      // -1 for the result, or for a stream's vertex
    int first;
    int stride;
    int count;
    int vertex_count;  // of a patch or an input primitive, else 0
    int vertex_stride; // in scalars
    Base base;
    int modifiers;
    bool is_matrix_row;
    int slots[4]; // by component, once it is emitted; see IrSignatureElement
} SignatureElement;

typedef ARRAY(SignatureElement) SignatureElements;

typedef struct {
    SignatureElements inputs;
    SignatureElements outputs;
} Signature;

// Returns the signature in the unit's arena. Reports missing semantics and duplicate outputs.
Signature build_signature(HlslUnit *unit, const Function *entry);
// Such a parameter is set by the material, and has no signature elements.
bool parameter_is_uniform(const Variable *parameter);
// Whether it is a patch, or the input primitive of a geometry function.
bool parameter_is_per_vertex(const Variable *parameter);
// Null if there is none.
SignatureElement *signature_find_element(const SignatureElements *elements, const char *name,
                                         int semantic_index);

#endif
