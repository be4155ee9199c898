// Comparisons over a tile.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_SCAN_H_
#define DLW_SRC_POSTPROCESS_KERNELS_SCAN_H_

#include "support/kernels/tile.h"

/// The number `nearest + rest`, which may have more digits than a double.
typedef struct dlw_exact {
  double nearest, rest;
} dlw_exact;

dlw_exact dlw_scan_exact(const dlw_tile* tile, size_t index);

/// Which values win a scan. NaN beats all others in both.
typedef enum dlw_extreme { DLW_GREATEST, DLW_LEAST } dlw_extreme;

/// An integer that is the greater, the better an element is.
int64_t dlw_scan_key(const dlw_tile* tile, size_t index, dlw_extreme wanted);

/// The index of the first of the best elements.
size_t dlw_scan_find_best(const dlw_tile* tile, dlw_extreme wanted);

/// One step of a search for each element: where it beats that of `best`, it replaces it, and
/// `label` goes to `labels`. Labels rise from 0, which sets both.
void dlw_scan_keep_better(const dlw_tile* tile, dlw_extreme wanted, int32_t label, uint8_t* best,
                          int32_t* labels);

/// Widens `range`, a least and a greatest value, to take in every element but NaN.
void dlw_scan_range(const dlw_tile* tile, double range[2]);

/// Writes a byte for each element: 1 if it is above `bar`, and else 0.
void dlw_scan_above(const dlw_tile* tile, const dlw_exact* bar, uint8_t* out);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_SCAN_H_
