// The export for zip's checksum.
#include "files/kernels/crc32.h"

#include "wasm/export.h"

DLW_EXPORT(crc32, dlw_loan bytes, uint32_t before, uint32_t* crc) {
  return dlw_crc32(dlw_loan_bytes(&bytes), before, crc, error);
}
