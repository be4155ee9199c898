#include "value.h"

#include <math.h>

#include "copy.h"
#include "size.h"
#include "text.h"

static dlw_scalar_kind scalar_kind(DLDataType dtype) {
  if (dtype.code == kDLComplex) return DLW_SCALAR_COMPLEX;
  if (dlw_dtype_is_float(dtype)) return DLW_SCALAR_FLOAT;
  return dtype.code == kDLInt ? DLW_SCALAR_INT : DLW_SCALAR_UINT;
}

static DLDataType scalar_dtype(dlw_scalar_kind kind) {
  if (kind == DLW_SCALAR_COMPLEX) return DLW_DTYPE(kDLComplex, 128);
  if (kind == DLW_SCALAR_FLOAT) return DLW_DTYPE(kDLFloat, 64);
  return DLW_DTYPE(kind == DLW_SCALAR_INT ? kDLInt : kDLUInt, 64);
}

static dlw_bit_pointer pointer_to(const void* values) {
  return (dlw_bit_pointer){(uint8_t*)values, 0};
}

/// A real value, as wide as a dlw_scalar holds it.
typedef union wide_value {
  double real;
  int64_t integer;
  uint64_t uinteger;
} wide_value;

static dlw_status refuse_value(wide_value value, dlw_scalar_kind kind, DLDataType dtype,
                               dlw_error* error) {
  dlw_name spelling;
  const char* advice = "";
  if (kind == DLW_SCALAR_FLOAT) {
    dlw_text_spell_real(value.real, &spelling);
    if (dtype.bits == 64 && isfinite(value.real) &&
        fabs(value.real) > (double)DLW_MAX_SAFE_INTEGER) {
      advice = "; past 2^53 - 1 a float may be rounded already, so give an integer (a bigint)";
    }
  } else {
    dlw_text_format(spelling.text, sizeof spelling.text,
                    kind == DLW_SCALAR_INT ? "%" PRId64 : "%" PRIu64, value.integer);
  }
  return DLW_FAIL(error, DLW_RANGE,
                  "%s is no value of %s, which holds the integers %" PRId64 " to %" PRIu64 "%s",
                  spelling.text, dlw_dtype_name(dtype).text, dlw_dtype_min(dtype),
                  dlw_dtype_max(dtype), advice);
}

/// How many values in a row, from the first, the integer `dtype` holds.
static size_t count_held(const wide_value* values, size_t count, dlw_scalar_kind kind,
                         DLDataType dtype) {
  const int64_t min = dlw_dtype_min(dtype);
  const uint64_t max = dlw_dtype_max(dtype);
  size_t i = 0;
  if (kind == DLW_SCALAR_FLOAT) {
    const double low = (double)DLW_MAX(min, -DLW_MAX_SAFE_INTEGER);
    const double high = (double)DLW_MIN(max, (uint64_t)DLW_MAX_SAFE_INTEGER);
    while (i < count && values[i].real >= low && values[i].real <= high &&
           trunc(values[i].real) == values[i].real)
      i++;
  } else if (kind == DLW_SCALAR_INT) {
    const int64_t high = (int64_t)DLW_MIN(max, (uint64_t)INT64_MAX);
    while (i < count && values[i].integer >= min && values[i].integer <= high) i++;
  } else {
    while (i < count && values[i].uinteger <= max) i++;
  }
  return i;
}

static dlw_status check_values(const void* values, DLDataType from, int64_t count, DLDataType to,
                               dlw_error* error) {
  enum { TILE = 256 };
  if (!dlw_dtype_is_integer(to)) return DLW_OK;
  if (dlw_dtype_is_integer(from) && dlw_dtype_min(from) >= dlw_dtype_min(to) &&
      dlw_dtype_max(from) <= dlw_dtype_max(to)) {
    return DLW_OK;
  }
  const dlw_scalar_kind kind = scalar_kind(from);
  dlw_cast widen;
  DLW_TRY(dlw_cast_plan(from, scalar_dtype(kind), false, &widen, error));
  dlw_cast_vectorize(&widen, count);
  for (int64_t done = 0; done < count; done += TILE) {
    wide_value tile[TILE];
    const size_t length = (size_t)DLW_MIN(count - done, TILE);
    dlw_cast_run(&widen, dlw_bit_pointer_add(pointer_to(values), done * from.bits),
                 pointer_to(tile), (int64_t)length);
    const size_t held = count_held(tile, length, kind, to);
    if (held < length) return refuse_value(tile[held], kind, to, error);
  }
  return DLW_OK;
}

static dlw_status write_values(const void* values, DLDataType from, int64_t count,
                               dlw_bit_pointer pointer, DLDataType to, dlw_error* error) {
  dlw_cast cast;
  DLW_TRY(dlw_cast_plan(from, to, false, &cast, error));
  DLW_TRY(check_values(values, from, count, to, error));
  dlw_cast_vectorize(&cast, count);
  if (count > 0) dlw_cast_run(&cast, pointer_to(values), pointer, count);
  return DLW_OK;
}

static dlw_status write_scalar(const dlw_scalar* value, dlw_bit_pointer pointer, DLDataType to,
                               dlw_error* error) {
  DLW_REQUIRE(value);
  if ((unsigned)value->kind > DLW_SCALAR_COMPLEX) {
    return DLW_FAIL(error, DLW_INVALID, "%d is no kind of scalar", (int)value->kind);
  }
  return write_values(&value->as, scalar_dtype(value->kind), 1, pointer, to, error);
}

dlw_status dlw_tensor_write(const dlw_tensor* tensor, int64_t first, const void* values,
                            DLDataType dtype, int64_t count, dlw_error* error) {
  if (count > 0) DLW_REQUIRE(values);
  DLW_TRY(dlw_dtype_validate(dtype, error));
  DLW_TRY(dlw_tensor_require_writable(tensor, error));
  if (dtype.bits < 8) {
    return DLW_FAIL(error, DLW_INVALID, "values to write cannot be packed, as %s is",
                    dlw_dtype_name(dtype).text);
  }
  if (!dlw_tensor_is_contiguous(tensor)) {
    return DLW_FAIL(error, DLW_LAYOUT, "values are written to a contiguous tensor only");
  }
  const int64_t numel = dlw_tensor_numel(tensor);
  if (first < 0 || count < 0 || count > numel - first) {
    return DLW_FAIL(error, DLW_RANGE,
                    "%" PRId64 " values from number %" PRId64 " on do not fit %" PRId64 " elements",
                    count, first, numel);
  }
  const dlw_bit_pointer pointer =
      dlw_bit_pointer_add(dlw_tensor_pointer(tensor), first * dlw_dtype_width_bits(tensor->dtype));
  return write_values(values, dtype, count, pointer, tensor->dtype, error);
}

static dlw_status locate(const dlw_tensor* tensor, const int64_t* index, int32_t count,
                         dlw_bit_pointer* out, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (count != tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID,
                    "an element of shape %s takes %" PRId32 " indices, not %" PRId32,
                    dlw_list_format(tensor->shape, tensor->ndim).text, tensor->ndim, count);
  }
  if (count > 0) DLW_REQUIRE(index);
  // Unsigned, since the strides of an empty tensor may overflow before its empty axis is met.
  uint64_t position = (uint64_t)tensor->offset;
  for (int32_t i = 0; i < count; i++) {
    int64_t at;
    DLW_TRY(dlw_index_resolve(tensor, i, index[i], &at, error));
    position += (uint64_t)at * (uint64_t)tensor->strides[i];
  }
  *out = (dlw_bit_pointer){tensor->storage->data,
                           (int64_t)position * dlw_dtype_width_bits(tensor->dtype)};
  return DLW_OK;
}

dlw_status dlw_tensor_get(const dlw_tensor* tensor, const int64_t* index, int32_t count,
                          dlw_scalar* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_bit_pointer pointer;
  dlw_cast cast;
  DLW_TRY(locate(tensor, index, count, &pointer, error));
  const dlw_scalar_kind kind = scalar_kind(tensor->dtype);
  DLW_TRY(dlw_cast_plan(tensor->dtype, scalar_dtype(kind), false, &cast, error));
  out->kind = kind;
  dlw_cast_run(&cast, pointer, pointer_to(&out->as), 1);
  return DLW_OK;
}

dlw_status dlw_tensor_set(const dlw_tensor* tensor, const int64_t* index, int32_t count,
                          const dlw_scalar* value, dlw_error* error) {
  dlw_bit_pointer pointer;
  DLW_TRY(dlw_tensor_require_writable(tensor, error));
  DLW_TRY(locate(tensor, index, count, &pointer, error));
  return write_scalar(value, pointer, tensor->dtype, error);
}

dlw_status dlw_element_encode(const dlw_scalar* value, DLDataType dtype, dlw_element* out,
                              dlw_error* error) {
  *out = (dlw_element){{0}};
  return write_scalar(value, pointer_to(out), dtype, error);
}

void dlw_element_fill(const dlw_tensor* tensor, dlw_element element) {
  dlw_storage storage;
  dlw_tensor source = {.dtype = tensor->dtype};  // its strides are 0
  dlw_tensor_borrow(&source, &storage, element.bytes);
  dlw_copy_elements(tensor, &source, NULL);
}

dlw_status dlw_tensor_fill(const dlw_tensor* tensor, const dlw_scalar* value, dlw_error* error) {
  dlw_element element;
  DLW_TRY(dlw_tensor_require_writable(tensor, error));
  DLW_TRY(dlw_element_encode(value, tensor->dtype, &element, error));
  dlw_element_fill(tensor, element);
  return DLW_OK;
}

/// A complex dtype's parts, or else the dtype itself.
static DLDataType part_dtype(DLDataType dtype) {
  return dtype.code == kDLComplex ? DLW_DTYPE(kDLFloat, dtype.bits / 2) : dtype;
}

double dlw_real_round(double value, DLDataType dtype) {
  const DLDataType wide = scalar_dtype(DLW_SCALAR_FLOAT);
  dlw_element element = {{0}};
  (void)write_values(&value, wide, 1, pointer_to(&element), part_dtype(dtype), NULL);
  (void)write_values(&element, part_dtype(dtype), 1, pointer_to(&value), wide, NULL);
  return value;
}

double dlw_real_approximate(double nearest, int32_t side, DLDataType dtype) {
  // Rounding to odd leaves a trace of what was dropped, so that only the later rounding counts.
  wide_value value = {.real = nearest};
  if (part_dtype(dtype).bits < 64 && value.integer % 2 == 0)
    value.integer += nearest < 0 ? -side : side;
  return value.real;
}
