#include "check.h"

static const DLDevice CPU = {kDLCPU, 0};

TEST(a_new_tensor_is_row_major_on_the_cpu) {
  dlw_tensor t = empty(SHAPE(10, 8, 4, 2), "int16");
  int64_t size = 0;
  CHECK_LIST(t.strides, 64, 8, 2, 1);
  OK(dlw_tensor_size(&t, -1, &size, NULL));
  CHECK(t.ndim == 4 && dlw_tensor_numel(&t) == 640 && size == 2);
  CHECK(dlw_tensor_is_contiguous(&t) && dlw_tensor_is_aligned(&t, 64));
  CHECK(strcmp(dlw_device_name(t.device).text, "cpu:0") == 0);
  dlw_error error;
  CHECK(dlw_tensor_stride(&t, 4, &size, &error) == DLW_RANGE && size == 2);
  CHECK(strcmp(error.message, "axis 4 is out of range for 4 axes") == 0);
  dlw_tensor_release(&t);
  dlw_tensor_release(&t);
}

TEST(a_slice_is_a_view_that_outlives_its_source) {
  dlw_tensor t = empty(SHAPE(4, 4, 4), "int4");
  dlw_tensor view = dlw_tensor_retain(&t);
  const dlw_slice slices[] = {{1, 3, 1, false}, {DLW_OPEN, DLW_OPEN, 1, false}, {1, 3, 1, false}};
  OK(dlw_tensor_slice(&view, slices, 3, NULL));
  CHECK_LIST(view.shape, 2, 4, 2);
  CHECK_LIST(view.strides, 16, 4, 1);
  CHECK(dlw_tensor_numel(&view) == 16 && !dlw_tensor_is_contiguous(&view));

  dlw_scalar value = {DLW_SCALAR_INT, {.integer = -8}};
  OK(dlw_tensor_set(&t, SHAPE(1, 0, 1), &value, NULL));
  dlw_tensor_release(&t);
  value.as.integer = 8;
  CHECK(dlw_tensor_fill(&view, &value, NULL) == DLW_RANGE);
  OK(dlw_tensor_get(&view, SHAPE(0, 0, 0), &value, NULL));
  CHECK(value.kind == DLW_SCALAR_INT && value.as.integer == -8);
  dlw_tensor_release(&view);
}

TEST(a_failed_view_changes_nothing) {
  dlw_tensor t;
  OK(dlw_tensor_meta(LIST(2, 3), LIST(1, 2), 2, dtype("uint8"), CPU, &t, NULL));
  const dlw_slice slices[] = {{1, 2, 1, false}, {.start = 3, .is_index = true}};
  CHECK(dlw_tensor_slice(&t, slices, 2, NULL) == DLW_RANGE);
  CHECK(dlw_tensor_permute(&t, SHAPE(1, 1), NULL) == DLW_INVALID);
  CHECK(dlw_tensor_view(&t, SHAPE(6), NULL) == DLW_LAYOUT);
  CHECK(dlw_tensor_broadcast_to(&t, SHAPE(4, 3), NULL) == DLW_INVALID);
  CHECK(dlw_tensor_bitcast(&t, dtype("uint1"), NULL) == DLW_LAYOUT);
  CHECK(dlw_tensor_as_strided(&t, LIST(3), LIST(INT64_MAX), 1, 0, NULL) == DLW_OVERFLOW);
  CHECK_LIST(t.shape, 2, 3);
  CHECK_LIST(t.strides, 1, 2);
  CHECK(t.ndim == 2 && t.offset == 0 && t.dtype.bits == 8);
}

TEST(an_empty_tensor_is_contiguous_whatever_its_strides) {
  const int64_t* strides[] = {LIST(0, 0, 0), LIST(INT64_MAX, -INT64_MAX, INT64_MAX)};
  for (size_t i = 0; i < COUNT(strides); i++) {
    dlw_tensor t;
    dlw_tensor copy;
    dlw_scalar value;
    OK(dlw_tensor_empty(LIST(4, 0, 4), strides[i], 3, dtype("float32"), &t, NULL));
    CHECK(dlw_tensor_is_contiguous(&t) && !t.readonly && t.strides[2] == strides[i][2]);
    CHECK(dlw_tensor_get(&t, SHAPE(3, 0, 3), &value, NULL) == DLW_RANGE);
    OK(dlw_tensor_flip(&t, 0, NULL));
    OK(dlw_tensor_unsqueeze(&t, 0, NULL));
    OK(dlw_tensor_to(&t, dtype("int4"), false, &copy, NULL));
    dlw_tensor_release(&copy);
    dlw_tensor_release(&t);
  }
}

TEST(the_extreme_steps_take_one_element) {
  const int64_t steps[] = {INT64_MIN, INT64_MAX};
  for (size_t i = 0; i < COUNT(steps); i++) {
    dlw_tensor t;
    OK(dlw_tensor_meta(LIST(5), LIST(1000), 1, dtype("uint8"), CPU, &t, NULL));
    OK(dlw_tensor_slice(&t, &(dlw_slice){DLW_OPEN, DLW_OPEN, steps[i], false}, 1, NULL));
    CHECK(t.shape[0] == 1 && t.offset == (i == 0 ? 4000 : 0));
  }
}

static int64_t data_size(int64_t numel, const char* name) {
  int64_t nbytes = -1;
  (void)dlw_data_size(numel, dtype(name), &nbytes, NULL);
  return nbytes;
}

TEST(sizes_agree_with_128_bit_arithmetic) {
  CHECK(data_size(1, "uint1") == 1 && data_size(8, "uint1") == 1 && data_size(9, "uint1") == 2);
  CHECK(data_size(9, "bool") == 9 && data_size(9, "int4") == 5 &&
        data_size(5, "float6_e2m3fn") == 4);
  const char* names[] = {"uint1", "int3",    "float6_e3m2fn",   "uint8",
                         "int9",  "float32", "complex128x65535"};
  const int powers[] = {31, 32, 53, 63};
  for (size_t i = 0; i < COUNT(names) * COUNT(powers); i++) {
    const char* name = names[i / COUNT(powers)];
    const int width = dtype(name).bits * dtype(name).lanes;
    const __int128 power = (__int128)1 << powers[i % COUNT(powers)];
    for (int step = -20; step < 20; step++) {
      const __int128 numel = (step % 2 == 0 ? power : power * 8 / width) + step / 2;
      const __int128 nbytes = (numel * width + 7) / 8;
      if (numel <= INT64_MAX)
        CHECK(data_size((int64_t)numel, name) == (nbytes > INT64_MAX ? -1 : nbytes));
    }
  }
}

TEST(a_size_past_size_t_is_refused_and_not_wrapped) {
  dlw_tensor t;
  OK(dlw_tensor_meta(LIST(65536, 65536), NULL, 2, dtype("uint8"), CPU, &t, NULL));
  CHECK(dlw_tensor_nbytes(&t) == INT64_C(4294967296));
  CHECK(dlw_tensor_zeros(SHAPE(INT64_MAX), dtype("uint8"), &t, NULL) == DLW_NO_MEMORY);
  CHECK(dlw_tensor_zeros(SHAPE(INT64_MAX), dtype("int16"), &t, NULL) == DLW_OVERFLOW);
  CHECK(dlw_tensor_zeros(SHAPE(INT64_MAX, 0, 2), dtype("uint1"), &t, NULL) == DLW_OVERFLOW);
#if SIZE_MAX == UINT32_MAX
  CHECK(dlw_tensor_zeros(SHAPE(65536, 65536), dtype("uint8"), &t, NULL) == DLW_NO_MEMORY);
  CHECK(dlw_tensor_zeros(SHAPE(1073741825), dtype("float32"), &t, NULL) == DLW_NO_MEMORY);
  CHECK(dlw_tensor_zeros(SHAPE(4294967290), dtype("uint8"), &t, NULL) == DLW_NO_MEMORY);
#endif
}

TEST(positions_past_32_bits_are_reached) {
  dlw_tensor bits = empty(SHAPE((INT64_C(1) << 32) + 3), "uint1");
  OK(dlw_tensor_set(&bits, SHAPE(-1), &(dlw_scalar){DLW_SCALAR_UINT, {.uinteger = 1}}, NULL));
  CHECK(bytes_of(&bits)[1 << 29] == 4);
  dlw_tensor_release(&bits);
}

TEST(concat_and_pad_place_packed_parts) {
  dlw_tensor parts[2] = {empty(SHAPE(3), "uint4")};
  OK(dlw_tensor_write(&parts[0], 0, (const int32_t[]){1, 2, 3}, dtype("int32"), 3, NULL));
  parts[1] = parts[0];
  OK(dlw_tensor_flip(&parts[1], 0, NULL));
  dlw_tensor joined;
  dlw_tensor padded;
  OK(dlw_tensor_concat(parts, 2, 0, &joined, NULL));
  OK(dlw_tensor_pad(&joined, LIST(1, 2), 1, &(dlw_scalar){DLW_SCALAR_FLOAT, {.real = 15}}, &padded,
                    NULL));
  CHECK(memcmp(bytes_of(&padded), "\x1f\x32\x23\xf1\x0f", 5) == 0);
  dlw_tensor_release(&padded);
  dlw_tensor_release(&joined);
  dlw_tensor_release(&parts[0]);
}
