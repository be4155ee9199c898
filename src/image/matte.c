// Sets a canvas's alpha from a mask of any size. Only two of its rows are resized at one time.
#include "image/kernels/alpha.h"
#include "range.h"
#include "support/scratch.h"
#include "support/tiling.h"
#include "surface.h"

enum { BAND_PIXELS = 32768 };

/// Stands for an infinite level, so that a weight of 0 still leaves nothing of it.
static const double VAST = 1e30;

/// Hands out the rows of a mask as levels, at the canvas's width.
typedef struct matte {
  dlw_tensor mask;  ///< [height, width].
  dlw_level_map map;
  size_t width;
  dlw_tiling* tiling;  ///< Of the first row.
  float* levels;       ///< Of one row, with the last twice.
  uint32_t* starts;
  float* fractions;
  float* rows[2];  ///< Each holds the latest row of its parity.
  int64_t held[2];
} matte;

/// Pixel `index` of `size` lies `fraction` past the one of `source` that this returns. It is worked
/// out in float32, as in PyTorch.
static int64_t locate(int64_t index, int64_t source, int64_t size, float* fraction) {
  const float scale = (float)source / (float)size;
  const float position = (float)DLW_MAX((double)scale * (float)((double)index + 0.5) - 0.5, 0);
  const int64_t before = source == size ? index : DLW_MIN((int64_t)position, source - 1);
  *fraction = source == size || before == source - 1 ? 0 : position - (float)before;
  return before;
}

static dlw_status find_mask(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  *out = *tensor;
  while (out->ndim > 2 && out->shape[0] == 1) (void)dlw_tensor_select(out, 0, 0, NULL);
  if (out->ndim != 2) {
    return DLW_FAIL(error, DLW_INVALID,
                    "a mask must be [height, width], after any axes of length 1, not %s",
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  return dlw_image_check_sides("the mask", (const int64_t[]){out->shape[1], out->shape[0]},
                               DLW_MAX_SOURCE_SIDE, error);
}

static dlw_status start_matte(matte* self, int64_t width, dlw_scratch* scratch) {
  const int64_t source = self->mask.shape[1];
  const int64_t padded = width + 3;  // for the kernels
  self->width = (size_t)width;
  self->tiling = dlw_scratch_take(scratch, 1, sizeof *self->tiling);
  void* room = dlw_scratch_take(scratch, source, sizeof(double));
  self->levels = dlw_scratch_take(scratch, source + 1, sizeof(float));
  self->starts = dlw_scratch_take(scratch, padded, sizeof(uint32_t));
  self->fractions = dlw_scratch_take(scratch, padded, sizeof(float));
  for (int i = 0; i < 2; i++) {
    self->rows[i] = dlw_scratch_take(scratch, padded, sizeof(float));
    self->held[i] = -1;
  }
  DLW_TRY(scratch->status);
  for (int64_t x = 0; x < padded; x++)
    self->starts[x] = (uint32_t)locate(DLW_MIN(x, width - 1), source, width, &self->fractions[x]);
  dlw_tensor row = self->mask;
  dlw_tensor_narrow(&row, 0, 0, 1);
  const dlw_tiled tiled = {.tensor = &row, .dtype = DLW_FLOAT64, .room = room};
  dlw_tiling_open(&tiled, 1, (size_t)source, DLW_TILING_FLAT, self->tiling);
  (void)dlw_tiling_next(self->tiling);
  return DLW_OK;
}

static const float* row_of(matte* self, int64_t y) {
  float* row = self->rows[y % 2];
  if (self->held[y % 2] == y) return row;
  self->held[y % 2] = y;
  const double* values = dlw_tiling_shift(self->tiling, 0, y * self->mask.strides[0]);
  const dlw_level_map map = self->map;
  const size_t count = self->tiling->count;
  float last = 0;
  for (size_t x = 0; x < count; x++) {
    const double level = (values[x] * map.factor + map.shift) / map.divisor * map.gain;
    last = (float)(level > -VAST ? DLW_MIN(level, VAST) : -VAST);  // NaN shows as 0
    self->levels[x] = last;
  }
  self->levels[count] = last;
  dlw_alpha_stretch(self->levels, self->starts, self->fractions, row, self->width);
  return row;
}

static dlw_status put_rows(matte* self, const dlw_surface* surface, dlw_scratch* scratch) {
  const int64_t width = surface->plane.size[DLW_X];
  const int64_t height = surface->plane.size[DLW_Y];
  const int64_t band_rows = DLW_MAX(BAND_PIXELS / width, 1);
  uint8_t* band = dlw_scratch_take(scratch, band_rows * width, 4);
  DLW_TRY(start_matte(self, width, scratch));
  for (int64_t top = 0; top < height; top += band_rows) {
    const int64_t rows = DLW_MIN(band_rows, height - top);
    dlw_surface_read(surface, top * width, (size_t)(rows * width), band);
    for (int64_t i = 0; i < rows; i++) {
      float fraction;
      const int64_t y = locate(top + i, self->mask.shape[0], height, &fraction);
      const float* upper = row_of(self, y);
      const float* lower = fraction > 0 ? row_of(self, y + 1) : upper;
      dlw_alpha_put(upper, lower, fraction, band + 4 * i * width, self->width);
    }
    dlw_surface_write(surface, top * width, (size_t)(rows * width), band);
  }
  return DLW_OK;
}

dlw_status dlw_image_put_alpha(const dlw_canvas* canvas, const dlw_tensor* mask,
                               const dlw_value_range* range, dlw_error* error) {
  static const dlw_value_range USUAL = {.high = 1};
  if (range == NULL || !dlw_range_is_given(range)) range = &USUAL;
  DLW_TRY(dlw_range_check(range, error));
  matte self = {.map = dlw_range_map(range->low, range->high)};
  dlw_surface surface;
  DLW_TRY(find_mask(mask, &self.mask, error));
  DLW_TRY(dlw_surface_open(canvas, mask, &surface, error));
  dlw_scratch scratch = {.error = error};
  const dlw_status status = put_rows(&self, &surface, &scratch);
  dlw_scratch_release(&scratch);
  return status;
}
