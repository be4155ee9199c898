// Borders of a tensor's own elements, and sliding windows.
#include "check.h"

/// Which of `length` elements stands at position `at`, which may lie outside them.
static int64_t source_of(dlw_pad_mode mode, int64_t at, int64_t length) {
  if (mode == DLW_PAD_EDGE || length == 1) return at < 0 ? 0 : at >= length ? length - 1 : at;
  const int64_t period =
      mode == DLW_PAD_WRAP ? length : 2 * length - (mode == DLW_PAD_REFLECT ? 2 : 0);
  const int64_t phase = (at % period + period) % period;
  return phase < length ? phase : period - phase - (mode == DLW_PAD_SYMMETRIC ? 1 : 0);
}

TEST(extending_repeats_packed_elements_at_any_width) {
  for (int round = 0; round < 400; round++) {
    const dlw_pad_mode mode = (dlw_pad_mode)(round % 4);
    const int64_t length = 1 + random_below(70);
    const int64_t widths[] = {random_below(200), random_below(200)};
    dlw_tensor bits = empty(SHAPE(length), "uint1");
    random_fill(bytes_of(&bits), (size_t)(length + 7) / 8);
    dlw_tensor padded;
    OK(dlw_tensor_extend(&bits, widths, 1, mode, &padded, NULL));
    CHECK_LIST(padded.shape, widths[0] + length + widths[1]);
    for (int64_t i = 0; i < padded.shape[0]; i++) {
      CHECK(bit_at(bytes_of(&padded), i) ==
            bit_at(bytes_of(&bits), source_of(mode, i - widths[0], length)));
    }
    dlw_tensor_release(&bits);
    dlw_tensor_release(&padded);
  }
}

TEST(borders_and_windows_refuse_bad_arguments) {
  dlw_tensor tensor = empty(SHAPE(5), "float32");
  dlw_tensor out;
  CHECK(dlw_tensor_extend(NULL, LIST(1, 1), 1, DLW_PAD_EDGE, &out, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_extend(&tensor, NULL, 1, DLW_PAD_EDGE, &out, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_extend(&tensor, LIST(1, 1), 1, DLW_PAD_EDGE, NULL, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_extend(&tensor, LIST(1, 1), 1, DLW_PAD_WRAP + 1, &out, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_extend(&tensor, LIST(INT64_MAX, 1), 1, DLW_PAD_WRAP, &out, NULL) ==
        DLW_OVERFLOW);
  CHECK(dlw_tensor_unfold(NULL, 0, 1, 1, NULL) == DLW_INVALID);
  CHECK(dlw_tensor_unfold(&tensor, 0, 6, 1, NULL) == DLW_RANGE);
  CHECK(dlw_tensor_unfold(&tensor, 0, 2, INT64_MIN, NULL) == DLW_INVALID);
  OK(dlw_tensor_unfold(&tensor, 0, 2, 3, NULL));
  CHECK_LIST(tensor.shape, 2, 2);
  CHECK_LIST(tensor.strides, 3, 1);
  dlw_tensor_release(&tensor);
}
