// A binary heap, for taking the best few of many values without sorting them all.
#ifndef DLW_SRC_SUPPORT_KERNELS_HEAP_H_
#define DLW_SRC_SUPPORT_KERNELS_HEAP_H_

#include "tile.h"

/// The better of two entries has the greater key, or else the lesser index. The root is the worst.
typedef struct dlw_heap_entry {
  int64_t key;
  int32_t index;
} dlw_heap_entry;

/// Arranges any `count` entries as a heap.
void dlw_heap_build(dlw_heap_entry* heap, size_t count);
/// Removes the root from a heap of `count` entries, and returns its index.
int32_t dlw_heap_pop(dlw_heap_entry* heap, size_t count);
/// Sorts any entries, best first. `spare` has room for as many. Returns whichever of the two holds
/// the result.
const dlw_heap_entry* dlw_heap_sort(dlw_heap_entry* entries, dlw_heap_entry* spare, size_t count);

/// Which values are best. Of equals, it is always the first.
typedef enum dlw_ranking {
  DLW_RANKING_GREATEST_NAN_FIRST,
  DLW_RANKING_GREATEST_NAN_LAST,
  DLW_RANKING_LEAST_NAN_LAST,
} dlw_ranking;

/// The best values of those offered so far. Set `count` to 0 to start, and end with
/// dlw_heap_sort().
typedef struct dlw_best {
  dlw_heap_entry* entries;
  size_t capacity;  ///< At least 1.
  dlw_ranking ranking;
  size_t count;
} dlw_best;

/// Offers a tile of any size, whose indices start at `first` and follow all that came before.
/// Unless `mask` is NULL, it has a byte for each element, and those with 0 are passed over.
void dlw_best_offer(dlw_best* best, const dlw_tile* tile, size_t first, const uint8_t* mask);
/// The float that an entry's key stands for. -0 comes back as 0.
double dlw_best_value(const dlw_best* best, int64_t key);

#endif  // DLW_SRC_SUPPORT_KERNELS_HEAP_H_
