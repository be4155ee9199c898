// The arithmetic of linear quantization, on runs of float32.
#ifndef DLW_SRC_QUANTIZE_KERNELS_AFFINE_H_
#define DLW_SRC_QUANTIZE_KERNELS_AFFINE_H_

#include "kernels/kernel.h"

/// Maps each of `count` values to `out`, by its own scale and zero point.
typedef void dlw_affine_kernel(const float* values, const float* scales, const float* zeros,
                               float* out, size_t count);

/// (value - zero) * scale.
dlw_affine_kernel dlw_affine_restore;
/// value / scale.
dlw_affine_kernel dlw_affine_divide;
/// value / scale, rounded half to even and 0 for NaN, plus zero.
dlw_affine_kernel dlw_affine_round;

void dlw_run_fill(float* out, float value, size_t count);
/// The greatest of `least` and the magnitudes that are finite.
float dlw_run_peak(const float* values, size_t count, float least);

#endif  // DLW_SRC_QUANTIZE_KERNELS_AFFINE_H_
