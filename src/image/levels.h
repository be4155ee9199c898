// The rules of 8-bit levels.
#ifndef DLW_SRC_IMAGE_LEVELS_H_
#define DLW_SRC_IMAGE_LEVELS_H_

#include "core/dtype.h"
#include "core/error.h"
#include "options.h"

/// `levels` are whole numbers.
static inline dlw_status dlw_levels_check(const char* name, const double* levels, size_t count,
                                          dlw_error* error) {
  for (size_t i = 0; i < count; i++) {
    if (levels[i] >= 0 && levels[i] <= UINT8_MAX) continue;
    return DLW_FAIL(error, DLW_RANGE, "%s %" PRId64 " is not in 0..255", name, (int64_t)levels[i]);
  }
  return DLW_OK;
}

static inline dlw_status dlw_normalization_check(const dlw_normalization* normalization,
                                                 dlw_error* error) {
  for (size_t c = 0; c < DLW_MAX_CHANNELS; c++) {
    if (normalization->std[c] == 0) return DLW_FAIL(error, DLW_INVALID, "std must not be 0");
  }
  return DLW_OK;
}

/// The one that applies to `dtype`: integers hold levels unchanged.
static inline const dlw_normalization* dlw_normalization_for(const dlw_normalization* wanted,
                                                             DLDataType dtype) {
  static const dlw_normalization UNCHANGED = {{1, 1, 1}, {0, 0, 0}, {1, 1, 1}};
  return dlw_dtype_is_float(dtype) ? wanted : &UNCHANGED;
}

#endif  // DLW_SRC_IMAGE_LEVELS_H_
