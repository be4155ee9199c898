// How C is offered to JS. scripts/boundary.js turns what these macros mark into js/generated/.
#ifndef DLW_SRC_WASM_EXPORT_H_
#define DLW_SRC_WASM_EXPORT_H_

#include "dlw/dlw.h"

/// Starts a function that JS calls with one object of arguments, and that gives one object of
/// results, both by the names of its parameters. It returns a dlw_status, has `dlw_error* error` as
/// a further parameter, and keeps nothing between calls.
///
/// A pointer to what is not const is a result, which starts as zeros. All else is an argument:
///
///     number, bool, enum     a number or a boolean
///     struct                 an object, whose absent fields are zeros
///     const T*               one T, a list of them, or undefined for NULL. A count goes beside it
///     const char*, char[n]   a string
///     void*                  an address
///     DLDataType, DLDevice   a DType, a Device
///     dlw_scalar             a number, a bigint or [re, im]
///                            (so `const dlw_scalar*` takes a list of one)
///     dlw_tensor             a View. A result's reference passes to JS; one left 0 is undefined
#define DLW_EXPORT(name, ...)                                     \
  __attribute__((export_name(#name), used)) dlw_status js_##name( \
      __VA_ARGS__, __attribute__((unused)) dlw_error* error)

/// A function of plain numbers that js/runtime/ calls directly: the machinery under DLW_EXPORT.
#define DLW_PRIMITIVE(name) __attribute__((export_name(#name), used))

/// An enum that no export's parameters lead to. JS gets those that they do lead to anyway.
#define DLW_SHARE(type) typedef type dlw_shared_type_##type
/// Where a struct's fields start, and its size.
#define DLW_SHARE_OFFSETS(type) typedef type dlw_shared_offsets_##type
#define DLW_SHARE_CONSTANT(name) enum { dlw_shared_constant_##name = (name) }

/// A result that is a view of a tensor among the arguments, and holds no reference.
typedef dlw_tensor dlw_view;

/// An argument that is a Uint8Array of any size, which is not copied. JS lends it for the call.
typedef struct dlw_loan {
  uint8_t* data;  ///< NULL unless it lies in linear memory.
  int32_t handle;
  int64_t nbytes;
} dlw_loan;

#define DLW_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))
DLW_IMPORT(read_loan) void dlw_js_read(int32_t handle, double offset, void* out, size_t nbytes);
DLW_IMPORT(write_loan)
void dlw_js_write(int32_t handle, double offset, const void* from, size_t nbytes);

/// These two copy a part of a loan, whose bounds the caller has checked.
static inline void dlw_loan_read(void* loan, int64_t offset, void* out, size_t nbytes) {
  dlw_js_read(((const dlw_loan*)loan)->handle, (double)offset, out, nbytes);
}
static inline void dlw_loan_write(void* loan, int64_t offset, const void* from, size_t nbytes) {
  dlw_js_write(((const dlw_loan*)loan)->handle, (double)offset, from, nbytes);
}

/// A loan as the public functions take bytes. It borrows `loan`.
static inline dlw_bytes dlw_loan_bytes(dlw_loan* loan) {
  return (dlw_bytes){loan->data, loan->nbytes, dlw_loan_read, loan};
}

#endif  // DLW_SRC_WASM_EXPORT_H_
