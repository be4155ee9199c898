// Copies a strided tensor out of bytes that JS has lent.
#ifndef DLW_SRC_WASM_GATHER_H_
#define DLW_SRC_WASM_GATHER_H_

#include "export.h"

/// A row-major tensor of `dtype` with the elements of `layout`, whose position 0 is at `base` in
/// the loan. The caller has checked its reach. Wider elements of `layout` give their low bits.
dlw_status dlw_loan_gather(dlw_loan* loan, uint64_t base, const dlw_tensor* layout,
                           DLDataType dtype, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_WASM_GATHER_H_
