// The order of the floating-point operations here decides the last bit of a weight. Keep it.
#include "filter.h"

#include <math.h>

static const double SUPPORTS[] = {
    [DLW_FILTER_BOX] = 0.5,
    [DLW_FILTER_BILINEAR] = 1,
    [DLW_FILTER_BICUBIC] = 2,
    [DLW_FILTER_LANCZOS] = 3,
};

#define PI 3.14159265358979323846

/// sin(pi x) / (pi x), by Taylor's series around the nearest integer. libm's sine takes 5 kB.
static double sinc(double x) {
  const double whole = nearbyint(x);
  const double angle = (x - whole) * PI;
  double series = 1;
  for (int k = 22; k > 0; k -= 2) series = 1 - series * angle * angle / (k * (k + 1));
  return x == 0 ? 1 : ((int)whole % 2 == 0 ? angle : -angle) * series / (x * PI);
}

static double evaluate(dlw_filter filter, double x) {
  if (filter == DLW_FILTER_BOX) return x > -0.5 && x <= 0.5 ? 1 : 0;
  if (filter == DLW_FILTER_LANCZOS) return x >= -3 && x < 3 ? sinc(x) * sinc(x / 3) : 0;
  const double d = fabs(x);
  if (d >= SUPPORTS[filter]) return 0;
  if (filter == DLW_FILTER_BILINEAR) return 1 - d;
  return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : (((d - 5) * d + 8) * d - 4) * -0.5;
}

/// The source pixels under the filter at a resized pixel, and the filter's centre among them.
typedef struct window {
  int64_t first, end;
  double centre;
} window;

static double stretch(const dlw_sampler* sampler) { return DLW_MAX(sampler->scale, 1); }

static window window_at(const dlw_sampler* sampler, int64_t pixel) {
  const double centre = ((double)pixel + 0.5) * sampler->scale;
  const double support = SUPPORTS[sampler->filter] * stretch(sampler);
  const int64_t first = (int64_t)(centre - support + 0.5);
  const int64_t end = (int64_t)(centre + support + 0.5);
  return (window){DLW_MAX(first, 0), DLW_MIN(end, sampler->source), centre};
}

/// Pillow adds the scale again and again, and its rounding errors choose some pixels.
static double advance(const dlw_sampler* sampler, double position, int64_t pixels) {
  if (sampler->scale == 1) return position + (double)pixels;
  for (; pixels > 0; pixels--) position += sampler->scale;
  return position;
}

static int64_t nearest(const dlw_sampler* sampler, double position) {
  return DLW_MIN((int64_t)position, sampler->source - 1);
}

dlw_sampler dlw_sampler_start(dlw_filter filter, const dlw_image_axis* axis) {
  dlw_sampler sampler = {
      .filter = axis->source == axis->resized ? DLW_FILTER_NEAREST : filter,
      .source = axis->source,
      .scale = (double)axis->source / (double)axis->resized,
      .next = axis->crop_start,
  };
  if (sampler.filter == DLW_FILTER_NEAREST) {
    sampler.position = advance(&sampler, sampler.scale / 2, axis->crop_start);
    sampler.first = nearest(&sampler, sampler.position);
    sampler.end = nearest(&sampler, advance(&sampler, sampler.position, axis->cropped - 1)) + 1;
  } else {
    sampler.first = window_at(&sampler, axis->crop_start).first;
    sampler.end = window_at(&sampler, axis->crop_start + axis->cropped - 1).end;
    const int64_t widest = (int64_t)(2 * SUPPORTS[filter] * stretch(&sampler)) + 2;
    sampler.max_taps = (DLW_MIN(widest, axis->source) + DLW_TAP_BLOCK - 1) & -DLW_TAP_BLOCK;
  }
  return sampler;
}

dlw_taps dlw_sampler_next(dlw_sampler* sampler, double* work, int16_t* weights) {
  if (sampler->filter == DLW_FILTER_NEAREST) {
    const int64_t pixel = nearest(sampler, sampler->position);
    sampler->position += sampler->scale;
    return (dlw_taps){(size_t)(pixel - sampler->first), 1, NULL, NULL};
  }
  const window under = window_at(sampler, sampler->next++);
  const size_t count = (size_t)(under.end - under.first);
  const double inverse = 1 / stretch(sampler);
  double sum = 0;
  for (size_t i = 0; i < count; i++) {
    work[i] = evaluate(sampler->filter,
                       ((double)(under.first + (int64_t)i) - under.centre + 0.5) * inverse);
    sum += work[i];
  }
  int16_t* low = weights + sampler->max_taps;
  for (size_t i = 0; i < (size_t)sampler->max_taps; i++) {
    const double share = i < count && sum != 0 ? work[i] / sum : 0;
    const int32_t weight = (int32_t)(share * (1 << DLW_WEIGHT_BITS) + (share < 0 ? -0.5 : 0.5));
    weights[i] = (int16_t)(weight >> DLW_WEIGHT_LOW_BITS);
    low[i] = (int16_t)(weight & ((1 << DLW_WEIGHT_LOW_BITS) - 1));
  }
  return (dlw_taps){(size_t)(under.first - sampler->first), count, weights, low};
}
