// The mean of a map under a polygon, over the pixels that OpenCV's fillPoly() would paint.
#ifndef DLW_SRC_POSTPROCESS_POLYGON_MEAN_H_
#define DLW_SRC_POSTPROCESS_POLYGON_MEAN_H_

#include "postprocess/kernels/bitmap.h"
#include "rectangle.h"

typedef struct dlw_summed_map {
  const double* sums;  ///< Row-major. Each is that of its row's values up to and with its own.
  dlw_run* spans;      ///< Working memory, with one for each row.
  int32_t width, height;
} dlw_summed_map;

/// `corners` are those of a rectangle, in order, and may lie outside the map. They are cut to whole
/// numbers. The mean of no pixels is 0.
double dlw_polygon_mean(const dlw_summed_map* map, const dlw_point corners[4]);

#endif  // DLW_SRC_POSTPROCESS_POLYGON_MEAN_H_
