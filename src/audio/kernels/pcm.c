#include "pcm.h"

#include "support/kernels/exponential.h"

void dlw_pcm_swap(uint8_t* bytes, size_t size, size_t count) {
  for (uint8_t* item = bytes; item < bytes + size * count; item += size) {
    for (size_t low = 0, high = size - 1; low < high; low++, high--) {
      const uint8_t byte = item[low];
      item[low] = item[high];
      item[high] = byte;
    }
  }
}

/// A signed sample of `size` bytes, at the top of 32 bits.
DLW_TEMPLATE int32_t load_justified(const uint8_t* in, size_t size) {
  uint32_t bits = 0;
  memcpy(&bits, in, size);
  return (int32_t)(bits << (32 - 8 * size));
}

#if DLW_SIMD
/// Four of those. It reads 16 bytes.
DLW_TEMPLATE v128_t load_four_justified(const uint8_t* in, size_t size) {
  if (size == 2) return wasm_i32x4_shl(wasm_u32x4_load16x4(in), 16);
  const v128_t bytes = wasm_v128_load(in);
  if (size == 4) return bytes;
  const v128_t spread =
      wasm_i8x16_shuffle(bytes, bytes, 0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12);
  return wasm_i32x4_shl(spread, 8);
}
#endif

DLW_TEMPLATE void integers_to_floats(const uint8_t* in, size_t size, float* out, size_t count) {
  size_t i = 0;
#if DLW_SIMD
  const v128_t scale = (v128_t)dlw_floats_constant(0x1p-31F);
  for (; i * size + 16 <= count * size; i += DLW_LANES) {
    const v128_t integers = load_four_justified(in + i * size, size);
    wasm_v128_store(out + i, wasm_f32x4_mul(wasm_f32x4_convert_i32x4(integers), scale));
  }
#endif
  for (; i < count; i++) out[i] = (float)load_justified(in + i * size, size) * 0x1p-31F;
}

// ITU-T G.711: a sign, three bits of exponent and four of mantissa. Both give 16-bit values.

static int32_t expand_alaw(uint8_t byte) {
  const int32_t code = byte ^ 0x55;
  const int32_t exponent = code >> 4 & 7;
  const int32_t middle = (code & 15) * 16 + 8;
  const int32_t magnitude = exponent == 0 ? middle : (middle + 256) << (exponent - 1);
  return code & 0x80 ? magnitude : -magnitude;
}

static int32_t expand_mulaw(uint8_t byte) {
  enum { BIAS = 132 };
  const int32_t code = byte ^ 0xff;
  const int32_t magnitude = (((code & 15) * 8 + BIAS) << (code >> 4 & 7)) - BIAS;
  return code & 0x80 ? -magnitude : magnitude;
}

void dlw_pcm_to_floats(dlw_pcm_encoding encoding, const uint8_t* in, float* out, size_t count) {
  switch (encoding) {
    case DLW_PCM_INT16:
      integers_to_floats(in, 2, out, count);
      break;
    case DLW_PCM_INT24:
      integers_to_floats(in, 3, out, count);
      break;
    case DLW_PCM_INT32:
      integers_to_floats(in, 4, out, count);
      break;
    case DLW_PCM_FLOAT32:
      memcpy(out, in, count * sizeof(float));
      break;
    case DLW_PCM_FLOAT64:
      for (size_t i = 0; i < count; i++) {
        double value;
        memcpy(&value, in + i * sizeof value, sizeof value);
        out[i] = (float)value;
      }
      break;
    case DLW_PCM_UINT8:
      for (size_t i = 0; i < count; i++) out[i] = (float)(in[i] - 128) * 0x1p-7F;
      break;
    case DLW_PCM_ALAW:
      for (size_t i = 0; i < count; i++) out[i] = (float)expand_alaw(in[i]) * 0x1p-15F;
      break;
    case DLW_PCM_MULAW:
      for (size_t i = 0; i < count; i++) out[i] = (float)expand_mulaw(in[i]) * 0x1p-15F;
      break;
  }
}

void dlw_pcm_mix_int16_pairs(const uint8_t* in, float* out, size_t count) {
  size_t i = 0;
#if DLW_SIMD
  enum { STEP = 4 * DLW_LANES };
  const v128_t scale = (v128_t)dlw_floats_constant(0x1p-16F);
  for (; i + STEP <= count; i += STEP) {
    DLW_UNROLL
    for (size_t j = 0; j < STEP; j += DLW_LANES) {
      const v128_t sums = wasm_i32x4_extadd_pairwise_i16x8(wasm_v128_load(in + 4 * i + 4 * j));
      wasm_v128_store(out + i + j, wasm_f32x4_mul(wasm_f32x4_convert_i32x4(sums), scale));
    }
  }
#endif
  for (; i < count; i++) {
    int16_t pair[2];
    memcpy(pair, in + 4 * i, sizeof pair);
    out[i] = (float)(pair[0] + pair[1]) * 0x1p-16F;
  }
}

void dlw_pcm_from_floats(const float* in, int16_t* out, size_t count) {
  size_t i = 0;
#if DLW_SIMD
  const v128_t scale = (v128_t)dlw_floats_constant(32768);
  for (; i + DLW_LANES <= count; i += DLW_LANES) {
    const v128_t rounded = wasm_f32x4_nearest(wasm_f32x4_mul(wasm_v128_load(in + i), scale));
    const v128_t integers = wasm_i32x4_trunc_sat_f32x4(rounded);
    wasm_v128_store64_lane(out + i, wasm_i16x8_narrow_i32x4(integers, integers), 0);
  }
#endif
  for (; i < count; i++) {
    const float rounded = isnan(in[i]) ? 0 : rintf(in[i] * 32768);
    out[i] = (int16_t)DLW_MAX(DLW_MIN(rounded, INT16_MAX), INT16_MIN);
  }
}

/// One channel of four stereo frames.
DLW_TEMPLATE dlw_floats load_side(const float* in, size_t channel) {
  const dlw_floats early = dlw_floats_load(in, 0);
  const dlw_floats late = dlw_floats_load(in, DLW_LANES);
  return channel == 0 ? __builtin_shufflevector(early, late, 0, 2, 4, 6)
                      : __builtin_shufflevector(early, late, 1, 3, 5, 7);
}

void dlw_channels_pick(const float* in, size_t channels, size_t channel, float* out, size_t count) {
  size_t i = 0;
  for (; channels == 2 && i + DLW_LANES <= count; i += DLW_LANES) {
    dlw_floats_store(out, i, load_side(in + 2 * i, channel));
  }
  for (; i < count; i++) out[i] = in[i * channels + channel];
}

void dlw_channels_mix(const float* in, size_t channels, float* out, size_t count) {
  size_t i = 0;
  for (; channels == 2 && i + DLW_LANES <= count; i += DLW_LANES) {
    dlw_floats_store(out, i, (load_side(in + 2 * i, 0) + load_side(in + 2 * i, 1)) * 0.5F);
  }
  for (; i < count; i++) {
    float sum = in[i * channels];
    for (size_t channel = 1; channel < channels; channel++) sum += in[i * channels + channel];
    out[i] = sum / (float)channels;
  }
}

void dlw_channels_add(const float* in, float divisor, float* sums, size_t count) {
  size_t i = 0;
  for (; i + DLW_LANES <= count; i += DLW_LANES) {
    dlw_floats_store(sums, i, (dlw_floats_load(sums, i) + dlw_floats_load(in, i)) / divisor);
  }
  for (; i < count; i++) sums[i] = (sums[i] + in[i]) / divisor;
}
