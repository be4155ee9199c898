#include "blend.h"

#include "kernels/vector.h"

enum { VECTORS = DLW_BLEND_BLOCK / DLW_LANES };

/// Stores the part of a block that comes before number `end`.
DLW_TEMPLATE void store_block(void* out, size_t index, size_t end, const dlw_floats* block) {
  uint32_t* words = (uint32_t*)out + index;
  if (__builtin_expect(index + DLW_BLEND_BLOCK <= end, true)) {
    DLW_UNROLL
    for (size_t v = 0; v < VECTORS; v++) dlw_floats_store(words, v * DLW_LANES, block[v]);
    return;
  }
  uint32_t spare[DLW_BLEND_BLOCK];
  DLW_UNROLL
  for (size_t v = 0; v < VECTORS; v++) dlw_floats_store(spare, v * DLW_LANES, block[v]);
  memcpy(words, spare, (end - index) * sizeof *spare);
}

DLW_TEMPLATE void add_tap(dlw_tap tap, dlw_rows in, size_t x, dlw_floats* sums) {
  const float* row = in.data + (tap.index & in.mask) * in.pitch + x;
  DLW_UNROLL
  for (size_t v = 0; v < VECTORS; v++) {
    sums[v] += dlw_floats_load(row, v * DLW_LANES) * tap.weight;
  }
}

/// Writes one row. Its last block may run on into the `room` floats that `out` has.
DLW_TEMPLATE void blend_row(const dlw_tap* taps, size_t count, bool is_pair, dlw_rows in,
                            float* out, size_t room) {
  for (size_t x = 0; x < in.width; x += DLW_BLEND_BLOCK) {
    dlw_floats sums[VECTORS];
    DLW_UNROLL
    for (size_t v = 0; v < VECTORS; v++) sums[v] = dlw_floats_repeat(-0.0F);  // adds nothing
    if (is_pair) {
      add_tap(taps[0], in, x, sums);
      add_tap(taps[1], in, x, sums);
    }
    for (size_t i = 0; !is_pair && i < count; i++) add_tap(taps[i], in, x, sums);
    store_block(out, x, room, sums);
  }
}

void dlw_blend(const dlw_taps* taps, size_t first, size_t end, const dlw_rows* rows, float* out) {
  const dlw_rows in = *rows;
  const dlw_taps list = *taps;
  size_t room = (end - first) * in.width;
  for (size_t i = first; i < end; i++, out += in.width, room -= in.width) {
    const dlw_tap* start = list.taps + list.starts[i];
    const size_t count = list.starts[i + 1] - list.starts[i];
    if (count == 2) {  // bilinear: a copy of the taps stays in registers
      blend_row((dlw_tap[]){start[0], start[1]}, 2, true, in, out, room);
    } else {
      blend_row(start, count, false, in, out, room);
    }
  }
}

/// Labels one block of one output.
DLW_TEMPLATE void label_block(const dlw_tap taps[2], dlw_rows in, size_t class_pitch, size_t x,
                              int32_t* out) {
  const float* upper = in.data + (taps[0].index & in.mask) * in.pitch + x;
  const float* lower = in.data + (taps[1].index & in.mask) * in.pitch + x;
  const dlw_floats upper_weight = dlw_floats_repeat(taps[0].weight);
  const dlw_floats lower_weight = dlw_floats_repeat(taps[1].weight);
  dlw_floats best[VECTORS];
  dlw_ints labels[VECTORS] = {0};
  DLW_UNROLL
  for (size_t v = 0; v < VECTORS; v++) best[v] = dlw_floats_repeat(-INFINITY);
  int32_t label = 0;
  for (size_t at = 0; at < in.pitch; at += class_pitch, label++) {
    DLW_UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
      const dlw_floats values = dlw_floats_load(upper + at, v * DLW_LANES) * upper_weight +
                                dlw_floats_load(lower + at, v * DLW_LANES) * lower_weight;
      dlw_floats_keep_greater(values, (dlw_ints){0} + label, &best[v], &labels[v]);
    }
  }
  DLW_UNROLL
  for (size_t v = 0; v < VECTORS; v++) best[v] = (dlw_floats)labels[v];
  store_block(out, x, in.width, best);
}

void dlw_blend_argmax(const dlw_tap* taps, size_t count, const dlw_rows* rows, size_t classes,
                      int32_t* out) {
  const dlw_rows in = *rows;
  // Block by block, so that the first output brings the classes into the cache for the others.
  for (size_t x = 0; x < in.width; x += DLW_BLEND_BLOCK) {
    for (size_t i = 0; i < count; i++)
      label_block(taps + 2 * i, in, in.pitch / classes, x, out + i * in.width);
  }
}
