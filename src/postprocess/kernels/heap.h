// A binary heap, for taking the best few of many values without sorting them all.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_HEAP_H_
#define DLW_SRC_POSTPROCESS_KERNELS_HEAP_H_

#include "tile.h"

/// The root of a heap is the entry with the least key, and of those the greatest index.
typedef struct dlw_entry {
  int64_t key;
  int32_t index;
} dlw_entry;

/// Arranges any `count` entries as a heap.
void dlw_heap_build(dlw_entry* heap, size_t count);
/// Removes the root from a heap of `count` entries, and returns its index.
int32_t dlw_heap_pop(dlw_entry* heap, size_t count);
/// Sorts entries in the order that a heap would give them up, which for many is much quicker.
/// `spare` has room for as many. Returns whichever of the two holds the result.
const dlw_entry* dlw_heap_sort(dlw_entry* entries, dlw_entry* spare, size_t count);
/// Keeps the `count` greatest elements of a line, given tile by tile. `first` is the index in the
/// line of the tile's first element.
void dlw_heap_offer(dlw_entry* heap, size_t count, const dlw_tile* tile, size_t first);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_HEAP_H_
