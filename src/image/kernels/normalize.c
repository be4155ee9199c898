#include "normalize.h"

#include "kernels/bits.h"

#if DLW_SIMD
DLW_TEMPLATE void fill_lanes_as(dlw_lane_kind kind, const dlw_lanes* lanes, const uint8_t* in,
                                size_t in_step, uint8_t* out, size_t out_step, size_t groups) {
  const v128_t picks = wasm_v128_load(lanes->picks);
  const v128_t centre = wasm_v128_load(lanes->centre);
  const v128_t slope = wasm_v128_load(lanes->slope);
  const v128_t rest = wasm_v128_load(lanes->rest);
  for (; groups > 0; groups--, in += in_step, out += out_step) {
    const v128_t levels = wasm_i8x16_swizzle(wasm_v128_load(in), picks);
    if (kind == DLW_LANES_UINT8) wasm_v128_store32_lane(out, levels, 0);
    if (kind == DLW_LANES_INT32) wasm_v128_store(out, levels);
    if (kind == DLW_LANES_FLOAT32) {
      const v128_t x = wasm_f32x4_sub(wasm_f32x4_convert_i32x4(levels), centre);
      wasm_v128_store(out, wasm_f32x4_add(wasm_f32x4_mul(x, slope), rest));
    }
  }
}

/// Returns the pixels done.
static size_t fill_lanes(const dlw_normalizer* normalizer, const uint8_t* in, uint8_t* first,
                         size_t count) {
  const dlw_lane_kind kind = normalizer->kind;
  const size_t in_step = 4 * (size_t)normalizer->form.pitch;
  const size_t out_step = (size_t)normalizer->column_bits / 2;
  const size_t groups = kind == DLW_LANES_NONE ? 0 : count / 4;
  for (size_t c = 0; c < normalizer->channels && groups > 0; c++) {
    const dlw_lanes* lanes = &normalizer->lanes[c];
    uint8_t* out = first + lanes->offset;
    if (kind == DLW_LANES_FLOAT32) {
      fill_lanes_as(DLW_LANES_FLOAT32, lanes, in, in_step, out, out_step, groups);
    } else if (kind == DLW_LANES_INT32) {
      fill_lanes_as(DLW_LANES_INT32, lanes, in, in_step, out, out_step, groups);
    } else {
      fill_lanes_as(DLW_LANES_UINT8, lanes, in, in_step, out, out_step, groups);
    }
  }
  return 4 * groups;
}
#endif

DLW_TEMPLATE void look_up_as(size_t size, const uint8_t* table, const uint8_t* in, size_t pitch,
                             uint8_t* out, ptrdiff_t step, size_t count) {
  for (size_t i = 0; i < count; i++)
    memcpy(out + (ptrdiff_t)i * step, table + in[i * pitch] * size, size);
}

void dlw_normalize_row(const dlw_normalizer* normalizer, const uint8_t* in, dlw_place to,
                       size_t count) {
  size_t done = 0;
#if DLW_SIMD
  done = fill_lanes(normalizer, in, dlw_place_byte(to), count);
#endif
  const int bits = normalizer->bits;
  const size_t pitch = normalizer->form.pitch;
  const int64_t column_bits = normalizer->column_bits;
  const ptrdiff_t step = (ptrdiff_t)(column_bits / 8);
  count -= done;
  for (size_t c = 0; c < DLW_MIN(normalizer->channels, DLW_MAX_CHANNELS) && count > 0; c++) {
    const uint8_t* table = normalizer->tables[c];
    const uint8_t* levels = in + done * pitch + normalizer->form.order[c];
    const dlw_place first =
        dlw_place_after(to, (int64_t)done * column_bits + (int64_t)c * normalizer->channel_bits);
    uint8_t* out = dlw_place_byte(first);
    if (bits == 8) look_up_as(1, table, levels, pitch, out, step, count);
    if (bits == 16) look_up_as(2, table, levels, pitch, out, step, count);
    if (bits == 32) look_up_as(4, table, levels, pitch, out, step, count);
    if (bits == 64) look_up_as(8, table, levels, pitch, out, step, count);
    for (size_t i = 0; bits < 8 && i < count; i++) {
      dlw_write_bits(dlw_place_after(first, (int64_t)i * column_bits), bits,
                     table[levels[i * pitch]]);
    }
  }
}
