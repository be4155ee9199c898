// What reading and writing a model's files needs of C. The conventions are those of dlw.h.
#ifndef DLW_FILES_H_
#define DLW_FILES_H_

#include "dlw/dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The CRC-32 of zip and gzip. `before` is that of the bytes before these, and 0 at the start.
dlw_status dlw_crc32(dlw_bytes bytes, uint32_t before, uint32_t* out, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_FILES_H_
