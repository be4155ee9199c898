// Which source positions make each output of an interpolation, and with what weights.
#ifndef DLW_SRC_POSTPROCESS_TAPS_H_
#define DLW_SRC_POSTPROCESS_TAPS_H_

#include "interpolate.h"
#include "postprocess/kernels/blend.h"

/// For an axis that goes from `source` positions to `size`, both from 1 to INT32_MAX. The caller
/// passes `out->starts` to free().
dlw_status dlw_taps_create(int64_t source, int64_t size, const dlw_interpolate_options* options,
                           dlw_taps* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_TAPS_H_
