// Part of UnityCG.cginc: the macros with which Unity's generated surface code reads the
// tangent-to-world matrix, whose rows are the members tSpace0 to tSpace2.
// Declares _unity_tbn_0, row 0 of the matrix.
#define UNITY_EXTRACT_TBN_0(input) float3 _unity_tbn_0 = input.tSpace0.xyz
// Declares _unity_tbn_1, row 1 of the matrix.
#define UNITY_EXTRACT_TBN_1(input) float3 _unity_tbn_1 = input.tSpace1.xyz
// Declares _unity_tbn_2, row 2 of the matrix.
#define UNITY_EXTRACT_TBN_2(input) float3 _unity_tbn_2 = input.tSpace2.xyz
// Declares the three rows of the matrix.
#define UNITY_EXTRACT_TBN(input) \
    UNITY_EXTRACT_TBN_0(input); UNITY_EXTRACT_TBN_1(input); UNITY_EXTRACT_TBN_2(input)

// One column of the matrix.
#define POND_TBN_COLUMN(input, index) \
    float3(input.tSpace0[index], input.tSpace1[index], input.tSpace2[index])
// Declares _unity_tangent.
#define UNITY_EXTRACT_TBN_T(input) float3 _unity_tangent = POND_TBN_COLUMN(input, 0)
// Declares _unity_normal.
#define UNITY_EXTRACT_TBN_N(input) float3 _unity_normal = POND_TBN_COLUMN(input, 2)
// Declares _unity_binormal, from _unity_normal and _unity_tangent.
#define UNITY_EXTRACT_TBN_B(input) float3 _unity_binormal = cross(_unity_normal, _unity_tangent)
// Multiplies _unity_binormal by the sign in tSpace1.y.
#define UNITY_CORRECT_TBN_B_SIGN(input) _unity_binormal *= input.tSpace1.y;
// Declares one row of the matrix from its columns.
#define POND_TBN_ROW(index) \
    float3 _unity_tbn_##index = \
        transpose(float3x3(_unity_tangent, _unity_binormal, _unity_normal))[index]
// Declares _unity_tbn_0 from the columns.
#define UNITY_RECONSTRUCT_TBN_0 POND_TBN_ROW(0)
// Declares _unity_tbn_1 from the columns.
#define UNITY_RECONSTRUCT_TBN_1 POND_TBN_ROW(1)
// Declares _unity_tbn_2 from the columns.
#define UNITY_RECONSTRUCT_TBN_2 POND_TBN_ROW(2)

#ifdef POND_FOG
// Declares the matrix's rows, when the binormal's column holds the fog coordinate.
#define UNITY_RECONSTRUCT_TBN(input) \
    UNITY_EXTRACT_TBN_T(input); UNITY_EXTRACT_TBN_N(input); UNITY_EXTRACT_TBN_B(input); \
    UNITY_CORRECT_TBN_B_SIGN(input) POND_TBN_ROW(0); POND_TBN_ROW(1); POND_TBN_ROW(2)
#else
// Declares the matrix's rows.
#define UNITY_RECONSTRUCT_TBN(input) UNITY_EXTRACT_TBN(input)
#endif
