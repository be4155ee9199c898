// The public elementwise functions. Each picks a row.
#include "elementwise.h"
#include "promotion.h"

dlw_status dlw_math_unary(dlw_unary operation, const dlw_tensor* tensor,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error) {
  DLW_REQUIRE(tensor);
  if ((unsigned)operation > DLW_UNARY_TANH)
    return DLW_FAIL(error, DLW_INVALID, "%d is no dlw_unary", (int)operation);
  const dlw_elementwise call = {&DLW_UNARY_ROWS[operation], 1, {{.tensor = tensor}}, false};
  return dlw_elementwise_apply(&call, options, out, error);
}

static bool is_two(const dlw_operand* operand) {
  const dlw_scalar* scalar = &operand->scalar;
  return operand->tensor == NULL &&
         (scalar->kind == DLW_SCALAR_FLOAT ? scalar->as.real == 2 : scalar->as.integer == 2);
}

dlw_status dlw_math_binary(dlw_binary operation, const dlw_operand* a, const dlw_operand* b,
                           const dlw_elementwise_options* options, dlw_tensor* out,
                           dlw_error* error) {
  DLW_REQUIRE(a);
  DLW_REQUIRE(b);
  if ((unsigned)operation > DLW_BINARY_GE)
    return DLW_FAIL(error, DLW_INVALID, "%d is no dlw_binary", (int)operation);
  dlw_elementwise call = {&DLW_BINARY_ROWS[operation], 2, {*a, *b}, false};
  if (operation == DLW_BINARY_POW && is_two(b)) call.row = &DLW_SQUARE_ROW;
  return dlw_elementwise_apply(&call, options, out, error);
}

dlw_status dlw_math_where(const dlw_tensor* condition, const dlw_operand* a, const dlw_operand* b,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error) {
  DLW_REQUIRE(a);
  DLW_REQUIRE(b);
  DLW_TRY(dlw_math_require_reals(condition, error));
  if (condition->dtype.code != kDLBool &&
      !dlw_dtype_equal(condition->dtype, DLW_DTYPE(kDLUInt, 1))) {
    return DLW_FAIL(error, DLW_INVALID, "the condition must be bool or uint1, not %s",
                    dlw_dtype_name(condition->dtype).text);
  }
  const dlw_elementwise call = {&DLW_WHERE_ROW, 3, {{.tensor = condition}, *a, *b}, true};
  return dlw_elementwise_apply(&call, options, out, error);
}

dlw_status dlw_math_clamp(const dlw_tensor* tensor, const dlw_operand* min, const dlw_operand* max,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error) {
  DLW_REQUIRE(tensor);
  const dlw_operand values = {.tensor = tensor};
  if (min == NULL && max == NULL)
    return DLW_FAIL(error, DLW_INVALID, "clamp needs a min, a max or both");
  if (max == NULL) return dlw_math_binary(DLW_BINARY_MAXIMUM, &values, min, options, out, error);
  if (min == NULL) return dlw_math_binary(DLW_BINARY_MINIMUM, &values, max, options, out, error);
  const dlw_elementwise call = {&DLW_CLAMP_ROW, 3, {values, *min, *max}, false};
  return dlw_elementwise_apply(&call, options, out, error);
}
