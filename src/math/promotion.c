#include "promotion.h"

/// A later kind wins over an earlier one, whatever their widths.
typedef enum number_kind { KIND_BOOL, KIND_INTEGER, KIND_FLOAT } number_kind;

static number_kind kind_of(DLDataType dtype) {
  if (dtype.code == kDLBool) return KIND_BOOL;
  return dlw_dtype_is_integer(dtype) ? KIND_INTEGER : KIND_FLOAT;
}

/// torch.promote_types, and NumPy's rule for the unsigned integers that it refuses.
static DLDataType promote(DLDataType a, DLDataType b) {
  if (kind_of(a) != kind_of(b)) return kind_of(a) > kind_of(b) ? a : b;
  const DLDataType wider = a.bits > b.bits ? a : b;
  if (a.code == b.code) return wider;
  if (kind_of(a) == KIND_FLOAT) return wider.bits > 16 ? wider : DLW_FLOAT32;
  if (wider.code == kDLInt && a.bits != b.bits) return wider;
  return wider.bits == 64 ? DLW_FLOAT64 : DLW_DTYPE(kDLInt, (uint8_t)(2 * wider.bits));
}

DLDataType dlw_operands_promote(const dlw_operand* operands, int count) {
  DLDataType of_tensors = DLW_BOOL;
  DLDataType of_scalars = DLW_BOOL;
  for (const dlw_operand* operand = operands; operand < operands + count; operand++) {
    if (operand->tensor != NULL) {
      of_tensors = promote(of_tensors, dlw_dtype_counted(operand->tensor->dtype));
    } else if (!operand->is_bool) {
      const bool is_float = operand->scalar.kind == DLW_SCALAR_FLOAT;
      of_scalars = promote(of_scalars, is_float ? DLW_FLOAT32 : DLW_INT64);
    }
  }
  return kind_of(of_scalars) > kind_of(of_tensors) ? of_scalars : of_tensors;
}

dlw_status dlw_dtype_require_reals(DLDataType dtype, dlw_error* error) {
  DLW_TRY(dlw_dtype_validate(dtype, error));
  DLW_TRY(dlw_dtype_require_values(dtype, error));
  if (dtype.code != kDLComplex) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED, "arithmetic is on real numbers, not on %s",
                  dlw_dtype_name(dtype).text);
}

dlw_status dlw_math_require_reals(const dlw_tensor* tensor, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  return dlw_dtype_require_reals(tensor->dtype, error);
}

dlw_status dlw_scalar_require_real(const dlw_scalar* scalar, dlw_error* error) {
  if ((unsigned)scalar->kind <= DLW_SCALAR_UINT) return DLW_OK;
  return DLW_FAIL(error, scalar->kind == DLW_SCALAR_COMPLEX ? DLW_UNSUPPORTED : DLW_INVALID,
                  "a scalar must be a float or an integer, not of kind %d", (int)scalar->kind);
}
