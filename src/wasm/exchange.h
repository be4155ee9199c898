// The memory through which JS passes arguments and takes results. js/runtime/exchange.js is the
// other side. Numbers cross as doubles, which hold every count that JS allows and need no BigInt.
// An export that can fail returns a dlw_status, and leaves its message in `error`.
#ifndef DLW_SRC_WASM_EXCHANGE_H_
#define DLW_SRC_WASM_EXCHANGE_H_

#include "../size.h"
#include "../tensor.h"

#define DLW_EXPORT(name) __attribute__((export_name(#name), used))

/// A tensor as JS keeps it. `dims` is the shape, and then the strides.
typedef struct dlw_record {
  int32_t ndim;
  DLDataType dtype;
  dlw_storage* storage;
  int32_t readonly;
  double offset;
  double dims[2 * DLW_MAX_NDIM];
} dlw_record;

enum { DLW_MAX_NUMBERS = 3 * DLW_MAX_NDIM, DLW_STAGE_BYTES = 65536 };

typedef struct dlw_exchange {
  dlw_record subject;  ///< The tensor that an export works on, and then the one that it returns.
  dlw_record other;
  double numbers[DLW_MAX_NUMBERS];  ///< Lists going in, and results. -Infinity is DLW_OPEN.
  dlw_scalar scalar;
  dlw_error error;                              ///< Also carries names, both ways.
  _Alignas(64) uint8_t stage[DLW_STAGE_BYTES];  ///< For data on its way in.
  uint8_t bounce[DLW_STAGE_BYTES];              ///< For JS alone: see copyIn().
} dlw_exchange;

extern dlw_exchange dlw_js;
#define DLW_JS_ERROR (&dlw_js.error)

/// Copies from the bytes that JS has lent for this call.
__attribute__((import_module("env"), import_name("read_lent"))) void dlw_js_read(uint8_t* out,
                                                                                 double offset,
                                                                                 size_t nbytes);

/// Saturates, so that -Infinity gives DLW_OPEN.
static inline int64_t dlw_js_integer(double number) {
  return __builtin_wasm_trunc_saturate_s_i64_f64(number);
}

static inline DLDataType dlw_js_dtype(uint32_t bits) {
  return (DLDataType){(uint8_t)bits, (uint8_t)(bits >> 8), (uint16_t)(bits >> 16)};
}

/// The first `count` numbers as integers. Valid until the next call.
const int64_t* dlw_js_integers(int32_t count);
/// Borrows the record's storage.
void dlw_js_load(const dlw_record* record, dlw_tensor* out);
/// dlw_js_load() of the subject. Valid until the next call.
dlw_tensor* dlw_js_subject(void);
/// Unless `status` is a failure, hands `tensor` to JS, with its reference if it has one.
dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor);

#endif  // DLW_SRC_WASM_EXCHANGE_H_
