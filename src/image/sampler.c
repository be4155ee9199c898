// The order and the types of the floating-point operations here decide last bits. Keep them.
#include "sampler.h"

#include <math.h>

#define PI 3.14159265358979323846

enum {
  /// The most at which a weight of 1 fits 16 bits.
  SHORT_BITS = 14,
  OPENCV_LINEAR_BITS = 11,
  /// PyTorch's limit on a small result's width plus height.
  SMALL_SIDES = 128,
};

/// How far each filter reaches, in half pixels.
static const uint8_t WIDTHS[] = {
    [DLW_FILTER_BOX] = 1,
    [DLW_FILTER_BILINEAR] = 2,
    [DLW_FILTER_BICUBIC] = 4,
    [DLW_FILTER_LANCZOS] = 6,
};

/// sin(pi x) / (pi x), by Taylor's series around the nearest integer. libm's sine takes 5 kB.
static double sinc(double x) {
  const double whole = nearbyint(x);
  const double angle = (x - whole) * PI;
  double series = 1;
  for (int k = 22; k > 0; k -= 2) series = 1 - series * (angle * angle / (k * (k + 1)));
  return x == 0 ? 1 : ((int)whole % 2 == 0 ? angle : -angle) * series / (x * PI);
}

static double cubic(double d, double a) {
  return d < 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : (((d - 5) * d + 8) * d - 4) * a;
}

static double evaluate(dlw_image_filter filter, double x) {
  if (filter == DLW_FILTER_BOX) return x > -0.5 && x <= 0.5 ? 1 : 0;
  if (filter == DLW_FILTER_LANCZOS) return x >= -3 && x < 3 ? sinc(x) * sinc(x / 3) : 0;
  const double d = fabs(x);
  if (2 * d >= WIDTHS[filter]) return 0;
  return filter == DLW_FILTER_BILINEAR ? 1 - d : cubic(d, -0.5);
}

/// The taps of a resized pixel, which may reach outside the source.
typedef struct window {
  dlw_span taps;
  double centre;  ///< To interpolate, only its fraction. To average, where the area starts.
} window;

static double stretch(const dlw_sampler* sampler) { return DLW_MAX(sampler->scale, 1); }

static double picked(const dlw_sampler* sampler, double pixel) {
  if (sampler->resampler == DLW_RESAMPLER_PILLOW) return sampler->position;
  if (sampler->resampler == DLW_RESAMPLER_OPENCV) return pixel * sampler->scale;
  const double centre = (pixel + 0.5) * ((float)sampler->source / (float)sampler->resized);
  return (float)(sampler->is_small ? centre : (float)(centre - 0.5) + 0.5);
}

static window window_to_interpolate(const dlw_sampler* sampler, double pixel) {
  const int reach = sampler->filter == DLW_FILTER_BICUBIC ? 2 : 1;
  float position = (float)((pixel + 0.5) * sampler->scale - 0.5);
  double left = floorf(position);
  if (sampler->filter == DLW_FILTER_BOX) {
    left = floor(pixel * sampler->scale);
    const double growth = (double)sampler->resized / (double)sampler->source;
    position = (float)DLW_MAX(pixel + 1 - (left + 1) * growth, 0);
  }
  const bool is_past_edge = left < 0 || left >= (double)(sampler->source - 1);
  const bool takes_edge = is_past_edge && sampler->is_across && reach == 1;
  return (window){{(int64_t)left + 1 - reach, (int64_t)left + 1 + reach},
                  takes_edge ? 0 : position - floorf(position)};
}

static window next_window(const dlw_sampler* sampler) {
  const double pixel = (double)sampler->next;
  if (sampler->method == DLW_METHOD_INTERPOLATE) return window_to_interpolate(sampler, pixel);
  if (sampler->method == DLW_METHOD_PICK) {
    const int64_t first = (int64_t)picked(sampler, pixel);
    return (window){{first, first + 1}, 0};
  }
  if (sampler->method == DLW_METHOD_AVERAGE) {
    const double start = pixel * sampler->scale;
    return (window){{(int64_t)start, (int64_t)ceil(start + sampler->scale)}, start};
  }
  const double centre = (pixel + 0.5) * sampler->scale;
  const double support = WIDTHS[sampler->filter] / 2.0 * stretch(sampler);
  return (window){{(int64_t)(centre - support + 0.5), (int64_t)(centre + support + 0.5)}, centre};
}

static int64_t clamp_tap(const dlw_sampler* sampler, int64_t tap) {
  return DLW_MIN(DLW_MAX(tap, 0), sampler->source - 1);
}

static dlw_span clamp_taps(const dlw_sampler* sampler, dlw_span taps) {
  return (dlw_span){clamp_tap(sampler, taps.first), clamp_tap(sampler, taps.end - 1) + 1};
}

/// Pillow adds the scale again and again, and its rounding errors choose some pixels.
static void skip(dlw_sampler* sampler, int64_t pixels) {
  sampler->next += pixels;
  if (sampler->scale == 1 || sampler->method != DLW_METHOD_PICK) {
    sampler->position += (double)pixels;
    return;
  }
  for (; pixels > 0; pixels--) sampler->position += sampler->scale;
}

/// The sum of the filter over the source. Writes its `values` at the `kept` taps, and raises `peak`
/// to its greatest share.
static double filter_sum(const dlw_sampler* sampler, window under, dlw_span kept, double* values,
                         double* peak) {
  const double inverse = 1 / stretch(sampler);
  const dlw_span taps = clamp_taps(sampler, under.taps);
  double sum = 0;
  double greatest = 0;
  for (int64_t tap = taps.first; tap < taps.end; tap++) {
    const double value = evaluate(sampler->filter, ((double)tap - under.centre + 0.5) * inverse);
    if (tap >= kept.first && tap < kept.end) *values++ = value;
    greatest = DLW_MAX(greatest, value);
    sum += value;
  }
  if (sum != 0) *peak = DLW_MAX(*peak, greatest / sum);
  return sum;
}

static int32_t round_weight(double share, int bits) {
  return (int32_t)(share * (1 << bits) + (share < 0 ? -0.5 : 0.5));
}

/// torchvision takes the most bits at which every weight of the axis fits 16, shown or not.
static int torchvision_bits(dlw_sampler sampler) {
  double peak = 0;
  for (; sampler.next < sampler.resized && peak < 1; sampler.next++)
    (void)filter_sum(&sampler, next_window(&sampler), (dlw_span){0, 0}, NULL, &peak);
  int bits = DLW_MAX_WEIGHT_BITS;
  while (round_weight(peak, bits) > INT16_MAX) bits--;
  return bits;
}

static void weigh_filter(const dlw_sampler* sampler, window under, dlw_span taps,
                         int32_t* weights) {
  const double sum = filter_sum(sampler, under, taps, sampler->work, &(double){0});
  for (int64_t i = 0; i < dlw_span_size(taps) && sum != 0; i++)
    weights[i] = round_weight(sampler->work[i] / sum, sampler->bits);
}

/// Each weight is the step of a rounded running total, so that however many there are, they make 1.
static void weigh_area(const dlw_sampler* sampler, window under, dlw_span taps, int32_t* weights) {
  int32_t before = 0;
  for (int64_t edge = taps.first; edge <= taps.end; edge++) {
    const double share = ((double)edge - under.centre) / sampler->scale;
    const int32_t total = round_weight(DLW_MIN(DLW_MAX(share, 0), 1), sampler->bits);
    if (edge > taps.first) *weights++ = total - before;
    before = total;
  }
}

/// A tap past the edge takes the edge's pixel. OpenCV cuts each product down, so two stay apart.
static void weigh_neighbours(const dlw_sampler* sampler, window under, dlw_span taps,
                             int32_t* weights) {
  const bool is_cubic = sampler->filter == DLW_FILTER_BICUBIC;
  const bool stay_apart = !is_cubic && dlw_span_size(clamp_taps(sampler, under.taps)) == 1;
  for (int i = 0; i < dlw_span_size(under.taps); i++) {
    const int64_t tap = clamp_tap(sampler, under.taps.first + i);
    if (tap < taps.first || tap >= taps.end) continue;
    const double linear = i == 0 ? (float)(1 - under.centre) : under.centre;
    const double share = is_cubic ? cubic(fabs(i - 1 - under.centre), -0.75) : linear;
    weights[stay_apart ? i : tap - taps.first] += (int32_t)nearbyint(share * (1 << sampler->bits));
  }
}

dlw_span dlw_sampler_next(dlw_sampler* sampler, int32_t* weights) {
  const window under = next_window(sampler);
  dlw_span taps = dlw_span_clip(clamp_taps(sampler, under.taps), sampler->used);
  skip(sampler, 1);
  if (sampler->max_taps == 0 || taps.first == taps.end) return taps;
  for (int64_t i = 0; i <= dlw_span_size(taps); i++) weights[i] = 0;
  if (sampler->method == DLW_METHOD_PICK) weights[0] = 1 << sampler->bits;
  if (sampler->method == DLW_METHOD_CONVOLVE) weigh_filter(sampler, under, taps, weights);
  if (sampler->method == DLW_METHOD_AVERAGE) weigh_area(sampler, under, taps, weights);
  if (sampler->method == DLW_METHOD_INTERPOLATE) weigh_neighbours(sampler, under, taps, weights);
  while (dlw_span_size(taps) > 1 && weights[dlw_span_size(taps) - 1] == 0) taps.end--;
  return taps;
}

/// Shrinking by an odd whole factor puts every centre on a pixel, to which OpenCV gives all weight.
static bool hits_pixels(const dlw_image_axis* axis) {
  return axis->source % (2 * axis->resized) == axis->resized;
}

static void choose_method(dlw_sampler* sampler, const dlw_image_axis axes[2]) {
  const bool is_opencv = sampler->resampler == DLW_RESAMPLER_OPENCV;
  const bool is_nearest = sampler->filter == DLW_FILTER_NEAREST;
  const bool averages = sampler->filter == DLW_FILTER_BOX &&
                        axes[DLW_X].resized <= axes[DLW_X].source &&
                        axes[DLW_Y].resized <= axes[DLW_Y].source;
  const bool interpolates = is_opencv && !is_nearest && !averages;
  if (interpolates ? hits_pixels(&axes[DLW_X]) && hits_pixels(&axes[DLW_Y])
                   : sampler->source == sampler->resized) {
    sampler->method = DLW_METHOD_PICK;
    sampler->resampler = DLW_RESAMPLER_PILLOW;  // which picks the centres
  } else if (is_nearest) {
    sampler->method = DLW_METHOD_PICK;
  } else if (is_opencv) {
    sampler->method = averages ? DLW_METHOD_AVERAGE : DLW_METHOD_INTERPOLATE;
  } else {
    sampler->method = DLW_METHOD_CONVOLVE;
  }
}

static void choose_precision(dlw_sampler* sampler) {
  if (sampler->method == DLW_METHOD_INTERPOLATE) {
    // Between the passes, bicubic's overshoot takes one bit of the fraction.
    const bool is_cubic = sampler->filter == DLW_FILTER_BICUBIC;
    const int kept = is_cubic ? 6 : 7;
    sampler->precision = DLW_PRECISION_WIDE;
    sampler->bits = is_cubic ? SHORT_BITS : OPENCV_LINEAR_BITS;
    sampler->shift = (uint32_t)(sampler->bits + (sampler->is_across ? -kept : kept - 16));
    return;
  }
  if (sampler->method == DLW_METHOD_PICK) {
    sampler->bits = SHORT_BITS;
  } else if (sampler->resampler == DLW_RESAMPLER_TORCHVISION) {
    sampler->bits = torchvision_bits(*sampler);
  } else {
    sampler->precision = DLW_PRECISION_SPLIT;
    sampler->bits = DLW_MAX_WEIGHT_BITS;
  }
  sampler->shift = (uint32_t)sampler->bits;
}

static int64_t most_taps(const dlw_sampler* sampler) {
  if (sampler->method == DLW_METHOD_PICK) return 1;
  if (sampler->method == DLW_METHOD_INTERPOLATE) return DLW_MAX(WIDTHS[sampler->filter], 2);
  return (int64_t)(WIDTHS[sampler->filter] * stretch(sampler)) + 2;
}

/// Moves to the first shown pixel, and finds what they all read.
static void find_taps(dlw_sampler* sampler, const dlw_image_axis* axis) {
  skip(sampler, axis->shown.first);
  dlw_sampler last = *sampler;
  skip(&last, dlw_span_size(axis->shown) - 1);
  const dlw_span all =
      clamp_taps(sampler, (dlw_span){next_window(sampler).taps.first, next_window(&last).taps.end});
  sampler->used = dlw_span_clip(all, axis->inside);
  const bool has_black = dlw_span_size(sampler->used) < dlw_span_size(all);
  if (sampler->method != DLW_METHOD_PICK || has_black)
    sampler->max_taps = (DLW_MIN(most_taps(sampler), dlw_span_size(sampler->used)) + 1) & ~1;
}

void dlw_samplers_start(const dlw_image_options* options, const dlw_image_axis axes[2],
                        dlw_sampler out[2]) {
  for (int i = 0; i < 2; i++) {
    dlw_sampler* sampler = &out[i];
    *sampler = (dlw_sampler){
        .resampler = options->resampler,
        .filter = options->filter,
        .is_across = i == DLW_X,
        .is_small = axes[DLW_X].resized + axes[DLW_Y].resized <= SMALL_SIDES,
        .source = axes[i].source,
        .resized = axes[i].resized,
    };
    choose_method(sampler, axes);
    const double source = (double)sampler->source;
    const double resized = (double)sampler->resized;
    sampler->scale =
        sampler->resampler == DLW_RESAMPLER_OPENCV ? 1 / (resized / source) : source / resized;
    sampler->position = sampler->scale / 2;
    choose_precision(sampler);
    find_taps(sampler, &axes[i]);
  }
}
