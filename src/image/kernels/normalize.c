#include "normalize.h"

#include "kernels/bits.h"

#if DLW_SIMD
DLW_TEMPLATE void fill_lanes_as(dlw_lane_kind kind, const dlw_lanes* lanes, const uint8_t* in,
                                size_t in_step, uint8_t* out, size_t out_step, size_t groups) {
  const v128_t picks = wasm_v128_load(lanes->picks);
  const ptrdiff_t apart = lanes->apart;
  // The low bits of this float count ones. A conversion would be compiled as the slow, unsigned
  // one.
  const v128_t lift = wasm_f32x4_splat(kind == DLW_LANES_INT32 ? 0 : 0x1p23F);
  v128_t centre[DLW_VECTORS];
  v128_t slope[DLW_VECTORS];
  v128_t rest[DLW_VECTORS];
  DLW_UNROLL
  for (int i = 0; i < DLW_VECTORS; i++) {
    centre[i] = wasm_f32x4_add(wasm_v128_load(lanes->centre[i]), lift);
    slope[i] = wasm_v128_load(lanes->slope[i]);
    rest[i] = wasm_v128_load(lanes->rest[i]);
  }
  for (const uint8_t* end = in + groups * in_step; in != end; in += in_step, out += out_step) {
    const v128_t pixels = wasm_v128_load(in);
    const v128_t bytes = kind == DLW_LANES_RGBX_PLANES ? pixels : wasm_i8x16_swizzle(pixels, picks);
    if (kind == DLW_LANES_UINT8) {
      wasm_v128_store32_lane(out, bytes, 0);
      wasm_v128_store32_lane(out + apart, bytes, 1);
      wasm_v128_store32_lane(out + 2 * apart, bytes, 2);
      continue;
    }
    const v128_t even = wasm_v128_and(bytes, wasm_i16x8_splat(UINT8_MAX));
    const v128_t words[] = {even, wasm_u16x8_shr(bytes, 8), wasm_u32x4_shr(even, 16)};
    DLW_UNROLL
    for (int i = 0; i < DLW_VECTORS; i++) {
      const v128_t levels = wasm_i16x8_shuffle(words[i], lift, 0, 9, 2, 11, 4, 13, 6, 15);
      const v128_t x = wasm_f32x4_sub(levels, centre[i]);
      const v128_t floats = wasm_f32x4_add(wasm_f32x4_mul(x, slope[i]), rest[i]);
      wasm_v128_store(out + i * apart, kind == DLW_LANES_INT32 ? levels : floats);
    }
  }
}

/// Returns the pixels done.
static size_t fill_lanes(const dlw_normalizer* normalizer, const uint8_t* in, uint8_t* out,
                         size_t count) {
  const dlw_lanes* lanes = &normalizer->lanes;
  const size_t pixels = DLW_VECTORS * DLW_LANES / normalizer->channels;
  const size_t in_step = pixels * normalizer->form.pitch;
  const size_t out_step = pixels * (size_t)normalizer->column_bits / 8;
  const size_t groups = count / pixels;
  if (lanes->kind == DLW_LANES_NONE) return 0;
  if (lanes->kind == DLW_LANES_RGBX_PLANES) {
    fill_lanes_as(DLW_LANES_RGBX_PLANES, lanes, in, in_step, out, out_step, groups);
  } else if (lanes->kind == DLW_LANES_FLOAT32) {
    fill_lanes_as(DLW_LANES_FLOAT32, lanes, in, in_step, out, out_step, groups);
  } else if (lanes->kind == DLW_LANES_INT32) {
    fill_lanes_as(DLW_LANES_INT32, lanes, in, in_step, out, out_step, groups);
  } else {
    fill_lanes_as(DLW_LANES_UINT8, lanes, in, in_step, out, out_step, groups);
  }
  return pixels * groups;
}
#endif

DLW_TEMPLATE void look_up_as(size_t size, const uint8_t* table, const uint8_t* in, size_t pitch,
                             uint8_t* out, ptrdiff_t step, size_t count) {
  for (size_t i = 0; i < count; i++)
    memcpy(out + (ptrdiff_t)i * step, table + in[i * pitch] * size, size);
}

void dlw_normalize_row(const dlw_normalizer* normalizer, const uint8_t* in, dlw_bit_pointer to,
                       size_t count) {
  if (normalizer->is_verbatim) {
    memcpy(dlw_bit_pointer_byte(to), in, count * normalizer->channels);
    return;
  }
  size_t done = 0;
#if DLW_SIMD
  done = fill_lanes(normalizer, in, dlw_bit_pointer_byte(to), count);
#endif
  const int bits = normalizer->bits;
  const size_t pitch = normalizer->form.pitch;
  const int64_t column_bits = normalizer->column_bits;
  const ptrdiff_t step = (ptrdiff_t)(column_bits / 8);
  count -= done;
  for (size_t c = 0; c < DLW_MIN(normalizer->channels, DLW_MAX_CHANNELS) && count > 0; c++) {
    const uint8_t* table = normalizer->tables[c];
    const uint8_t* levels = in + done * pitch + normalizer->form.order[c];
    const dlw_bit_pointer first = dlw_bit_pointer_add(
        to, (int64_t)done * column_bits + (int64_t)c * normalizer->channel_bits);
    uint8_t* out = dlw_bit_pointer_byte(first);
    if (bits == 8) look_up_as(1, table, levels, pitch, out, step, count);
    if (bits == 16) look_up_as(2, table, levels, pitch, out, step, count);
    if (bits == 32) look_up_as(4, table, levels, pitch, out, step, count);
    if (bits == 64) look_up_as(8, table, levels, pitch, out, step, count);
    for (size_t i = 0; bits < 8 && i < count; i++) {
      dlw_write_bits(dlw_bit_pointer_add(first, (int64_t)i * column_bits), bits,
                     table[levels[i * pitch]]);
    }
  }
}
