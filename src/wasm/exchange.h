// The memory through which JS passes arguments and takes results. js/runtime/ reads and writes
// these structs directly, so nothing is converted here. Single counts cross as
// doubles, which need no BigInt. An export that can fail returns a dlw_status, and leaves its
// message in `error`.
#ifndef DLW_SRC_WASM_EXCHANGE_H_
#define DLW_SRC_WASM_EXCHANGE_H_

#include "core/size.h"
#include "core/tensor.h"

#define DLW_EXPORT(name) __attribute__((export_name(#name), used))

enum { DLW_STAGE_BYTES = 65536 };

typedef struct dlw_small_view {
  int32_t dims[4][2];  ///< Size and stride.
  int32_t ndim, offset;
  int32_t arguments[12];
} dlw_small_view;

typedef struct dlw_exchange {
  /// The tensor that an export works on, and then the one that it returns. Its storage is borrowed.
  /// Its device is the CPU: JS keeps that of a meta tensor, on which nothing here depends.
  dlw_tensor subject;
  dlw_tensor other;
  union {
    int64_t integers[4 * DLW_MAX_NDIM];
    dlw_slice slices[DLW_MAX_NDIM];
  };
  double numbers[8];  ///< Other arguments, and results.
  dlw_scalar scalar;
  dlw_error error;  ///< Also carries names, both ways.
  dlw_small_view small;
  _Alignas(64) uint8_t stage[DLW_STAGE_BYTES];  ///< For data on its way in.
  uint8_t bounce[DLW_STAGE_BYTES];              ///< For JS alone: see copyIn().
} dlw_exchange;

extern dlw_exchange dlw_js;
#define DLW_JS_SUBJECT (&dlw_js.subject)
#define DLW_JS_ERROR (&dlw_js.error)

/// Copies from the bytes that JS has lent for this call.
__attribute__((import_module("env"), import_name("read_lent"))) void dlw_js_read(uint8_t* out,
                                                                                 double offset,
                                                                                 size_t nbytes);

/// A row-major tensor of `dtype` with the elements of `layout`, whose position 0 is at `base` in
/// the lent bytes. The caller has checked its reach. Wider elements of `layout` give their low
/// bits.
dlw_status dlw_js_gather(const dlw_tensor* layout, DLDataType dtype, uint64_t base,
                         dlw_tensor* out);

static inline DLDataType dlw_js_dtype(uint32_t word) {
  return (DLDataType){(uint8_t)word, (uint8_t)(word >> 8), (uint16_t)(word >> 16)};
}

/// Unless `status` is a failure, hands `tensor` to JS, with its reference if it has one.
dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor);

#endif  // DLW_SRC_WASM_EXCHANGE_H_
