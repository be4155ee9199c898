// Bad arguments to each function of dlw.h give a status and a message, and leak nothing.
#include <math.h>

#include "refusals.h"

static const DLDataType INT32 = {kDLInt, 32, 1};
static const DLDevice CPU = {kDLCPU, 0};
static const dlw_scalar ONE = {DLW_SCALAR_INT, {.integer = 1}};
static const DLDataType BAD_DTYPES[] = {
    {0, 0, 0}, {kDLFloat, 32, 0}, {kDLFloat, 0, 1}, {kDLFloat, 7, 1}, {kDLInt, 65, 1}, {200, 8, 1},
};
static const int32_t BAD_COUNTS[] = {-1, INT32_MIN, DLW_MAX_NDIM + 1, INT32_MAX};

static dlw_tensor matrix(void) {
  dlw_tensor tensor;
  OK(dlw_tensor_zeros(SHAPE(2, 3), INT32, &tensor, NULL));
  return tensor;
}

TEST(names_and_sizes_refuse_bad_arguments) {
  DLDataType type;
  DLDevice device;
  int64_t numbers[2];
  INVALID(dlw_dtype_parse, NULL, &type);
  INVALID(dlw_dtype_parse, "int8", NULL);
  INVALID(dlw_dtype_parse, "", &type);
  INVALID(dlw_dtype_make, kDLInt, 8, 1, NULL);
  INVALID(dlw_dtype_make, INT64_MIN, 8, 1, &type);
  INVALID(dlw_dtype_make, kDLInt, 8, -1, &type);
  INVALID(dlw_device_parse, NULL, &device);
  INVALID(dlw_device_parse, "cpu", NULL);
  INVALID(dlw_device_parse, "cuda:-1", &device);
  INVALID(dlw_device_make, kDLCPU, 0, NULL);
  INVALID(dlw_device_make, 99, 0, &device);
  INVALID(dlw_device_make, kDLCPU, -1, &device);
  INVALID(dlw_data_size, 1, INT32, NULL);
  INVALID(dlw_data_size, -1, INT32, numbers);
  INVALID(dlw_shape_numel, NULL, 2, numbers);
  INVALID(dlw_shape_numel, SHAPE(2, 3), NULL);
  INVALID(dlw_shape_numel, SHAPE(2, -3), numbers);
  INVALID(dlw_shape_strides, NULL, 2, numbers);
  INVALID(dlw_shape_strides, SHAPE(2, 3), NULL);
  CHECK(strcmp(dlw_device_name((DLDevice){(DLDeviceType)31, -1}).text, "unknown:-1") == 0);
}

TEST(constructors_refuse_bad_arguments) {
  int32_t data[6];
  dlw_tensor out;
  INVALID(dlw_tensor_meta, NULL, NULL, 2, INT32, CPU, &out);
  INVALID(dlw_tensor_meta, LIST(2), NULL, 1, INT32, CPU, NULL);
  INVALID(dlw_tensor_meta, LIST(2), NULL, 1, INT32, (DLDevice){(DLDeviceType)0, 0}, &out);
  REFUSED(DLW_OVERFLOW, dlw_tensor_meta, LIST(2), LIST(INT64_MIN), 1, INT32, CPU, &out);
  INVALID(dlw_tensor_empty, NULL, NULL, 2, INT32, &out);
  INVALID(dlw_tensor_empty, LIST(2), NULL, 1, INT32, NULL);
  INVALID(dlw_tensor_zeros, NULL, 2, INT32, &out);
  INVALID(dlw_tensor_zeros, SHAPE(2), INT32, NULL);
  INVALID(dlw_tensor_zeros, SHAPE(-2), INT32, &out);
  INVALID(dlw_tensor_wrap, NULL, sizeof data, LIST(6), NULL, 1, INT32, NULL, NULL, &out);
  INVALID(dlw_tensor_wrap, data, sizeof data, NULL, NULL, 1, INT32, NULL, NULL, &out);
  INVALID(dlw_tensor_wrap, data, sizeof data, LIST(6), NULL, 1, INT32, NULL, NULL, NULL);
}

/// Each function that takes a tensor and gives a status, with all else in order. None may succeed.
static void refuse_tensor(dlw_tensor* bad, dlw_status expected) {
  dlw_tensor good = matrix();
  dlw_tensor out;
  dlw_scalar scalar;
  DLManagedTensorVersioned* versioned;
  DLManagedTensor* legacy;
  void* data;
  bool answer;
  const int32_t ndim = bad != NULL ? bad->ndim : 0;
  REFUSED(expected, dlw_tensor_data_ptr, bad, &data);
  REFUSED(expected, dlw_tensor_bytes, bad, &data);
  REFUSED(expected, dlw_tensor_get, bad, LIST(0, 0), ndim, &scalar);
  REFUSED(expected, dlw_tensor_set, bad, LIST(0, 0), ndim, &ONE);
  REFUSED(expected, dlw_tensor_fill, bad, &ONE);
  REFUSED(expected, dlw_tensor_write, bad, 0, &ndim, INT32, 1);
  REFUSED(expected, dlw_tensor_copy_from, bad, &good);
  REFUSED(expected, dlw_tensor_copy_from, &good, bad);
  REFUSED(expected, dlw_tensor_to, bad, INT32, false, &out);
  REFUSED(expected, dlw_tensor_take, bad, &good, 0, &out);
  REFUSED(expected, dlw_tensor_concat, bad, 1, 0, &out);
  REFUSED(expected, dlw_tensor_stack, bad, 1, 0, &out);
  REFUSED(expected, dlw_tensor_pad, bad, LIST(1, 1, 1, 1), ndim, NULL, &out);
  REFUSED(expected, dlw_tensor_extend, bad, LIST(1, 1, 1, 1), ndim, DLW_PAD_EDGE, &out);
  REFUSED(expected, dlw_tensor_equals, bad, &good, &answer);
  REFUSED(expected, dlw_tensor_equals, &good, bad, &answer);
  REFUSED(expected, dlw_tensor_all_close, bad, &good, 0, 0, &answer);
  REFUSED(expected, dlw_tensor_all_close, &good, bad, 0, 0, &answer);
  REFUSED(expected, dlw_tensor_export, bad, &versioned);
  REFUSED(expected, dlw_tensor_export_legacy, bad, &legacy);
  CHECK(dlw_tensor_clone(bad, &out, NULL) != DLW_OK);
  CHECK(dlw_tensor_take(&good, bad, 0, &out, NULL) != DLW_OK);
  dlw_tensor_release(&good);
}

TEST(a_released_or_zeroed_tensor_has_no_data) {
  dlw_tensor tensor = matrix();
  dlw_tensor_release(&tensor);
  refuse_tensor(&tensor, DLW_NO_DATA);
  refuse_tensor(&(dlw_tensor){0}, DLW_NO_DATA);
}

TEST(a_null_tensor_is_refused) {
  refuse_tensor(NULL, DLW_INVALID);
  dlw_tensor out;
  int64_t number;
  INVALID(dlw_tensor_size, NULL, 0, &number);
  INVALID(dlw_tensor_stride, NULL, 0, &number);
  INVALID(dlw_tensor_slice, NULL, &(dlw_slice){0, 1, 1, false}, 1);
  INVALID(dlw_tensor_select, NULL, 0, 0);
  INVALID(dlw_tensor_flip, NULL, 0);
  INVALID(dlw_tensor_permute, NULL, SHAPE(0));
  INVALID(dlw_tensor_transpose, NULL, 0, 1);
  INVALID(dlw_tensor_squeeze, NULL, 0);
  INVALID(dlw_tensor_unsqueeze, NULL, 0);
  INVALID(dlw_tensor_view, NULL, SHAPE(1));
  INVALID(dlw_tensor_broadcast_to, NULL, SHAPE(1));
  INVALID(dlw_tensor_as_strided, NULL, LIST(1), LIST(1), 1, 0);
  INVALID(dlw_tensor_unfold, NULL, 0, 1, 1);
  INVALID(dlw_tensor_bitcast, NULL, INT32);
  INVALID(dlw_tensor_contiguous, NULL, &out);
  INVALID(dlw_tensor_reshape, NULL, SHAPE(1), &out);
  INVALID(dlw_tensor_flatten, NULL, 0, -1, &out);
}

TEST(functions_with_no_status_take_a_null_tensor) {
  dlw_tensor_release(NULL);
  dlw_tensor_reverse_axes(NULL);
  dlw_tensor_squeeze_all(NULL);
  CHECK(dlw_tensor_retain(NULL).storage == NULL);
  CHECK(dlw_tensor_numel(NULL) == 0 && dlw_tensor_nbytes(NULL) == 0);
  CHECK(!dlw_tensor_is_contiguous(NULL) && !dlw_tensor_is_aligned(NULL, 1));
}

TEST(a_null_output_is_refused) {
  dlw_tensor t = matrix();
  INVALID(dlw_tensor_size, &t, 0, NULL);
  INVALID(dlw_tensor_stride, &t, 0, NULL);
  INVALID(dlw_tensor_data_ptr, &t, NULL);
  INVALID(dlw_tensor_bytes, &t, NULL);
  INVALID(dlw_tensor_get, &t, SHAPE(0, 0), NULL);
  INVALID(dlw_tensor_to, &t, INT32, false, NULL);
  INVALID(dlw_tensor_to, &t, INT32, false, &t);
  INVALID(dlw_tensor_clone, &t, NULL);
  INVALID(dlw_tensor_contiguous, &t, NULL);
  INVALID(dlw_tensor_reshape, &t, SHAPE(6), NULL);
  INVALID(dlw_tensor_flatten, &t, 0, -1, NULL);
  INVALID(dlw_tensor_take, &t, &t, 0, NULL);
  INVALID(dlw_tensor_concat, &t, 1, 0, NULL);
  INVALID(dlw_tensor_stack, &t, 1, 0, NULL);
  INVALID(dlw_tensor_pad, &t, LIST(1, 1, 1, 1), 2, NULL, NULL);
  INVALID(dlw_tensor_extend, &t, LIST(1, 1, 1, 1), 2, DLW_PAD_EDGE, NULL);
  INVALID(dlw_tensor_equals, &t, &t, NULL);
  INVALID(dlw_tensor_all_close, &t, &t, 0, 0, NULL);
  INVALID(dlw_tensor_export, &t, NULL);
  INVALID(dlw_tensor_export_legacy, &t, NULL);
  dlw_tensor_release(&t);
}

TEST(an_import_with_no_output_still_consumes_its_source) {
  dlw_tensor t = matrix();
  DLManagedTensorVersioned* versioned;
  DLManagedTensor* legacy;
  OK(dlw_tensor_export(&t, &versioned, NULL));
  OK(dlw_tensor_export_legacy(&t, &legacy, NULL));
  dlw_tensor_release(&t);
  CHECK(dlw_tensor_import(versioned, NULL, NULL, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_import_legacy(legacy, NULL, NULL, NULL) == DLW_INVALID);
  INVALID(dlw_tensor_import, NULL, NULL, &t);
  INVALID(dlw_tensor_import_legacy, NULL, NULL, &t);
}

TEST(a_null_list_is_refused_unless_it_is_empty) {
  dlw_tensor t = matrix();
  dlw_tensor out;
  dlw_scalar scalar;
  INVALID(dlw_tensor_slice, &t, NULL, 1);
  INVALID(dlw_tensor_permute, &t, NULL, 2);
  INVALID(dlw_tensor_view, &t, NULL, 1);
  INVALID(dlw_tensor_broadcast_to, &t, NULL, 2);
  INVALID(dlw_tensor_as_strided, &t, NULL, LIST(1), 1, 0);
  INVALID(dlw_tensor_as_strided, &t, LIST(1), NULL, 1, 0);
  INVALID(dlw_tensor_get, &t, NULL, 2, &scalar);
  INVALID(dlw_tensor_set, &t, NULL, 2, &ONE);
  INVALID(dlw_tensor_write, &t, 0, NULL, INT32, 1);
  INVALID(dlw_tensor_reshape, &t, NULL, 1, &out);
  INVALID(dlw_tensor_pad, &t, NULL, 2, NULL, &out);
  INVALID(dlw_tensor_extend, &t, NULL, 2, DLW_PAD_EDGE, &out);

  OK(dlw_tensor_write(&t, 0, NULL, INT32, 0, NULL));
  OK(dlw_tensor_slice(&t, NULL, 0, NULL));
  OK(dlw_tensor_as_strided(&t, NULL, NULL, 0, 0, NULL));
  OK(dlw_tensor_permute(&t, NULL, 0, NULL));
  OK(dlw_tensor_view(&t, NULL, 0, NULL));
  OK(dlw_tensor_set(&t, NULL, 0, &ONE, NULL));
  OK(dlw_tensor_get(&t, NULL, 0, &scalar, NULL));
  CHECK(scalar.as.integer == 1);
  dlw_tensor_release(&t);
}

// The lists are shorter than these counts, so that ASan would see one being read first.
TEST(a_count_out_of_range_is_refused) {
  dlw_tensor t = matrix();
  dlw_tensor out;
  dlw_scalar scalar;
  int64_t list[] = {1, 1};
  for (size_t i = 0; i < COUNT(BAD_COUNTS); i++) {
    const int32_t count = BAD_COUNTS[i];
    const dlw_status status = count < 0 ? DLW_INVALID : DLW_OVERFLOW;
    REFUSED(status, dlw_shape_numel, list, count, list);
    REFUSED(status, dlw_shape_strides, list, count, list);
    REFUSED(status, dlw_tensor_meta, list, list, count, INT32, CPU, &out);
    REFUSED(status, dlw_tensor_empty, list, list, count, INT32, &out);
    REFUSED(status, dlw_tensor_zeros, list, count, INT32, &out);
    REFUSED(status, dlw_tensor_wrap, list, sizeof list, list, list, count, INT32, NULL, NULL, &out);
    REFUSED(status, dlw_tensor_view, &t, list, count);
    REFUSED(status, dlw_tensor_broadcast_to, &t, list, count);
    REFUSED(status, dlw_tensor_as_strided, &t, list, list, count, 0);
    REFUSED(status, dlw_tensor_reshape, &t, list, count, &out);
    INVALID(dlw_tensor_slice, &t, &(dlw_slice){0, 1, 1, false}, count);
    INVALID(dlw_tensor_permute, &t, list, count);
    INVALID(dlw_tensor_get, &t, list, count, &scalar);
    INVALID(dlw_tensor_set, &t, list, count, &ONE);
    INVALID(dlw_tensor_pad, &t, list, count, NULL, &out);
    INVALID(dlw_tensor_extend, &t, list, count, DLW_PAD_EDGE, &out);
    REFUSED(DLW_RANGE, dlw_tensor_write, &t, 0, list, INT32, count);
    REFUSED(DLW_RANGE, dlw_tensor_write, &t, count, list, INT32, 1);
  }
  INVALID(dlw_tensor_concat, &t, 0, 0, &out);
  INVALID(dlw_tensor_stack, &t, 0, 0, &out);
  dlw_tensor_release(&t);
}

TEST(the_extreme_axes_and_indices_are_out_of_range) {
  dlw_tensor t = matrix();
  dlw_tensor out;
  dlw_scalar scalar;
  const int64_t extremes[] = {INT64_MIN, INT64_MAX, INT64_C(1) << 32};
  for (size_t i = 0; i < COUNT(extremes); i++) {
    const int64_t far = extremes[i];
    int64_t number;
    REFUSED(DLW_RANGE, dlw_tensor_size, &t, far, &number);
    REFUSED(DLW_RANGE, dlw_tensor_stride, &t, far, &number);
    REFUSED(DLW_RANGE, dlw_tensor_select, &t, far, 0);
    REFUSED(DLW_RANGE, dlw_tensor_select, &t, 0, far);
    REFUSED(DLW_RANGE, dlw_tensor_flip, &t, far);
    REFUSED(DLW_RANGE, dlw_tensor_permute, &t, SHAPE(0, far));
    REFUSED(DLW_RANGE, dlw_tensor_transpose, &t, 0, far);
    REFUSED(DLW_RANGE, dlw_tensor_squeeze, &t, far);
    REFUSED(DLW_RANGE, dlw_tensor_unsqueeze, &t, far);
    REFUSED(DLW_RANGE, dlw_tensor_unfold, &t, far, 1, 1);
    REFUSED(DLW_RANGE, dlw_tensor_get, &t, SHAPE(0, far), &scalar);
    REFUSED(DLW_RANGE, dlw_tensor_write, &t, far, &number, INT32, far);
    REFUSED(DLW_RANGE, dlw_tensor_flatten, &t, 0, far, &out);
    REFUSED(DLW_RANGE, dlw_tensor_take, &t, &t, far, &out);
    REFUSED(DLW_RANGE, dlw_tensor_concat, &t, 1, far, &out);
    REFUSED(DLW_RANGE, dlw_tensor_stack, &t, 1, far, &out);
    CHECK(dlw_tensor_as_strided(&t, LIST(2), LIST(1), 1, far, NULL) != DLW_OK);
    CHECK(dlw_tensor_as_strided(&t, LIST(2), LIST(far), 1, 0, NULL) != DLW_OK);
    CHECK(dlw_tensor_unfold(&t, 0, far, 1, NULL) != DLW_OK);
    CHECK(dlw_tensor_pad(&t, LIST(far, far, far, far), 2, NULL, &out, NULL) != DLW_OK);
    CHECK(far > 0 || !dlw_tensor_is_aligned(&t, far));
  }
  CHECK_LIST(t.shape, 2, 3);
  dlw_tensor_release(&t);
}

TEST(an_unknown_dtype_is_refused) {
  dlw_tensor t = matrix();
  dlw_tensor out;
  int64_t number = 0;
  for (size_t i = 0; i < COUNT(BAD_DTYPES); i++) {
    const DLDataType bad = BAD_DTYPES[i];
    CHECK(strcmp(dlw_dtype_name(bad).text, "unknown") == 0);
    CHECK(!dlw_dtype_equal(bad, INT32) && dlw_dtype_itemsize(bad) >= 0);
    INVALID(dlw_data_size, 1, bad, &number);
    INVALID(dlw_tensor_meta, LIST(1), NULL, 1, bad, CPU, &out);
    INVALID(dlw_tensor_empty, LIST(1), NULL, 1, bad, &out);
    INVALID(dlw_tensor_zeros, SHAPE(1), bad, &out);
    INVALID(dlw_tensor_wrap, &number, sizeof number, LIST(1), NULL, 1, bad, NULL, NULL, &out);
    INVALID(dlw_tensor_bitcast, &t, bad);
    INVALID(dlw_tensor_write, &t, 0, &number, bad, 1);
    INVALID(dlw_tensor_to, &t, bad, true, &out);
  }
  dlw_tensor_release(&t);
}

TEST(bad_scalars_modes_and_tolerances_are_refused) {
  dlw_tensor t = matrix();
  dlw_tensor out;
  bool answer;
  INVALID(dlw_tensor_set, &t, SHAPE(0, 0), NULL);
  INVALID(dlw_tensor_fill, &t, NULL);
  for (int unknown = -1; unknown <= 4; unknown += 5) {
    const dlw_scalar scalar = {.kind = (dlw_scalar_kind)unknown};
    INVALID(dlw_tensor_set, &t, SHAPE(0, 0), &scalar);
    INVALID(dlw_tensor_fill, &t, &scalar);
    INVALID(dlw_tensor_pad, &t, LIST(1, 1, 1, 1), 2, &scalar, &out);
    INVALID(dlw_tensor_extend, &t, LIST(1, 1, 1, 1), 2, (dlw_pad_mode)unknown, &out);
  }
  INVALID(dlw_tensor_all_close, &t, &t, NAN, 0, &answer);
  INVALID(dlw_tensor_all_close, &t, &t, 0, -1, &answer);
  dlw_tensor_release(&t);
}
