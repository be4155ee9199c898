// Joins runs into regions, with a forest in which each run points to an earlier one of its region,
// or to itself.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_REGIONS_H_
#define DLW_SRC_POSTPROCESS_KERNELS_REGIONS_H_

#include "bitmap.h"
#include "dlw/postprocess.h"

/// Adds a row's runs, from `first` up to `end`, to the forest. Those of the row before start at
/// `above`. `reach` is 1 if runs that meet only at a corner belong together, and else 0.
void dlw_regions_join(const dlw_run* runs, int32_t above, int32_t first, int32_t end, int32_t reach,
                      int32_t* parents);

/// Replaces each run's parent with its region's label, and returns the number of regions.
int32_t dlw_regions_number(int32_t* parents, int32_t count);

/// Writes the labels of row `y`'s `count` runs into `row`, and adds the runs to their components.
/// Those start as zeros, and hold the sums of positions in place of their means.
void dlw_regions_paint(const dlw_run* runs, const int32_t* labels, int32_t count, int32_t y,
                       int32_t* row, dlw_component* components);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_REGIONS_H_
