// Limits on counts.
#ifndef DLW_SRC_CORE_SIZE_H_
#define DLW_SRC_CORE_SIZE_H_

#include "dlw/dlw.h"

/// The largest integer below which a double holds every integer.
#define DLW_MAX_SAFE_INTEGER ((INT64_C(1) << 53) - 1)

/// The limit on a tensor's dimensions, strides, elements and bytes. The JS module is built with
/// DLW_MAX_SAFE_INTEGER here, so that it refuses an inexact count before it allocates anything.
#ifndef DLW_MAX_COUNT
#define DLW_MAX_COUNT INT64_MAX
#endif

dlw_status dlw_ndim_validate(int64_t ndim, dlw_error* error);
/// dlw_data_size() within DLW_MAX_COUNT.
dlw_status dlw_data_size_limited(int64_t numel, DLDataType dtype, int64_t* out, dlw_error* error);

#endif  // DLW_SRC_CORE_SIZE_H_
