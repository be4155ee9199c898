// Which source positions make each output of an interpolation, and with what weights.
#ifndef DLW_SRC_SUPPORT_TAPS_H_
#define DLW_SRC_SUPPORT_TAPS_H_

#include "dlw/dlw.h"

/// A source position, and how much of it goes into an output.
typedef struct dlw_tap {
  uint32_t index;
  float weight;
} dlw_tap;

/// The taps of every output along one axis, by rising index.
typedef struct dlw_taps {
  dlw_tap* taps;
  size_t* starts;  ///< Those of output `i` run from `starts[i]` up to `starts[i + 1]`.
  size_t most;     ///< No output has more.
} dlw_taps;

/// The arguments of PyTorch's interpolate().
typedef struct dlw_tap_options {
  bool is_cubic, align_corners, antialias;
} dlw_tap_options;

/// For an axis that goes from `source` positions to `size`, both from 1 to INT32_MAX. The caller
/// passes `out->starts` to free().
dlw_status dlw_taps_create(int64_t source, int64_t size, const dlw_tap_options* options,
                           dlw_taps* out, dlw_error* error);

/// The two taps that dlw_taps_create() gives with no option set, for `count` outputs from `first`
/// on.
void dlw_taps_write_pairs(int64_t source, int64_t size, int64_t first, int64_t count, dlw_tap* out);

/// Bilinear taps, as PyTorch's grid_sample() has them with the border repeated. The centre of
/// output `i` lies at `(i + 0.5) * scale + offset`, where the source spans 0 to `source`. `scale`
/// is not negative.
dlw_status dlw_taps_create_placed(int64_t source, int64_t size, double scale, double offset,
                                  dlw_taps* out, dlw_error* error);

#endif  // DLW_SRC_SUPPORT_TAPS_H_
