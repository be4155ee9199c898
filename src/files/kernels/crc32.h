// The checksum that reading a zip and writing a .npz need. Files are no part of the C API.
#ifndef DLW_SRC_FILES_KERNELS_CRC32_H_
#define DLW_SRC_FILES_KERNELS_CRC32_H_

#include "dlw/dlw.h"

/// The CRC-32 of zip and gzip. `before` is that of the bytes before these, and 0 at the start.
dlw_status dlw_crc32(dlw_bytes bytes, uint32_t before, uint32_t* out, dlw_error* error);

#endif  // DLW_SRC_FILES_KERNELS_CRC32_H_
