#include "scan.h"

#include "kernels/vector.h"

/// Whether to take a tile as vectors. No kernel here minds meeting an element twice, so the last
/// vector may overlap the one before it.
static bool has_vectors(const dlw_tile* tile) {
  return tile->type == DLW_TILE_FLOAT32 && tile->count >= DLW_LANES;
}

/// Runs the statement that follows on each vector of `count` floats, which starts at number `at`.
#define EACH_VECTOR(at, count)                                                       \
  for (size_t at = 0, next = 0, last = (count) - DLW_LANES; next < last + DLW_LANES; \
       next += DLW_LANES, (at) = DLW_MIN(next, last))

int64_t dlw_scan_key(const dlw_tile* tile, size_t index, dlw_extreme wanted) {
  const int64_t key = dlw_tile_key(tile, index);
  const bool is_nan = key == INT64_MAX && tile->type < DLW_TILE_INT64;
  return wanted == DLW_GREATEST || is_nan ? key : ~key;
}

/// Makes the wanted values the greatest, and changes them back.
DLW_TEMPLATE dlw_floats oriented(dlw_floats values, dlw_extreme wanted) {
  return wanted == DLW_LEAST ? -values : values;
}

DLW_TEMPLATE size_t best_of_vectors(const uint8_t* in, size_t count, dlw_extreme wanted) {
  const dlw_floats lowest = dlw_floats_repeat(-INFINITY);
  dlw_floats best = lowest;
  dlw_ints starts = {0};
  EACH_VECTOR(at, count) {
    dlw_floats_keep_greater(oriented(dlw_floats_load(in, at), wanted), (dlw_ints){0} + (int32_t)at,
                            &best, &starts);
  }
  const dlw_ints is_nan = dlw_floats_is_nan(best);
  const dlw_ints wins = dlw_ints_bits(is_nan) != 0 ? is_nan : best == dlw_floats_max_of_lanes(best);
  // Negated, so that the first of the winners is the greatest.
  const dlw_floats indices = -__builtin_convertvector(starts + (dlw_ints){0, 1, 2, 3}, dlw_floats);
  return (size_t)(int32_t)-dlw_floats_max_of_lanes(dlw_floats_choose(wins, indices, lowest))[0];
}

size_t dlw_scan_find_best(const dlw_tile* tile, dlw_extreme wanted) {
  if (has_vectors(tile)) {
    return wanted == DLW_GREATEST ? best_of_vectors(tile->data, tile->count, DLW_GREATEST)
                                  : best_of_vectors(tile->data, tile->count, DLW_LEAST);
  }
  size_t winner = 0;
  int64_t greatest = INT64_MIN;
  for (size_t i = 0; i < tile->count; i++) {
    const int64_t key = dlw_scan_key(tile, i, wanted);
    winner = key > greatest ? i : winner;
    greatest = DLW_MAX(key, greatest);
  }
  return winner;
}

DLW_TEMPLATE void keep_better_vectors(const uint8_t* in, size_t count, dlw_extreme wanted,
                                      int32_t label, uint8_t* best, int32_t* labels) {
  const dlw_ints label_lanes = (dlw_ints){0} + label;
  EACH_VECTOR(at, count) {
    dlw_floats greatest = oriented(dlw_floats_load(best, at), wanted);
    dlw_ints winners = (dlw_ints)dlw_floats_load(labels, at);
    dlw_floats_keep_greater(oriented(dlw_floats_load(in, at), wanted), label_lanes, &greatest,
                            &winners);
    dlw_floats_store(best, at, oriented(greatest, wanted));
    dlw_floats_store(labels, at, (dlw_floats)winners);
  }
}

void dlw_scan_keep_better(const dlw_tile* tile, dlw_extreme wanted, int32_t label, uint8_t* best,
                          int32_t* labels) {
  const uint8_t* in = tile->data;
  const size_t size = dlw_tile_itemsize(tile);
  if (label == 0) {
    memcpy(best, in, tile->count * size);
    memset(labels, 0, tile->count * sizeof *labels);
  }
  if (has_vectors(tile)) {
    // WebAssembly has no prefetch. Touching each line of the cache first lets the misses overlap.
    for (size_t at = 0; at < tile->count * size; at += 64) (void)((const volatile uint8_t*)in)[at];
    if (wanted == DLW_GREATEST) {
      keep_better_vectors(in, tile->count, DLW_GREATEST, label, best, labels);
    } else {
      keep_better_vectors(in, tile->count, DLW_LEAST, label, best, labels);
    }
    return;
  }
  const dlw_tile held = {best, tile->count, tile->type};
  for (size_t i = 0; i < held.count; i++) {
    if (dlw_scan_key(tile, i, wanted) <= dlw_scan_key(&held, i, wanted)) continue;
    memcpy(best + i * size, in + i * size, size);
    labels[i] = label;
  }
}

static void widen(double range[2], double low, double high) {
  if (low < range[0]) range[0] = low;
  if (high > range[1]) range[1] = high;
}

void dlw_scan_range(const dlw_tile* tile, double range[2]) {
  if (has_vectors(tile)) {
    dlw_floats least = dlw_floats_repeat(INFINITY);
    dlw_floats greatest = dlw_floats_repeat(-INFINITY);
    EACH_VECTOR(at, tile->count) {
      least = dlw_floats_min(least, dlw_floats_load(tile->data, at));
      greatest = dlw_floats_max(greatest, dlw_floats_load(tile->data, at));
    }
    widen(range, -dlw_floats_max_of_lanes(-least)[0], dlw_floats_max_of_lanes(greatest)[0]);
    return;
  }
  for (size_t i = 0; i < tile->count; i++) {
    const double value = dlw_tile_value(tile, i);
    widen(range, value, value);
  }
}

/// The greatest float32 that is not above `bar`.
static float round_down(const dlw_exact* bar) {
  float value = (float)bar->nearest;
  int32_t bits;
  memcpy(&bits, &value, sizeof bits);
  if (value == bar->nearest ? bar->rest < 0 : value > bar->nearest) bits += bits < 0 ? 1 : -1;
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

dlw_exact dlw_scan_exact(const dlw_tile* tile, size_t index) {
  const double nearest = dlw_tile_value(tile, index);
  return (dlw_exact){nearest, rest_of(tile, index, nearest)};
}

void dlw_scan_above(const dlw_tile* tile, const dlw_exact* bar, uint8_t* out) {
  const uint8_t* in = tile->data;
  if (has_vectors(tile)) {
    const dlw_floats bars = dlw_floats_repeat(round_down(bar));
    EACH_VECTOR(at, tile->count) {
      // The product moves each of four bits into a byte of its own.
      const uint32_t flags = dlw_ints_bits(dlw_floats_load(in, at) > bars) * 0x204081 & 0x1010101;
      memcpy(out + at, &flags, sizeof flags);
    }
    return;
  }
  for (size_t i = 0; i < tile->count; i++) {
    const double value = dlw_tile_value(tile, i);
    out[i] = value == bar->nearest ? rest_of(tile, i, value) > bar->rest : value > bar->nearest;
  }
}
