// How turned boxes overlap, by ProbIoU (Llerena et al., 2021): each stands for the normal
// distribution with its own mean and covariance, and the overlap is 1 less their Hellinger
// distance.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_GAUSSIAN_H_
#define DLW_SRC_POSTPROCESS_KERNELS_GAUSSIAN_H_

#include "postprocess/rectangle.h"

typedef struct dlw_gaussian {
  double mean[2];
  double variance[2], covariance;
  double spread;  ///< The square root of the determinant.
} dlw_gaussian;

typedef struct dlw_gaussians {
  dlw_gaussian* items;
  double least_distance;  ///< Bhattacharyya's, between two that may both stay.
} dlw_gaussians;

/// The `least_distance` at which the overlap is `threshold`.
double dlw_gaussians_distance_at(double threshold);
/// Sets item `number` to the box of a centre, a width in the direction `along`, and a height. It
/// can be too close to another only if their rectangles in `reach` meet.
void dlw_gaussians_set(dlw_gaussians* all, size_t number, const double box[4], dlw_point along,
                       dlw_detection* reach);
/// For a dlw_overlap_rule, whose context is the dlw_gaussians. A box of no area is close to none.
bool dlw_gaussians_are_too_close(const void* context, size_t first, size_t second);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_GAUSSIAN_H_
