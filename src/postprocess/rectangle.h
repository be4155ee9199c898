// Rectangles at any angle.
#ifndef DLW_SRC_POSTPROCESS_RECTANGLE_H_
#define DLW_SRC_POSTPROCESS_RECTANGLE_H_

#include "dlw/postprocess.h"

typedef struct dlw_point {
  double x, y;
} dlw_point;

/// The rectangle whose side `width` runs in the direction `along`, which is of length 1. Its sides
/// trade names if the other is the nearer to the x axis.
dlw_rectangle dlw_rectangle_make(dlw_point center, double width, double height, dlw_point along);

#endif  // DLW_SRC_POSTPROCESS_RECTANGLE_H_
