// Deterministic elementary functions. The host's libm differs between platforms in the last bit,
// and these values affect pixels. (sqrt, floor and fmod are exact everywhere, so those come from
// libm.)
#ifndef BASE_MATH_H
#define BASE_MATH_H

#define MATH_PI 3.14159265358979323846

double math_sin(double radians);
double math_cos(double radians);
double math_atan2(double y, double x);
double math_exp2(double x);
double math_log2(double x);
// Returns 0 if `base` is not positive.
double math_pow(double base, double exponent);

// The sRGB curve up to 1 and a 2.2 power above it, as Unity converts colours.
float srgb_to_linear(float value);
float linear_to_srgb(float value);

#endif
