// Exports for the functions of the main entry point that are no methods of Tensor.
#include <stdlib.h>

#include "wasm/exchange.h"

DLW_EXPORT(pad) dlw_status js_pad(int32_t count, bool has_value) {
  dlw_tensor result;
  return dlw_js_return(dlw_tensor_pad(DLW_JS_SUBJECT, dlw_js.integers, count,
                                      has_value ? &dlw_js.scalar : NULL, &result, DLW_JS_ERROR),
                       &result);
}

// A join is join_begin(), join_add() of each tensor as the subject, and join_end().
static dlw_tensor* parts;
static size_t part_count;

DLW_EXPORT(join_begin) dlw_status js_join_begin(size_t count) {
  void* block;
  DLW_TRY(dlw_allocate((int64_t)count * (int64_t)sizeof *parts, &block, DLW_JS_ERROR));
  parts = block;
  part_count = 0;
  return DLW_OK;
}

DLW_EXPORT(join_add) void js_join_add(void) { parts[part_count++] = dlw_js.subject; }

DLW_EXPORT(join_end) dlw_status js_join_end(double axis, bool new_axis) {
  dlw_tensor result;
  const dlw_status status = (new_axis ? dlw_tensor_stack : dlw_tensor_concat)(
      parts, part_count, (int64_t)axis, &result, DLW_JS_ERROR);
  free(parts);
  return dlw_js_return(status, &result);
}

/// The other tensor holds the indices.
DLW_EXPORT(take) dlw_status js_take(double axis) {
  dlw_tensor result;
  return dlw_js_return(
      dlw_tensor_take(DLW_JS_SUBJECT, dlw_js.others, (int64_t)axis, &result, DLW_JS_ERROR),
      &result);
}

// These two leave their answer in the first number.

DLW_EXPORT(equals) dlw_status js_equals(void) {
  bool answer;
  DLW_TRY(dlw_tensor_equals(DLW_JS_SUBJECT, dlw_js.others, &answer, DLW_JS_ERROR));
  dlw_js.numbers[0] = answer;
  return DLW_OK;
}

DLW_EXPORT(all_close) dlw_status js_all_close(double rtol, double atol) {
  bool answer;
  DLW_TRY(dlw_tensor_all_close(DLW_JS_SUBJECT, dlw_js.others, rtol, atol, &answer, DLW_JS_ERROR));
  dlw_js.numbers[0] = answer;
  return DLW_OK;
}
