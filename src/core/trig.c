#include "core/trig.h"

#include <math.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

// Folds the angle into -90..90, where the series x - x^3/3! + x^5/5! ... is good to a double after ten terms.
static double sine(double degrees) {
    degrees -= 360 * floor(degrees / 360 + 0.5);
    if (degrees > 90)
        degrees = 180 - degrees;
    else if (degrees < -90)
        degrees = -180 - degrees;
    const double x = degrees * RADIANS_PER_DEGREE;
    double sum = 1;
    for (int n = 20; n > 0; n -= 2)
        sum = 1 - sum * (x * x / (n * (n + 1)));
    return x * sum;
}

// Most of a camera's angles are 0.
float tl_sin(float degrees) {
    return degrees == 0 ? degrees : (float)sine((double)degrees);
}

float tl_cos(float degrees) {
    return degrees == 0 ? 1 : (float)sine((double)degrees + 90);
}

float tl_tan(float degrees) {
    return (float)(sine((double)degrees) / sine((double)degrees + 90));
}

// Euler's series, atan x = x / (1 + x^2) * (1 + 2/3 y + 2*4/(3*5) y^2 ...) with y = x^2 / (1 + x^2). For |x| <= 1
// each term is at most half the last.
static double arctangent(double x) {
    const double y = x * x / (1 + x * x);
    double sum = 1;
    for (int n = 60; n > 0; n -= 2)
        sum = 1 + sum * (y * n / (n + 1));
    return x / (1 + x * x) * sum / RADIANS_PER_DEGREE;
}

float tl_atan(float slope) {
    if (fabsf(slope) <= 1)
        return (float)arctangent((double)slope);
    return (float)((slope > 0 ? 90 : -90) - arctangent(1 / (double)slope));
}
