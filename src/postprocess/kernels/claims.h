// What masks that compete for pixels do to a row of floats, in place.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_CLAIMS_H_
#define DLW_SRC_POSTPROCESS_KERNELS_CLAIMS_H_

#include "kernels/kernel.h"

/// Multiplies each value by `weight`, and counts the products that are at least `bar`.
size_t dlw_claims_weigh(float* values, size_t count, float weight, float bar);

/// Lowers each value to at most `ceiling`, but where `winners` has `own`.
void dlw_claims_cede(float* values, size_t count, const int32_t* winners, int32_t own,
                     float ceiling);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_CLAIMS_H_
