// Each function reduces its argument to a small range and sums a Taylor series there.
#include "base/math.h"

#include <math.h>

static constexpr double LN2 = 0.69314718055994530942;

// sin(2 pi turns), exact at multiples of a quarter turn once rounded to float.
static double sin_of_turns(double turns) {
    turns -= floor(turns + 0.5);
    if (fabs(turns) > 0.25) {
        turns = copysign(0.5, turns) - turns;
    }
    double x = turns * 2 * MATH_PI;
    double sum = 1;
    for (int n = 19; n > 1; n -= 2) {
        sum = 1 - sum * x * x * (1.0 / (n * (n - 1)));
    }
    return x * sum;
}

double math_sin(double radians) {
    return sin_of_turns(radians / (2 * MATH_PI));
}

double math_cos(double radians) {
    return sin_of_turns(radians / (2 * MATH_PI) + 0.25);
}

// x + x^3 sign/3 + x^5/5 + ...: atan for sign -1, atanh for +1. For |x| below 0.42.
static double sum_odd_series(double x, double sign) {
    double sum = 0;
    for (int n = 25; n >= 1; n -= 2) {
        sum = 1.0 / n + sum * sign * x * x;
    }
    return x * sum;
}

double math_atan2(double y, double x) {
    double small = fmin(fabs(x), fabs(y));
    double large = fmax(fabs(x), fabs(y));
    if (large == 0) {
        return 0;
    }
    const double tan_of_eighth_pi = 0.41421356237309503;
    double angle = small > large * tan_of_eighth_pi
                       ? MATH_PI / 4 + sum_odd_series((small - large) / (small + large), -1)
                       : sum_odd_series(small / large, -1);
    if (fabs(y) > fabs(x)) {
        angle = MATH_PI / 2 - angle;
    }
    return copysign(x < 0 ? MATH_PI - angle : angle, y);
}

double math_exp2(double x) {
    x = fmin(fmax(x, -1100), 1100);
    double integer = floor(x + 0.5);
    double remainder_ln = (x - integer) * LN2;
    double sum = 1;
    for (int n = 13; n >= 1; n--) {
        sum = 1 + sum * remainder_ln * (1.0 / n);
    }
    return ldexp(sum, (int)integer);
}

double math_log2(double x) {
    if (x <= 0) {
        return -INFINITY;
    }
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.75) {
        mantissa *= 2;
        exponent--;
    }
    return exponent + 2 * sum_odd_series((mantissa - 1) / (mantissa + 1), 1) / LN2;
}

double math_pow(double base, double exponent) {
    return base > 0 ? math_exp2(exponent * math_log2(base)) : 0;
}

float srgb_to_linear(float value) {
    if (value <= 0.04045F) {
        return value / 12.92F;
    }
    return (float)(value < 1 ? math_pow((value + 0.055) / 1.055, 2.4) : math_pow(value, 2.2));
}

float linear_to_srgb(float value) {
    if (value <= 0.0031308F) {
        return value * 12.92F;
    }
    return (float)(value < 1 ? 1.055 * math_pow(value, 1 / 2.4) - 0.055 : math_pow(value, 1 / 2.2));
}
