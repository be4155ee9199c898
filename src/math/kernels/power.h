// pow of float32 values, four at a time.
#ifndef DLW_SRC_MATH_KERNELS_POWER_H_
#define DLW_SRC_MATH_KERNELS_POWER_H_

#include <stddef.h>

/// Works on `count` whole vectors, with the special cases of C's pow(). `out` may be an input.
void dlw_power_run(const float* bases, const float* exponents, float* out, size_t count);

#endif  // DLW_SRC_MATH_KERNELS_POWER_H_
