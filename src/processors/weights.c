#include "weights.h"

#include <math.h>
#include <stdlib.h>

#include "elements.h"

/// As in the image feature.
#define MAX_SIDE (INT64_C(1) << 24)

typedef struct weigher {
  const dlw_axis_steps* steps;
  dlw_taps torch;
  const float* blur;
  int64_t radius;
} weigher;

/// The position that `at` shows, when `size` pixels are mirrored about their first and their last.
static int64_t mirror(int64_t at, int64_t size) {
  if (at >= 0 && at < size) return at;
  const int64_t period = DLW_MAX(2 * (size - 1), 1);
  const int64_t phase = dlw_magnitude(at) % period;
  return DLW_MIN(phase, period - phase);
}

/// The two neighbours of an output of SciPy's, or none.
static size_t linear_taps(const dlw_axis_steps* steps, int64_t output, dlw_tap out[2]) {
  const int64_t size = steps->region.size;
  double position = ((double)output + 0.5) * (double)size / (double)steps->resized - 0.5;
  if (steps->spacing == DLW_SPACING_AFFINE) {
    position = steps->start + (double)output * steps->step;
    if (!(position >= 0 && position <= (double)(size - 1))) return 0;
  }
  const double before = floor(position);
  out[0] = (dlw_tap){(uint32_t)mirror((int64_t)before, size), (float)(before + 1 - position)};
  out[1] = (dlw_tap){(uint32_t)mirror((int64_t)before + 1, size), (float)(position - before)};
  return 2;
}

/// Goes through the source pixels of one output. Without `weights` it finds their window, and with
/// them it adds up the share of each.
static void visit(const weigher* self, int64_t output, int32_t window[2], float* weights) {
  const dlw_axis_steps* steps = self->steps;
  if (output < 0 || output >= steps->resized) return;
  dlw_tap pair[2];
  const dlw_tap* taps = pair;
  size_t count;
  if (steps->spacing == DLW_SPACING_TORCH) {
    taps = self->torch.taps + self->torch.starts[output];
    count = self->torch.starts[output + 1] - self->torch.starts[output];
  } else {
    count = linear_taps(steps, output, pair);
  }
  int64_t first = INT64_MAX;
  int64_t last = -1;
  for (size_t i = 0; i < count; i++) {
    for (int64_t shift = -self->radius; shift <= self->radius; shift++) {
      int64_t at = steps->region.first + mirror(taps[i].index + shift, steps->region.size);
      if (steps->reflects) at = mirror(at, steps->source);
      if (at < 0 || at >= steps->source) continue;
      first = DLW_MIN(first, at);
      last = DLW_MAX(last, at);
      if (weights != NULL) {
        weights[at - window[0]] += taps[i].weight * self->blur[self->radius + shift];
      }
    }
  }
  if (last < 0) return;
  window[0] = (int32_t)first;
  window[1] = (int32_t)(last - first + 1);
}

static dlw_status tabulate(const weigher* self, dlw_axis_weights* out, dlw_error* error) {
  const dlw_stretch crop = self->steps->crop;
  dlw_axis_weights table;
  DLW_TRY(
      dlw_tensor_zeros((int64_t[]){crop.size, 2}, 2, DLW_DTYPE(kDLInt, 32), &table.windows, error));
  int32_t* windows = dlw_first_element(&table.windows);
  int64_t most = 1;
  for (int64_t i = 0; i < crop.size; i++) {
    visit(self, crop.first + i, windows + 2 * i, NULL);
    most = DLW_MAX(most, windows[2 * i + 1]);
  }
  const dlw_status status = dlw_tensor_zeros((int64_t[]){crop.size, most}, 2,
                                             DLW_DTYPE(kDLFloat, 32), &table.weights, error);
  if (status != DLW_OK) {
    dlw_tensor_release(&table.windows);
    return status;
  }
  float* weights = dlw_first_element(&table.weights);
  for (int64_t i = 0; i < crop.size; i++)
    visit(self, crop.first + i, windows + 2 * i, weights + i * most);
  *out = table;
  return DLW_OK;
}

dlw_status dlw_axis_weigh(const dlw_axis_steps* steps, const dlw_tensor* blur,
                          dlw_axis_weights* out, dlw_error* error) {
  const int64_t sides[] = {steps->source, steps->region.size, steps->resized, steps->crop.size};
  for (int i = 0; i < 4; i++) {
    if (sides[i] >= 1 && sides[i] <= MAX_SIDE) continue;
    return DLW_FAIL(error, sides[i] < 1 ? DLW_INVALID : DLW_OVERFLOW,
                    "a side is %" PRId64 ", but must be from 1 to 2^24", sides[i]);
  }
  weigher self = {steps, .blur = dlw_first_element(blur), .radius = blur->shape[0] / 2};
  if (steps->spacing == DLW_SPACING_TORCH) {
    DLW_TRY(
        dlw_taps_create(steps->region.size, steps->resized, &steps->filter, &self.torch, error));
  }
  const dlw_status status = tabulate(&self, out, error);
  free(self.torch.starts);
  return status;
}
