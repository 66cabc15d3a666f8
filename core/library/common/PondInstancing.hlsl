// Instancing and stereo. Per-instance properties are plain uniforms, and there is one eye.
#ifndef POND_INSTANCING_INCLUDED
#define POND_INSTANCING_INCLUDED

#if SHADER_TARGET >= 35
// Defined when the shader model allows instancing.
#define UNITY_SUPPORT_INSTANCING
#endif
#ifdef INSTANCING_ON
// Defined in the variant for instanced draws.
#define UNITY_INSTANCING_ENABLED
#endif

#if defined(INSTANCING_ON) || defined(POND_LENIENT)
// The index of the instance being drawn. UNITY_SETUP_INSTANCE_ID sets it.
static uint unity_InstanceID = 0;
// Selects the instance whose matrices and properties the shader reads.
void UnitySetupInstanceID(uint index) { unity_InstanceID = index; }
#endif

#ifdef INSTANCING_ON
// Declares the instance's index as the struct member instanceID.
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
// The index of the instance that `input` belongs to.
#define UNITY_GET_INSTANCE_ID(input) input.instanceID
// Selects the instance that `input` belongs to.
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(input) { UnitySetupInstanceID(input.instanceID); }
// Passes the instance's index on to the fragment function.
#define UNITY_TRANSFER_INSTANCE_ID(input, output) output.instanceID = input.instanceID
#else
// Declares the instance's index as a struct member, when instancing is on.
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#ifdef POND_LENIENT
// The index of the instance that `input` belongs to: the first.
#define UNITY_GET_INSTANCE_ID(input) 0
#endif
// Selects the instance that `input` belongs to, when instancing is on.
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(input)
// Passes the instance's index on to the fragment function, when instancing is on.
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#endif

#ifndef UNITY_VERTEX_INPUT_INSTANCE_ID
// Declares the instance's index as a struct member, when instancing is on.
#define UNITY_VERTEX_INPUT_INSTANCE_ID DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#endif
#ifndef UNITY_SETUP_INSTANCE_ID
// Selects the instance whose matrices and properties the shader reads.
#define UNITY_SETUP_INSTANCE_ID(input) DEFAULT_UNITY_SETUP_INSTANCE_ID(input)
#endif
// The older name of UNITY_VERTEX_INPUT_INSTANCE_ID, which Unity's editor rewrites.
#define UNITY_INSTANCE_ID UNITY_VERTEX_INPUT_INSTANCE_ID
// Opens a block of per-instance properties.
#define UNITY_INSTANCING_BUFFER_START(name)
// Closes a block of per-instance properties.
#define UNITY_INSTANCING_BUFFER_END(name)
// The older name of UNITY_INSTANCING_BUFFER_START.
#define UNITY_INSTANCING_CBUFFER_START(name)
// The older name of UNITY_INSTANCING_BUFFER_END.
#define UNITY_INSTANCING_CBUFFER_END
// Declares a per-instance property.
#define UNITY_DEFINE_INSTANCED_PROP(type, name) type name;
// Reads a per-instance property: (block, name), or (name) as before Unity 2017.3.
#define UNITY_ACCESS_INSTANCED_PROP(...) POND_SECOND_ARGUMENT(__VA_ARGS__, __VA_ARGS__, 0)
// Its second argument.
#define POND_SECOND_ARGUMENT(first, second, ...) second

// Declares the eye's index as a member of the vertex output.
#define UNITY_VERTEX_OUTPUT_STEREO
// Fills in the eye's index in the vertex function.
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
// Copies the eye's index from one struct to another.
#define UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(input, output)
// Selects the eye in the fragment function.
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
// Declares the eye's index as a member of a geometry stage's input.
#define UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX
// Fills in the member of UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX.
#define UNITY_INITIALIZE_OUTPUT_STEREO_EYE_INDEX(output)
// The default definition of UNITY_VERTEX_OUTPUT_STEREO.
#define DEFAULT_UNITY_VERTEX_OUTPUT_STEREO
// The default definition of UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX.
#define DEFAULT_UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX
// The default definition of UNITY_INITIALIZE_OUTPUT_STEREO_EYE_INDEX.
#define DEFAULT_UNITY_INITIALIZE_OUTPUT_STEREO_EYE_INDEX(output)
// The default definition of UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO.
#define DEFAULT_UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
// The default definition of UNITY_TRANSFER_VERTEX_OUTPUT_STEREO.
#define DEFAULT_UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(input, output)
// The default definition of UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX.
#define DEFAULT_UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)

#endif
