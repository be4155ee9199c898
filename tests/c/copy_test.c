// Strided copies in blocks of just their size, so that the sanitizers see any access outside.
#include "core/copy.h"

#include <stdlib.h>

#include "check.h"

/// A view of noise with its axes in any order and direction, and with gaps.
static dlw_tensor scattered(const int64_t shape[3], DLDataType type) {
  int64_t strides[3];
  int64_t stride = 1;
  const uint32_t fastest = random_below(3);
  const uint32_t turn = 1 + random_below(2);
  for (uint32_t i = 0; i < 3; i++) {
    const uint32_t axis = (fastest + i * turn) % 3;
    stride += random_below(4) == 0;
    strides[axis] = random_below(5) == 0 ? -stride : stride;
    stride *= shape[axis];
  }
  dlw_tensor tensor;
  OK(dlw_tensor_meta(shape, strides, 3, type, DLW_CPU, &tensor, NULL));
  const int64_t nbits = dlw_tensor_reach(&tensor).end * type.bits;
  uint8_t* data = malloc((size_t)(nbits + 7) / 8);
  random_fill(data, (size_t)(nbits + 7) / 8);
  OK(dlw_storage_wrap(data, nbits, free, data, &tensor.storage, NULL));
  return tensor;
}

TEST(a_strided_copy_equals_one_element_at_a_time) {
  const char* names[] = {"uint1", "uint2", "uint4", "uint8", "uint16", "uint32", "uint64"};
  for (int round = 0; round < 400; round++) {
    const int64_t shape[] = {1 + random_below(4), 1 + random_below(20),
                             1 + random_below(round % 4 == 0 ? 300 : 40)};
    const DLDataType from = dtype(names[random_below(COUNT(names))]);
    const DLDataType to = round % 2 == 0 ? from : dtype(names[random_below(COUNT(names))]);
    dlw_tensor source = scattered(shape, from);
    dlw_tensor target = scattered(shape, to);
    OK(dlw_tensor_copy_from(&target, &source, NULL));
    for (int64_t i = 0; i < dlw_tensor_numel(&source); i++) {
      const int64_t index[] = {i / shape[2] / shape[1], i / shape[2] % shape[1], i % shape[2]};
      dlw_scalar read;
      dlw_scalar written;
      OK(dlw_tensor_get(&source, index, 3, &read, NULL));
      OK(dlw_tensor_get(&target, index, 3, &written, NULL));
      CHECK(written.as.uinteger == (read.as.uinteger & UINT64_MAX >> (64 - to.bits)));
    }
    dlw_tensor_release(&source);
    dlw_tensor_release(&target);
  }
}
