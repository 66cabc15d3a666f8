// The formula of each node, as an HLSL expression with placeholders:
//
//   {A}        the slot with that name or ID; a scalar input stays one, and HLSL widens it
//   {!A}       the same, converted to exactly the slot's type
//   {A|code}   `code`, if the node was saved before Unity added the slot
//   {#}        the node's row whose output is "#": a value that several outputs share
//   {.m_Field} a number or vector that the node stores
//   {@name}    a value of geometry.c, such as {@normalWS}
//   {:part}    of the node's texture input: texture, sampler, size, transform, or uv (with tiling)
//
// A formula may call the functions of hlsl/nodes.hlsl, which are copied into the shader.
#ifndef SHADERGRAPH_NODE_TABLE_H
#define SHADERGRAPH_NODE_TABLE_H

#include "shadergraph/graph.h"

// The first row that matches a node and its output applies.
typedef struct {
    const char *kinds; // Node.kind; several are separated by spaces
    const char *noun;  // names the variable
    const char *formula;
    const char *when;   // conditions on stored fields, such as "m_Unit=1 m_SGVersion=0"; or null
    const char *output; // a slot's name or ID, or "#"; null for any slot
    ValueType type;     // of a "#" row
} NodeFormula;

extern const NodeFormula node_formulas[];
extern const int node_formula_count;

#endif
