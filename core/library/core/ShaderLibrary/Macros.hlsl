// Constants, and macros that define a function for several types.
#ifndef UNITY_MACROS_INCLUDED
#define UNITY_MACROS_INCLUDED

#include "common/PondCoordinates.hlsl"

// The constant pi.
#define PI 3.14159265358979
// 2 pi.
#define TWO_PI 6.28318530717959
// 4 pi.
#define FOUR_PI 12.5663706143592
// The constant pi / 2.
#define HALF_PI 1.5707963267949
// 1 / pi.
#define INV_PI 0.318309886183791
// 1 / (2 pi).
#define INV_TWO_PI 0.159154943091895
// 1 / (4 pi).
#define INV_FOUR_PI 0.0795774715459477
// 2 / pi.
#define INV_HALF_PI 0.636619772367581
// The base-2 logarithm of e.
#define LOG2_E 1.44269504088896
// 1 / sqrt(2).
#define INV_SQRT2 0.707106781186548
// Infinity.
#define FLT_INF asfloat(0x7F800000)
// The gap between 1 and the float just below it.
#define FLT_EPS 5.960464478e-8
// The smallest positive float of full precision.
#define FLT_MIN 1.175494351e-38
// The largest float.
#define FLT_MAX 3.402823466e+38
// The gap between 1 and the half just below it.
#define HALF_EPS 4.8828125e-4
// The smallest positive half of full precision.
#define HALF_MIN 6.103515625e-5
// The square root of HALF_MIN.
#define HALF_MIN_SQRT 0.0078125
// The largest half.
#define HALF_MAX 65504.0
// The largest uint.
#define UINT_MAX 0xFFFFFFFFu
// The largest int.
#define INT_MAX 0x7FFFFFFF
// A texture's name_TexelSize.
#define GET_TEXELSIZE_NAME(name) (name##_TexelSize)
// The constant pi / 4.
#define PI_DIV_FOUR 0.785398163397448
// Millimetres in a metre.
#define MILLIMETERS_PER_METER 1000
// Metres in a millimetre.
#define METERS_PER_MILLIMETER 0.001
// Centimetres in a metre.
#define CENTIMETERS_PER_METER 100
// Metres in a centimetre.
#define METERS_PER_CENTIMETER 0.01
// Pastes two tokens.
#define MERGE_NAME(a, b) a##b
// Pastes two tokens after expanding them.
#define CALL_MERGE_NAME(a, b) MERGE_NAME(a, b)
// Whether device depth `a` is nearer than `b`.
#define COMPARE_DEVICE_DEPTH_CLOSER(a, b) ((a) > (b))
// Whether device depth `a` is at least as near as `b`.
#define COMPARE_DEVICE_DEPTH_CLOSEREQUAL(a, b) ((a) >= (b))

// Applies `define` to each width of the scalar type `T`, with further arguments.
#define POND_TEMPLATE(define, T, ...) \
    define(T, __VA_ARGS__) define(T##2, __VA_ARGS__) \
    define(T##3, __VA_ARGS__) define(T##4, __VA_ARGS__)
// Defines a function of 1 value of type `T`.
#define POND_FUNCTION_1(T, name, a, body) T name(T a) { body; }
// Defines a function of 2 values of type `T`.
#define POND_FUNCTION_2(T, name, a, b, body) T name(T a, T b) { body; }
// Defines a function of 3 values of type `T`.
#define POND_FUNCTION_3(T, name, a, b, c, body) T name(T a, T b, T c) { body; }
// Defines `name` for each width of float. `body` uses the parameter.
#define TEMPLATE_1_FLT(name, a, body) \
    POND_TEMPLATE(POND_FUNCTION_1, float, name, a, body)
// Defines `name` for each width of int and uint. `body` uses the parameter.
#define TEMPLATE_1_INT(name, a, body) \
    POND_TEMPLATE(POND_FUNCTION_1, int, name, a, body) \
    POND_TEMPLATE(POND_FUNCTION_1, uint, name, a, body)
// The same as TEMPLATE_1_FLT.
#define TEMPLATE_1_HALF TEMPLATE_1_FLT
// The same as TEMPLATE_1_FLT.
#define TEMPLATE_1_REAL TEMPLATE_1_FLT
// Defines `name` for each width of float. `body` uses the parameters.
#define TEMPLATE_2_FLT(name, a, b, body) \
    POND_TEMPLATE(POND_FUNCTION_2, float, name, a, b, body)
// Defines `name` for each width of int and uint. `body` uses the parameters.
#define TEMPLATE_2_INT(name, a, b, body) \
    POND_TEMPLATE(POND_FUNCTION_2, int, name, a, b, body) \
    POND_TEMPLATE(POND_FUNCTION_2, uint, name, a, b, body)
// The same as TEMPLATE_2_FLT.
#define TEMPLATE_2_HALF TEMPLATE_2_FLT
// The same as TEMPLATE_2_FLT.
#define TEMPLATE_2_REAL TEMPLATE_2_FLT
// Defines `name` for each width of float. `body` uses the parameters.
#define TEMPLATE_3_FLT(name, a, b, c, body) \
    POND_TEMPLATE(POND_FUNCTION_3, float, name, a, b, c, body)
// Defines `name` for each width of int and uint. `body` uses the parameters.
#define TEMPLATE_3_INT(name, a, b, c, body) \
    POND_TEMPLATE(POND_FUNCTION_3, int, name, a, b, c, body) \
    POND_TEMPLATE(POND_FUNCTION_3, uint, name, a, b, c, body)
// The same as TEMPLATE_3_FLT.
#define TEMPLATE_3_HALF TEMPLATE_3_FLT
// The same as TEMPLATE_3_FLT.
#define TEMPLATE_3_REAL TEMPLATE_3_FLT
// Defines `name` for float, int and uint.
#define GENERATE_INT_FLOAT_1_ARG(name, a, body) \
    POND_FUNCTION_1(float, name, a, body) POND_FUNCTION_1(int, name, a, body) \
    POND_FUNCTION_1(uint, name, a, body)
// Defines a function that exchanges two values of type `T`.
#define POND_FUNCTION_SWAP(T, name) \
    void name(inout T a, inout T b) { T first = a; a = b; b = first; }
// Defines `name`, which exchanges two scalars or vectors of any type.
#define TEMPLATE_SWAP(name) \
    POND_TEMPLATE(POND_FUNCTION_SWAP, float, name) POND_TEMPLATE(POND_FUNCTION_SWAP, int, name) \
    POND_TEMPLATE(POND_FUNCTION_SWAP, uint, name) POND_TEMPLATE(POND_FUNCTION_SWAP, bool, name)

#endif
