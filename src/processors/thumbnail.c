// A reduced image ends in a fraction of a pixel, and the image feature's resamplers take only whole
// ones. The order and the types of the floating-point operations are Pillow's.
#include "thumbnail.h"

#include <math.h>
#include <stdlib.h>

enum {
  /// What is left to shrink is under 4 times, so the filter is under 16 pixels wide.
  MOST_TAPS = 18,
  /// Pillow takes an image down first if it is more than this many times as tall as wide.
  TALL = 100,
};
static const double GAP = 2;
static const double REACH = 2;

static double cubic(double distance) {
  const double x = fabs(distance);
  if (x >= REACH) return 0;
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.5;
}

/// Writes the weights of the pixels under the filter, from `*first` on, and returns their number.
static size_t weigh(double centre, double scale, size_t size, size_t* first, int32_t* weights) {
  const double stretch = DLW_MAX(scale, 1);
  *first = (size_t)DLW_MAX(centre - REACH * stretch + 0.5, 0);
  const size_t count = DLW_MIN((size_t)(centre + REACH * stretch + 0.5), size) - *first;
  double values[MOST_TAPS];
  double total = 0;
  for (size_t i = 0; i < count; i++) {
    values[i] = cubic(((double)(*first + i) - centre + 0.5) * (1 / stretch));
    total += values[i];
  }
  for (size_t i = 0; i < count; i++)
    weights[i] = (int32_t)(values[i] / total * (1 << DLW_PILLOW_BITS) + copysign(0.5, values[i]));
  return count;
}

/// Resizes the first `extent` columns of `in` to those of `out`, or the rows if `is_down`.
static void resize_axis(const dlw_page* in, bool is_down, float extent, const dlw_page* out) {
  const size_t pixel = in->channels;
  const size_t outputs = is_down ? out->height : out->width;
  const double scale = (double)extent / (double)outputs;
  int32_t weights[MOST_TAPS];
  dlw_line_sum sum = {
      .weights = weights,
      .line_stride = is_down ? in->width * pixel : pixel,
      .length = is_down ? in->width : in->height,
      .channels = pixel,
      .in_stride = is_down ? pixel : in->width * pixel,
      .out_stride = is_down ? pixel : out->width * pixel,
  };
  for (size_t i = 0, first; i < outputs; i++) {
    sum.count =
        weigh(((double)i + 0.5) * scale, scale, is_down ? in->height : in->width, &first, weights);
    dlw_page_sum_lines(in->levels + first * sum.line_stride, &sum,
                       out->levels + i * (is_down ? out->width * pixel : pixel));
  }
}

static size_t factor_of(size_t side, size_t wanted) {
  return DLW_MAX((size_t)((double)side / (double)wanted / GAP), 1);
}

dlw_status dlw_page_thumbnail(const dlw_page* image, const dlw_page* target, dlw_error* error) {
  const size_t across = factor_of(image->width, target->width);
  const size_t down = factor_of(image->height, target->height);
  dlw_page reduced = {NULL, (image->height - 1) / down + 1, (image->width - 1) / across + 1,
                      image->channels};
  const bool is_down_first =
      reduced.height > TALL * reduced.width && target->height < reduced.height;
  dlw_page between = {NULL, is_down_first ? target->height : reduced.height,
                      is_down_first ? reduced.width : target->width, image->channels};
  const size_t reduced_bytes = reduced.height * reduced.width * reduced.channels;
  const size_t between_bytes = between.height * between.width * between.channels;
  void* block;
  DLW_TRY(dlw_allocate((int64_t)reduced_bytes + (int64_t)between_bytes, &block, error));
  reduced.levels = block;
  between.levels = reduced.levels + reduced_bytes;

  const float extents[] = {(float)((double)image->width / (double)across),
                           (float)((double)image->height / (double)down)};
  dlw_page_reduce(image, across, down, reduced.levels);
  resize_axis(&reduced, is_down_first, extents[is_down_first], &between);
  resize_axis(&between, !is_down_first, extents[!is_down_first], target);
  free(block);
  return DLW_OK;
}
