#include "pick.h"

#include "core/storage.h"
#include "kernels/bits.h"

DLW_TEMPLATE void pick_bytes(const uint8_t* in, ptrdiff_t stride, const int32_t* indices,
                             size_t count, uint8_t* out, size_t size) {
  for (size_t i = 0; i < count; i++) memcpy(out + i * size, in + indices[i] * stride, size);
}

void dlw_pick(const dlw_tensor* source, int64_t from, const int32_t* indices, size_t count,
              const dlw_tensor* target, int64_t to) {
  const int bits = source->dtype.bits;
  const int32_t last = source->ndim - 1;
  // The stride of an axis of size 1 may be anything.
  const int64_t stride_bits = source->shape[last] > 1 ? source->strides[last] * bits : 0;
  const dlw_place line = {source->storage->data, from * bits};
  const dlw_place row = {target->storage->data, to * bits};
  const uint8_t* in = dlw_place_byte(line);
  const ptrdiff_t stride = (ptrdiff_t)(stride_bits / 8);
  uint8_t* out = dlw_place_byte(row);
  if (bits == 8) pick_bytes(in, stride, indices, count, out, 1);
  if (bits == 16) pick_bytes(in, stride, indices, count, out, 2);
  if (bits == 32) pick_bytes(in, stride, indices, count, out, 4);
  if (bits == 64) pick_bytes(in, stride, indices, count, out, 8);
  for (size_t i = 0; bits < 8 && i < count; i++) {
    const uint32_t value = dlw_read_bits(dlw_place_after(line, indices[i] * stride_bits), bits);
    dlw_write_bits(dlw_place_after(row, (int64_t)i * bits), bits, value);
  }
}
