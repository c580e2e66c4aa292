// Sine, cosine and tangent, in degrees. The C library's differ in their last bit from system to system, and one bit
// is enough to make a replay go another way, so the simulation uses these. Right angles give exactly 0 and 1.
#pragma once

float tl_sin(float degrees);
float tl_cos(float degrees);
float tl_tan(float degrees);

// The angle, in -90..90 degrees, whose tangent is `slope`.
float tl_atan(float slope);
