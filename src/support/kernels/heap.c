#include "heap.h"

#include "kernels/vector.h"

static bool is_nearer_root(const dlw_heap_entry* a, const dlw_heap_entry* b) {
  return (a->key < b->key) | ((a->key == b->key) & (a->index > b->index));
}

/// Puts an entry in the place of the one at `at`, or as far below it as it belongs.
static __attribute__((noinline)) void sink(dlw_heap_entry* heap, size_t count, size_t at,
                                           int64_t key, int32_t index) {
  const dlw_heap_entry entry = {key, index};
  for (size_t child; (child = 2 * at + 1) < count; at = child) {
    if (child + 1 < count) child += is_nearer_root(&heap[child + 1], &heap[child]);
    if (!is_nearer_root(&heap[child], &entry)) break;
    heap[at] = heap[child];
  }
  heap[at] = entry;
}

void dlw_heap_build(dlw_heap_entry* heap, size_t count) {
  for (size_t i = count / 2; i-- > 0;) sink(heap, count, i, heap[i].key, heap[i].index);
}

int32_t dlw_heap_pop(dlw_heap_entry* heap, size_t count) {
  const int32_t root = heap[0].index;
  sink(heap, count - 1, 0, heap[count - 1].key, heap[count - 1].index);
  return root;
}

/// Merges the sorted runs of `in` that end at `middle` and at `end`.
static __attribute__((noinline)) void merge(const dlw_heap_entry* in, size_t middle, size_t end,
                                            dlw_heap_entry* out) {
  size_t left = 0, right = middle;
  while (left < middle && right < end) {
    const size_t takes_right = is_nearer_root(in + left, in + right);
    *out++ = in[takes_right ? right : left];
    right += takes_right;
    left += 1 - takes_right;
  }
  while (left < middle) *out++ = in[left++];
  while (right < end) *out++ = in[right++];
}

const dlw_heap_entry* dlw_heap_sort(dlw_heap_entry* entries, dlw_heap_entry* spare, size_t count) {
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t at = 0; at < count; at += 2 * run) {
      merge(entries + at, DLW_MIN(run, count - at), DLW_MIN(2 * run, count - at), spare + at);
    }
    dlw_heap_entry* merged = spare;
    spare = entries;
    entries = merged;
  }
  return entries;
}

static int64_t ranked_key(dlw_ranking ranking, const dlw_tile* tile, size_t index) {
  const int64_t key = dlw_tile_key(tile, index);
  if (ranking == DLW_RANKING_LEAST_NAN_LAST) return ~key;
  const bool is_nan = key == INT64_MAX && tile->type < DLW_TILE_INT64;
  return is_nan && ranking == DLW_RANKING_GREATEST_NAN_LAST ? INT64_MIN : key;
}

double dlw_best_value(const dlw_best* best, int64_t key) {
  if (key == INT64_MIN || key == INT64_MAX) return NAN;
  if (best->ranking == DLW_RANKING_LEAST_NAN_LAST) key = ~key;
  const int64_t bits = key < 0 ? INT64_MIN - key : key;
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

/// Passes over float32 elements from `at` on that do not beat the root. It stops at the last at
/// most.
static size_t skip_losers(const dlw_best* best, const dlw_tile* tile, size_t at) {
  enum { STEP = 2 * DLW_LANES };
  const float sign = best->ranking == DLW_RANKING_LEAST_NAN_LAST ? -1 : 1;
  const dlw_floats signs = dlw_floats_repeat(sign);
  const dlw_floats bars = signs * (float)dlw_best_value(best, best->entries[0].key);
  for (; at + STEP < tile->count; at += STEP) {
    const dlw_ints low = dlw_floats_load(tile->data, at) * signs <= bars;
    const dlw_ints high = dlw_floats_load(tile->data, at + DLW_LANES) * signs <= bars;
    if (dlw_ints_bits(low & high) == 0xf) continue;
    return at + (size_t)__builtin_ctz(~(dlw_ints_bits(low) | dlw_ints_bits(high) << DLW_LANES));
  }
  return at;
}

void dlw_best_offer(dlw_best* best, const dlw_tile* tile, size_t first, const uint8_t* mask) {
  dlw_heap_entry* heap = best->entries;
  for (size_t i = 0; i < tile->count; i++) {
    const bool is_full = best->count == best->capacity;
    if (is_full && tile->type == DLW_TILE_FLOAT32) i = skip_losers(best, tile, i);
    if (mask != NULL && mask[i] == 0) continue;
    const dlw_heap_entry entry = {ranked_key(best->ranking, tile, i), (int32_t)(first + i)};
    if (!is_full) {
      heap[best->count++] = entry;
      if (best->count == best->capacity) dlw_heap_build(heap, best->count);
    } else if (entry.key > heap[0].key) {
      sink(heap, best->count, 0, entry.key, entry.index);
    }
  }
}
