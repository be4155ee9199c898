// CRC-32 and the values of quantized tensors, against their definitions.
#include "check.h"
#include "files/kernels/channels.h"
#include "files/kernels/crc32.h"

static uint32_t bit_by_bit(const uint8_t* bytes, size_t nbytes, uint32_t before) {
  uint32_t remainder = ~before;
  for (size_t i = 0; i < 8 * nbytes; i++) {
    remainder = remainder >> 1 ^ ((remainder ^ bit_at(bytes, (int64_t)i)) & 1 ? 0xedb88320U : 0);
  }
  return ~remainder;
}

static void read_from(void* context, int64_t offset, void* out, size_t nbytes) {
  memcpy(out, (const uint8_t*)context + offset, nbytes);
}

TEST(crc32_has_the_standard_check_value) {
  uint32_t crc = 0;
  OK(dlw_crc32((dlw_bytes){.data = "123456789", .nbytes = 9}, 0, &crc, NULL));
  CHECK(crc == 0xcbf43926U);
  OK(dlw_crc32((dlw_bytes){0}, 7, &crc, NULL));
  CHECK(crc == 7);
}

TEST(crc32_is_right_around_each_length_at_which_folding_changes) {
  static uint8_t bytes[40000];
  random_fill(bytes, sizeof bytes);
  const size_t edges[] = {20, 2400, 4800, 2400 + 16384, 2400 + 2 * 16384};
  for (size_t i = 0; i < COUNT(edges); i++) {
    for (size_t nbytes = edges[i] - 20; nbytes < edges[i] + 36; nbytes++) {
      uint8_t* start = bytes + random_below(16);
      const uint32_t before = nbytes % 3 == 0 ? 0 : random_below(UINT32_MAX);
      const dlw_bytes direct = {.data = start, .nbytes = (int64_t)nbytes};
      const dlw_bytes fetched = {.nbytes = (int64_t)nbytes, .read = read_from, .context = start};
      uint32_t crc = 0;
      OK(dlw_crc32(nbytes % 2 ? direct : fetched, before, &crc, NULL));
      CHECK(crc == bit_by_bit(start, nbytes, before));
    }
  }
}

TEST(crc32_refuses_bytes_that_are_not_there) {
  uint32_t crc = 5;
  CHECK(dlw_crc32((dlw_bytes){.nbytes = 1}, 0, &crc, NULL) == DLW_INVALID);
  CHECK(dlw_crc32((dlw_bytes){.data = "", .nbytes = -1}, 0, &crc, NULL) == DLW_INVALID);
  CHECK(crc == 5);
}

TEST(each_code_is_restored_by_the_scale_and_zero_point_of_its_channel) {
  double scales[9], zeros[9];
  for (size_t i = 0; i < COUNT(scales); i++) {
    scales[i] = 0.1 + (double)i / 70;
    zeros[i] = random_below(2000) / 7.0;
  }
  for (int round = 0; round < 2000; round++) {
    const int64_t count = 1 + random_below(COUNT(scales)), stride = 1 + random_below(5);
    const int64_t period = count * stride + random_below(3);
    const int64_t position = random_below((uint32_t)period);
    const dlw_channels channels = {position, period, stride, count, scales, zeros};
    float codes[60], values[60];
    for (size_t i = 0; i < COUNT(codes); i++) codes[i] = values[i] = (float)random_below(256);
    const int64_t numel = random_below(COUNT(codes));
    OK(dlw_channels_restore(values, numel, &channels, NULL));
    for (int64_t i = 0; i < numel; i++) {
      const int64_t place = (position + i) % period / stride;
      const int64_t channel = place < count ? place : count - 1;
      const float steps = (float)((double)codes[i] - zeros[channel]);
      CHECK(values[i] == (float)((double)steps * scales[channel]));
    }
    CHECK(values[numel] == codes[numel]);
  }
  CHECK(dlw_channels_restore(NULL, 1, &(dlw_channels){0}, NULL) == DLW_INVALID);
}
