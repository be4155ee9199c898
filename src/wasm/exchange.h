// The memory through which JS passes arguments and takes results. js/runtime/ reads and writes
// these structs directly, so nothing is converted here. Single counts cross as
// doubles, which need no BigInt. An export that can fail returns a dlw_status, and leaves its
// message in `error`.
#ifndef DLW_SRC_WASM_EXCHANGE_H_
#define DLW_SRC_WASM_EXCHANGE_H_

#include "core/size.h"
#include "core/tensor.h"

// scripts/boundary.js turns what these macros mark into js/generated/.

/// A function that JS calls.
#define DLW_EXPORT(name) __attribute__((export_name(#name), used))
/// An enum's names and numbers, or a struct's layout for putRecord() and takeRecord().
#define DLW_SHARE(type) typedef type dlw_shared_type_##type
/// Only where a struct's fields start, and its size.
#define DLW_SHARE_OFFSETS(type) typedef type dlw_shared_offsets_##type
#define DLW_SHARE_CONSTANT(name) enum { dlw_shared_constant_##name = (name) }

enum {
  DLW_MAX_INTEGERS = 4 * DLW_MAX_NDIM,
  DLW_MAX_NUMBERS = 8,
  DLW_RECORD_BYTES = 1024,
  DLW_STAGE_BYTES = 65536,
};

typedef struct dlw_small_view {
  int32_t dims[4][2];  ///< Size and stride.
  int32_t ndim, offset;
  int32_t parameters[12];
} dlw_small_view;

typedef struct dlw_exchange {
  /// The tensor that an export works on, and then the one that it returns. Its storage is borrowed.
  /// Its device is the CPU: JS keeps that of a meta tensor, on which nothing here depends.
  dlw_tensor subject;
  dlw_tensor others[3];
  union {
    int64_t integers[DLW_MAX_INTEGERS];
    dlw_slice slices[DLW_MAX_NDIM];
  };
  double numbers[DLW_MAX_NUMBERS];               ///< Other arguments, and results.
  _Alignas(8) uint8_t record[DLW_RECORD_BYTES];  ///< One shared struct: see DLW_JS_RECORD().
  dlw_scalar scalar;
  dlw_error error;
  char name[sizeof(dlw_error)];  ///< Of a dtype or a device, on its way in or out.
  dlw_small_view small;
  _Alignas(64) uint8_t stage[DLW_STAGE_BYTES];  ///< For data on its way in.
  uint8_t bounce[DLW_STAGE_BYTES];              ///< For JS alone: see copyIn().
} dlw_exchange;

extern dlw_exchange dlw_js;
#define DLW_JS_SUBJECT (&dlw_js.subject)
#define DLW_JS_ERROR (&dlw_js.error)
/// The struct that putRecord() wrote, or that takeRecord() will read.
#define DLW_JS_RECORD(type) \
  ((void)sizeof(char[sizeof(type) <= DLW_RECORD_BYTES ? 1 : -1]), (type*)dlw_js.record)

/// Copies from the bytes that JS has lent for this call.
__attribute__((import_module("env"), import_name("read_lent"))) void dlw_js_read(uint8_t* out,
                                                                                 double offset,
                                                                                 size_t nbytes);

/// A dtype crosses as one 32-bit word.
static inline uint32_t dlw_js_dtype_word(DLDataType dtype) {
  return dtype.code | (uint32_t)dtype.bits << 8 | (uint32_t)dtype.lanes << 16;
}
static inline DLDataType dlw_js_dtype(uint32_t word) {
  return (DLDataType){(uint8_t)word, (uint8_t)(word >> 8), (uint16_t)(word >> 16)};
}

/// Unless `status` is a failure, hands `tensor` to JS, with its reference if it has one.
dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor);

#endif  // DLW_SRC_WASM_EXCHANGE_H_
