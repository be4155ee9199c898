#include "scan.h"

#include "vector.h"

/// How many of the first elements can be taken as whole vectors.
static size_t vector_count(const dlw_tile* tile) {
  return tile->type == DLW_TILE_FLOAT32 ? tile->count - tile->count % DLW_LANES : 0;
}

size_t dlw_scan_argmax(const dlw_tile* tile) {
  const size_t bulk = vector_count(tile);
  dlw_floats best = dlw_floats_repeat(-INFINITY);
  dlw_ints indices = {0};
  dlw_ints index = {0, 1, 2, 3};
  for (size_t i = 0; i < bulk; i += DLW_LANES, index += DLW_LANES) {
    dlw_floats_keep_greater(dlw_floats_load(tile->data, i), index, &best, &indices);
  }
  // The winners of the lanes meet the elements that are left.
  size_t winner = 0;
  int64_t greatest = INT64_MIN;
  for (size_t i = 0; i < DLW_LANES + tile->count - bulk; i++) {
    const size_t rival = i < DLW_LANES ? (size_t)indices[i] : bulk + i - DLW_LANES;
    const int64_t key = dlw_tile_key(tile, rival);
    const bool wins = (key > greatest) | ((key == greatest) & (rival < winner));
    winner = wins ? rival : winner;
    greatest = wins ? key : greatest;
  }
  return winner;
}

void dlw_scan_keep_greater(const dlw_tile* tile, int32_t label, uint8_t* best, int32_t* labels) {
  const dlw_tile in = *tile;
  if (in.type != DLW_TILE_FLOAT32) {
    const dlw_tile held = {best, in.count, in.type};
    for (size_t i = 0; i < in.count; i++) {
      if (label > 0 && dlw_tile_key(tile, i) <= dlw_tile_key(&held, i)) continue;
      memcpy(best + i * sizeof(uint64_t), in.data + i * sizeof(uint64_t), sizeof(uint64_t));
      labels[i] = label;
    }
    return;
  }
  for (size_t i = 0; i < in.count; i += DLW_LANES) {
    dlw_floats greatest = label > 0 ? dlw_floats_load(best, i) : dlw_floats_repeat(-INFINITY);
    dlw_ints winners = label > 0 ? (dlw_ints)dlw_floats_load(labels, i) : (dlw_ints){0};
    dlw_floats_keep_greater(dlw_floats_load_before(in.data, i, in.count), (dlw_ints){0} + label,
                            &greatest, &winners);
    dlw_floats_store(best, i, greatest);
    dlw_floats_store(labels, i, (dlw_floats)winners);
  }
}

void dlw_scan_range(const dlw_tile* tile, double range[2]) {
  const size_t bulk = vector_count(tile);
  dlw_floats least = dlw_floats_repeat(INFINITY);
  dlw_floats greatest = dlw_floats_repeat(-INFINITY);
  for (size_t i = 0; i < bulk; i += DLW_LANES) {
    least = dlw_floats_min(least, dlw_floats_load(tile->data, i));
    greatest = dlw_floats_max(greatest, dlw_floats_load(tile->data, i));
  }
  for (size_t i = 0; i < DLW_LANES + tile->count - bulk; i++) {
    const double low = i < DLW_LANES ? least[i] : dlw_tile_value(tile, bulk + i - DLW_LANES);
    const double high = i < DLW_LANES ? greatest[i] : low;
    if (low < range[0]) range[0] = low;
    if (high > range[1]) range[1] = high;
  }
}

/// The greatest float32 that is not above `bar`.
static float round_down(const dlw_exact* bar) {
  float value = (float)bar->nearest;
  int32_t bits;
  memcpy(&bits, &value, sizeof bits);
  if (value - bar->nearest > bar->rest) bits += bits < 0 ? 1 : -1;
  memcpy(&value, &bits, sizeof value);
  return value;
}

/// What an element has beyond `nearest`, its nearest double.
static double rest_of(const dlw_tile* tile, size_t index, double nearest) {
  if (tile->type < DLW_TILE_INT64) return 0;
  // The two are at most 1024 apart, so their low 32 bits tell by how much.
  const double low = nearest - floor(nearest * 0x1p-32) * 0x1p32;
  return (int32_t)((uint32_t)dlw_tile_word(tile, index) - (uint32_t)low);
}

void dlw_scan_above(const dlw_tile* tile, const dlw_exact* bar, uint8_t* out) {
  const uint8_t* in = tile->data;
  const size_t bulk = vector_count(tile);
  const dlw_floats bars = dlw_floats_repeat(round_down(bar));
  for (size_t i = 0; i < bulk; i += DLW_LANES) {
    typedef uint8_t bytes __attribute__((vector_size(16)));
    const bytes above = (bytes)((dlw_floats_load(in, i) > bars) & 1);
    const dlw_ints flags = (dlw_ints)__builtin_shufflevector(above, above, 0, 4, 8, 12, 0, 4, 8, 12,
                                                             0, 4, 8, 12, 0, 4, 8, 12);
    const int32_t four = flags[0];
    memcpy(out + i, &four, sizeof four);
  }
  for (size_t i = bulk; i < tile->count; i++) {
    const double value = dlw_tile_value(tile, i);
    out[i] = value == bar->nearest ? rest_of(tile, i, value) > bar->rest : value > bar->nearest;
  }
}
