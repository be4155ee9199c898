#include "gaussian.h"

#include <math.h>

double dlw_gaussians_distance_at(double threshold) {
  if (threshold <= 0) return INFINITY;
  return threshold < 1 ? -log(threshold * (2 - threshold)) : 0;
}

void dlw_gaussians_set(dlw_gaussians* all, size_t number, const double box[4], dlw_point along,
                       dlw_detection* reach) {
  // An even spread over a length has a twelfth of its square as variance.
  const double wide = box[2] * box[2] / 12, high = box[3] * box[3] / 12;
  const double x = along.x, y = along.y;
  dlw_gaussian* item = all->items + number;
  *item = (dlw_gaussian){{box[0], box[1]},
                         {wide * x * x + high * y * y, wide * y * y + high * x * x},
                         (wide - high) * x * y,
                         sqrt(wide * high)};
  // Along either axis, the distance is at least the gap squared over 4 times the summed variances.
  for (int i = 0; i < 2; i++) {
    const double radius = 2 * sqrt(all->least_distance * item->variance[i]);
    reach->low[i] = box[i] - radius;
    reach->high[i] = box[i] + radius;
  }
}

bool dlw_gaussians_are_too_close(const void* context, size_t first, size_t second) {
  const dlw_gaussians* all = context;
  const dlw_gaussian *a = all->items + first, *b = all->items + second;
  const double xx = a->variance[0] + b->variance[0], yy = a->variance[1] + b->variance[1];
  const double xy = a->covariance + b->covariance;
  const double determinant = xx * yy - xy * xy;
  const double x = a->mean[0] - b->mean[0], y = a->mean[1] - b->mean[1];
  const double by_place = (yy * x * x - 2 * xy * x * y + xx * y * y) / (4 * determinant);
  if (!(by_place < all->least_distance) || !(determinant > 0)) return false;
  const double by_shape = log(determinant / (4 * a->spread * b->spread)) / 2;
  return by_place + by_shape < all->least_distance;
}
