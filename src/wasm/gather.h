// Copies a strided tensor out of the bytes that JS has lent.
#ifndef DLW_SRC_WASM_GATHER_H_
#define DLW_SRC_WASM_GATHER_H_

#include "exchange.h"

/// A row-major tensor of `dtype` with the elements of `layout`, whose position 0 is at `base` in
/// the lent bytes. The caller has checked its reach. Wider elements of `layout` give their low
/// bits.
dlw_status dlw_js_gather(const dlw_tensor* layout, DLDataType dtype, uint64_t base,
                         dlw_tensor* out);

#endif  // DLW_SRC_WASM_GATHER_H_
