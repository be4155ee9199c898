// Positions round where PyTorch's do, to float32: on an axis of 2,000, one rounding more or less
// moves a value by 1e-4 of its range. Taps of weight 0 are PyTorch's too, since they carry NaN.
#include "taps.h"

#include <math.h>

#include "core/error.h"
#include "core/storage.h"
#include "kernels/kernel.h"

typedef struct axis_plan {
  int64_t source;
  float scale;     ///< Source positions for each output.
  float widening;  ///< How much antialiasing stretches the filter.
  int reach;       ///< The filter's radius: 1 for bilinear, and 2 for bicubic.
  bool is_same_size;
} axis_plan;

/// A triangle, or Keys' cubic with the parameter `a`.
static float filter(int reach, double a, double distance) {
  const double x = fabs(distance);
  if (x >= reach) return 0;
  if (reach == 1) return (float)(1 - x);
  return (float)(x < 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * a);
}

/// Where an output's centre lies among the source's.
DLW_TEMPLATE float position_of(float scale, int64_t output, bool align_corners) {
  // PyTorch fuses this multiplication and subtraction, which a double stands in for.
  const double half = align_corners ? 0 : 0.5;
  return (float)((double)scale * (float)((double)output + half) - half);
}

/// The 2 or 4 neighbours of an output. Past an edge they repeat it.
static size_t write_neighbours(const axis_plan* plan, int64_t output, bool align_corners,
                               dlw_tap* out) {
  float position = position_of(plan->scale, output, align_corners);
  if (plan->reach == 1 && position < 0) position = 0;
  const int64_t before = DLW_MIN((int64_t)floorf(position), plan->source - 1);
  const float fraction = DLW_MIN(position - (float)before, 1);
  const bool copies = plan->reach == 1 && plan->is_same_size;
  for (int i = 1 - plan->reach; i <= plan->reach; i++) {
    const int64_t index = copies ? output : DLW_MIN(DLW_MAX(before + i, 0), plan->source - 1);
    *out++ = (dlw_tap){(uint32_t)index, filter(plan->reach, -0.75, (double)i - fraction)};
  }
  return 2 * (size_t)plan->reach;
}

/// The positions under the stretched filter, with weights that add up to 1.
static size_t write_window(const axis_plan* plan, int64_t output, size_t most, dlw_tap* out) {
  if (plan->is_same_size) {
    *out = (dlw_tap){(uint32_t)output, 1};
    return 1;
  }
  const float centre = (float)(plan->scale * ((double)output + 0.5));
  const float radius = (float)plan->reach * plan->widening;
  const int64_t first = DLW_MAX((int64_t)(centre - radius + 0.5), 0);
  const int64_t end = DLW_MIN((int64_t)(centre + radius + 0.5), plan->source);
  size_t count = 0;
  float total = 0;
  for (int64_t i = first; i < end && count < most; i++, count++) {
    const float distance = (float)(((float)i - centre + 0.5) * (1 / plan->widening));
    out[count] = (dlw_tap){(uint32_t)i, filter(plan->reach, -0.5, distance)};
    total += out[count].weight;
  }
  for (size_t i = 0; i < count && total != 0; i++) out[i].weight /= total;
  return count;
}

static dlw_status allocate_taps(int64_t size, int64_t most, dlw_taps* out, dlw_error* error) {
  const int64_t nbytes =
      (size + 1) * (int64_t)sizeof(size_t) + size * most * (int64_t)sizeof(dlw_tap);
  void* block;
  DLW_TRY(dlw_allocate(nbytes, &block, error));
  size_t* starts = block;
  *out = (dlw_taps){(dlw_tap*)(starts + size + 1), starts, (size_t)most};
  starts[0] = 0;
  return DLW_OK;
}

dlw_status dlw_taps_create(int64_t source, int64_t size, const dlw_tap_options* options,
                           dlw_taps* out, dlw_error* error) {
  const int64_t corner = options->align_corners ? 1 : 0;
  const float scale = size > corner ? (float)(source - corner) / (float)(size - corner) : 0;
  const axis_plan plan = {source, scale, options->antialias ? DLW_MAX(scale, 1) : 1,
                          options->is_cubic ? 2 : 1, source == size};
  const int64_t most = 2 * (int64_t)ceilf((float)plan.reach * plan.widening) + 1;
  DLW_TRY(allocate_taps(size, most, out, error));
  size_t* starts = out->starts;
  for (int64_t i = 0; i < size; i++) {
    dlw_tap* taps = out->taps + starts[i];
    starts[i + 1] =
        starts[i] + (options->antialias ? write_window(&plan, i, out->most, taps)
                                        : write_neighbours(&plan, i, options->align_corners, taps));
  }
  return DLW_OK;
}

void dlw_taps_write_pairs(int64_t source, int64_t size, int64_t first, int64_t count,
                          dlw_tap* out) {
  const float scale = (float)source / (float)size;
  const uint32_t last = (uint32_t)source - 1, step = source != size;
  for (int64_t i = first; i < first + count; i++) {
    const float position = DLW_MAX(position_of(scale, i, false), 0);
    const uint32_t before = DLW_MIN((uint32_t)position, last);
    const float fraction = DLW_MIN(position - (float)before, 1);
    *out++ = (dlw_tap){before, 1 - fraction};
    *out++ = (dlw_tap){DLW_MIN(before + step, last), fraction};
  }
}

dlw_status dlw_taps_create_placed(int64_t source, int64_t size, double scale, double offset,
                                  dlw_taps* out, dlw_error* error) {
  DLW_TRY(allocate_taps(size, 2, out, error));
  const double last = (double)(source - 1);
  for (size_t i = 0; i < (size_t)size; i++) {
    const double centre = ((double)i + 0.5) * scale + offset - 0.5;
    const double position = centre > 0 ? DLW_MIN(centre, last) : 0;
    const double before = floor(position);
    const float fraction = (float)(position - before);
    out->taps[2 * i] = (dlw_tap){(uint32_t)before, 1 - fraction};
    out->taps[2 * i + 1] = (dlw_tap){(uint32_t)DLW_MIN(before + 1, last), fraction};
    out->starts[i + 1] = 2 * i + 2;
  }
  return DLW_OK;
}
