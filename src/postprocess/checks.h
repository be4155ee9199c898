// Checks on arguments that several functions share.
#ifndef DLW_SRC_POSTPROCESS_CHECKS_H_
#define DLW_SRC_POSTPROCESS_CHECKS_H_

#include "dlw/postprocess.h"

/// Each side must be from 1 to INT32_MAX. `owner` goes before "width" in a message.
dlw_status dlw_sides_validate(dlw_sides sides, const char* owner, dlw_error* error);

/// The scales must be above 0, and the offsets numbers.
dlw_status dlw_placement_validate(const dlw_placement* placement, dlw_error* error);

/// DLW_INVALID unless `value` is from `least` to `most`, which `range` says in words.
dlw_status dlw_real_check(double value, double least, double most, const char* name,
                          const char* range, dlw_error* error);

/// DLW_INVALID for NaN.
dlw_status dlw_number_check(double value, const char* name, dlw_error* error);

/// DLW_INVALID if `value` is negative.
dlw_status dlw_count_check(int64_t value, const char* name, dlw_error* error);

/// A borrowed view of the last `ndim` axes of a tensor of reals, whose others must have length 1.
/// `axes` spells those that are wanted, for the message.
dlw_status dlw_last_axes(const dlw_tensor* tensor, int32_t ndim, const char* name, const char* axes,
                         dlw_tensor* out, dlw_error* error);

/// `value` as NumPy and PyTorch take a number beside the tensor: as float32, unless the tensor's
/// values need more.
double dlw_round_like(const dlw_tensor* tensor, double value);

#endif  // DLW_SRC_POSTPROCESS_CHECKS_H_
