// A keypoint is a step of Newton's method from its map's greatest pixel, on the logarithm of the
// blurred map. That step reads seven pixels, so only those are blurred.
#include <math.h>

#include "answers.h"
#include "postprocess/kernels/scan.h"
#include "records.h"

/// Farther off, a weight is below 1e-21.
enum { MOST_RADIUS = 8 };
/// The search for a peak counts in float32, as transformers does.
enum { MOST_AREA = 1 << 24 };
static const double SIGMA = 0.8;
static const float LEAST_LEVEL = 0.001F, MOST_LEVEL = 50;
/// Keeps the curvature of a flat map invertible.
static const double EPSILON = 0x1p-23;

typedef struct maps {
  const float* values;
  int64_t count, height, width;
  int radius;
  double weights[MOST_RADIUS + 1];  ///< By distance.
} maps;

static void set_blur(maps* self, int64_t kernel_size) {
  self->radius = (int)DLW_MIN((kernel_size - 1) / 2, MOST_RADIUS);
  double total = 0;
  for (int i = 0; i <= self->radius; i++) {
    self->weights[i] = exp(-0.5 * i * i / (SIGMA * SIGMA));
    total += (i == 0 ? 1 : 2) * self->weights[i];
  }
  for (int i = 0; i <= self->radius; i++) self->weights[i] /= total;
}

static int64_t wrap_around(int64_t index, int64_t period) {
  return (index % period + period) % period;
}

/// Past an edge, an axis goes on as its mirror image.
static int64_t mirror(int64_t index, int64_t length) {
  const int64_t folded = wrap_around(index, 2 * length);
  return folded < length ? folded : 2 * length - 1 - folded;
}

/// As SciPy blurs: down, rounded to float32, and then across.
static float blurred(const maps* self, const float* map, int64_t x, int64_t y) {
  double sum = 0;
  for (int i = -self->radius; i <= self->radius; i++) {
    const float* column = map + mirror(x + i, self->width);
    double down = 0;
    for (int j = -self->radius; j <= self->radius; j++) {
      down += self->weights[DLW_MAX(j, -j)] * column[mirror(y + j, self->height) * self->width];
    }
    sum += self->weights[DLW_MAX(i, -i)] * (float)down;
  }
  return (float)sum;
}

/// The logarithm at `place`, which counts through all the maps as if each had a border of one pixel
/// that repeats its edge. transformers counts so, and for a map with no peak reads the one before.
static float level_at(const maps* self, int64_t place) {
  const int64_t pitch = self->width + 2, area = pitch * (self->height + 2);
  place = wrap_around(place, self->count * area);
  const int64_t x = DLW_MIN(DLW_MAX(place % pitch - 1, 0), self->width - 1);
  const int64_t y = DLW_MIN(DLW_MAX(place % area / pitch - 1, 0), self->height - 1);
  const float* map = self->values + place / area * self->height * self->width;
  const double level = blurred(self, map, x, y);
  return (float)log(level < LEAST_LEVEL ? LEAST_LEVEL : level > MOST_LEVEL ? MOST_LEVEL : level);
}

static dlw_peak find_peak(const maps* self, int64_t index) {
  const size_t area = (size_t)(self->height * self->width);
  const float* map = self->values + (size_t)index * area;
  const int64_t top = (int64_t)dlw_scan_find_best(
      &(dlw_tile){(const uint8_t*)map, area, DLW_TILE_FLOAT32}, DLW_GREATEST);
  const bool has_peak = map[top] > 0;
  const int64_t x = has_peak ? top % self->width : -1, y = has_peak ? top / self->width : -1;

  const int64_t pitch = self->width + 2;
  const int64_t place = (index * (self->height + 2) + y + 1) * pitch + x + 1;
  const float centre = level_at(self, place);
  const float left = level_at(self, place - 1), right = level_at(self, place + 1);
  const float above = level_at(self, place - pitch), below = level_at(self, place + pitch);
  const float before = level_at(self, place - pitch - 1), after = level_at(self, place + pitch + 1);
  const double dx = 0.5F * (right - left), dy = 0.5F * (below - above);
  const double dxx = (right - 2 * centre + left) + EPSILON;
  const double dyy = (below - 2 * centre + above) + EPSILON;
  const double dxy = 0.5F * (after - right - below + centre + centre - left - above + before);
  const double determinant = dxx * dyy - dxy * dxy;
  return (dlw_peak){(double)x - (dyy * dx - dxy * dy) / determinant,
                    (double)y - (dxx * dy - dxy * dx) / determinant, map[top]};
}

dlw_status dlw_heatmaps_find_peaks(const dlw_tensor* heatmaps, int64_t kernel_size, dlw_tensor* out,
                                   dlw_error* error) {
  DLW_TRY(dlw_masks_validate(heatmaps, 4, error));
  if (heatmaps->shape[2] * heatmaps->shape[3] > MOST_AREA) {
    return DLW_FAIL(error, DLW_RANGE, "a heatmap has more than 2^24 pixels");
  }
  if (kernel_size < 1) {
    return DLW_FAIL(error, DLW_INVALID, "the kernel's size is %" PRId64 ", but must be at least 1",
                    kernel_size);
  }
  dlw_tensor floats, records;
  DLW_TRY(dlw_tensor_to(heatmaps, DLW_FLOAT32, false, &floats, error));
  const int64_t* shape = heatmaps->shape;
  maps self = {dlw_elements_of(&floats), shape[0] * shape[1], shape[2], .width = shape[3]};
  set_blur(&self, kernel_size);
  const dlw_status status = dlw_records_create(self.count, sizeof(dlw_peak), &records, error);
  if (status == DLW_OK) {
    dlw_peak* peaks = dlw_elements_of(&records);
    for (int64_t i = 0; i < self.count; i++) peaks[i] = find_peak(&self, i);
    *out = records;
  }
  dlw_tensor_release(&floats);
  return status;
}
