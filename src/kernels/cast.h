// A cast between two dtypes, planned as a short chain of steps.
#ifndef DLW_SRC_KERNELS_CAST_H_
#define DLW_SRC_KERNELS_CAST_H_

#include "step.h"

enum { DLW_MAX_STEPS = 6 };

/// Steps see packed elements as one byte each. With no steps, a cast only unpacks or packs.
typedef struct dlw_cast {
  int from_bits, to_bits;
  bool from_signed;  ///< Unpacking extends the sign.
  int parts;         ///< 2 from complex to complex, whose steps see twice as many floats. Else 1.
  int step_count;
  dlw_step steps[DLW_MAX_STEPS];
} dlw_cast;

/// Plans with the portable kernels. DLW_UNSUPPORTED if either dtype has no values, and from complex
/// to real.
dlw_status dlw_cast_plan(DLDataType from, DLDataType to, bool saturate, dlw_cast* out,
                         dlw_error* error);
/// Switches to SIMD kernels if `count` elements in all repay their set-up.
void dlw_cast_vectorize(dlw_cast* cast, int64_t count);
/// Casts `count` consecutive elements. The two ranges do not overlap.
void dlw_cast_run(const dlw_cast* cast, dlw_bit_pointer from, dlw_bit_pointer to, int64_t count);

#endif  // DLW_SRC_KERNELS_CAST_H_
