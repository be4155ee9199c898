// Interpolation in two passes, across and then down. Only the rows under the filter are kept.
#include "resizer.h"

#include <stdlib.h>

#include "postprocess/kernels/blend.h"
#include "support/tiling.h"

/// Rows go across in bands. A band is transposed, so that its rows fill the lanes of the vectors.
enum { BAND = DLW_BLEND_BLOCK };

typedef struct resizer {
  dlw_taps across, down;
  dlw_rows rows;        ///< Rows that have gone across.
  float* columns[2];    ///< A transposed band, before and after.
  dlw_tensor source;    ///< [width, lanes] of the map.
  dlw_tensor target;    ///< [new width, lanes] of `rows`.
  dlw_storage storage;  ///< Of `target`.
} resizer;

static void resizer_close(resizer* self) {
  free(self->across.starts);
  free(self->down.starts);
  free(self->columns[0]);
}

static dlw_status create_taps(resizer* self, dlw_sides map, dlw_sides size,
                              const dlw_interpolate_options* options, dlw_error* error) {
  const dlw_placement* placement = options->placement;
  if (placement == NULL) {
    const dlw_tap_options filter = {.is_cubic = options->mode == DLW_INTERPOLATE_MODE_BICUBIC,
                                    .align_corners = options->align_corners,
                                    .antialias = options->antialias};
    DLW_TRY(dlw_taps_create(map.width, size.width, &filter, &self->across, error));
    return dlw_taps_create(map.height, size.height, &filter, &self->down, error);
  }
  // From the pixels of the model's input to those of the map.
  const double x = (double)map.width / (double)placement->width;
  const double y = (double)map.height / (double)placement->height;
  DLW_TRY(dlw_taps_create_placed(map.width, size.width, placement->scale_x * x,
                                 placement->offset_x * x, &self->across, error));
  return dlw_taps_create_placed(map.height, size.height, placement->scale_y * y,
                                placement->offset_y * y, &self->down, error);
}

/// Bands run along `axis`. For the rows' own axis, `rows` is a ring that holds any output's taps,
/// and for the axis before it, two rows of every class. Call resizer_close() even on failure.
static dlw_status resizer_open(const dlw_tensor* tensor, int32_t axis, dlw_sides size,
                               const dlw_interpolate_options* options, resizer* out,
                               dlw_error* error) {
  const int32_t x = tensor->ndim - 1;
  const int64_t width = tensor->shape[x];
  *out = (resizer){
      .source = {.storage = tensor->storage,
                 .dtype = tensor->dtype,
                 .ndim = 2,
                 .shape = {width},
                 .strides = {tensor->strides[x], tensor->strides[axis]}},
      .target = {.dtype = DLW_FLOAT32, .ndim = 2, .shape = {size.width}, .strides = {1}},
  };
  DLW_TRY(create_taps(out, (dlw_sides){width, tensor->shape[x - 1]}, size, options, error));

  const bool is_ring = axis == x - 1;
  size_t slots = 2;
  while (is_ring && slots < out->down.most + BAND) slots *= 2;
  // The spare block also keeps rows from sharing the sets of a cache.
  const int64_t pitch = (is_ring ? 1 : tensor->shape[axis]) * (size.width + DLW_BLEND_BLOCK);
  const int64_t lanes = DLW_MIN(tensor->shape[axis], BAND);
  const int64_t before = width * lanes + DLW_BLEND_BLOCK;
  const int64_t after = size.width * lanes;
  const int64_t count = before + after + DLW_MIN((int64_t)slots, tensor->shape[x - 1]) * pitch;
  int64_t nbytes;
  void* block;
  DLW_TRY(dlw_data_size(count, DLW_FLOAT32, &nbytes, error));
  DLW_TRY(dlw_allocate(nbytes, &block, error));
  out->columns[0] = block;
  out->columns[1] = out->columns[0] + before;
  out->rows = (dlw_rows){out->columns[1] + after, (size_t)size.width, (size_t)pitch, slots - 1};
  return DLW_OK;
}

/// Takes a band across: the first of the `left` rows from `offset` on in the source's storage. Each
/// side is one tile.
static void resize_band(resizer* self, int64_t offset, int64_t left, float* out, size_t pitch) {
  const size_t lanes = (size_t)DLW_MIN(left, BAND);
  self->source.offset = offset;
  self->source.shape[1] = self->target.shape[1] = (int64_t)lanes;
  self->target.strides[1] = (int64_t)pitch;
  dlw_tensor_borrow(&self->target, &self->storage, (uint8_t*)out);
  dlw_tiling tiling;
  dlw_tiling_open(
      &(dlw_tiled){.tensor = &self->source, .dtype = DLW_FLOAT32, .room = self->columns[0]}, 1,
      (size_t)self->source.shape[0] * lanes, DLW_TILING_FLAT, &tiling);
  (void)dlw_tiling_next(&tiling);
  // The kernel reads past the end of a band, so one that lies in place is copied all the same.
  if (tiling.data[0] != self->columns[0]) {
    memcpy(self->columns[0], tiling.data[0], tiling.count * sizeof(float));
  }
  const dlw_rows band = {self->columns[0], lanes, lanes, SIZE_MAX};
  dlw_tiling_open(&(dlw_tiled){.tensor = &self->target,
                               .dtype = DLW_FLOAT32,
                               .room = self->columns[1],
                               .is_output = true},
                  1, self->rows.width * lanes, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling))
    dlw_blend(&self->across, 0, self->rows.width, &band, tiling.data[0]);
}

static float* slot_of(const dlw_rows* rows, size_t row) {
  return rows->data + (row & rows->mask) * rows->pitch;
}

/// Interpolates the plane of `height` rows that starts at `offset`.
static void interpolate_plane(resizer* self, int64_t offset, int64_t height, size_t outputs,
                              float* out) {
  const dlw_taps* down = &self->down;
  size_t next = 0;  // the first row of the next band
  for (size_t y = 0; y < outputs; y++, out += self->rows.width) {
    for (size_t i = down->starts[y]; i < down->starts[y + 1]; i++) {
      const size_t row = down->taps[i].index / BAND * BAND;
      if (row < next) continue;
      resize_band(self, offset + (int64_t)row * self->source.strides[1], height - (int64_t)row,
                  slot_of(&self->rows, row), self->rows.pitch);
      next = row + BAND;
    }
    dlw_blend(down, y, y + 1, &self->rows, out);
  }
}

/// Labels the image that starts at `offset`, whose rows are `row_stride` apart.
static void segment_image(resizer* self, int64_t offset, int64_t row_stride, int64_t classes,
                          size_t outputs, int32_t* out) {
  const size_t class_pitch = self->rows.pitch / (size_t)classes;
  size_t next = 0;  // the first row that has not gone across
  for (size_t y = 0, count; y < outputs; y += count) {
    const dlw_tap* taps = self->down.taps + 2 * y;
    count = 1;  // of the outputs between the same two rows
    while (y + count < outputs && taps[2 * count].index == taps[0].index) count++;
    for (next = DLW_MAX(next, taps[0].index); next <= taps[1].index; next++) {
      for (int64_t c = 0; c < classes; c += BAND) {
        resize_band(self, offset + (int64_t)next * row_stride + c * self->source.strides[1],
                    classes - c, slot_of(&self->rows, next) + (size_t)c * class_pitch, class_pitch);
      }
    }
    dlw_blend_argmax(taps, count, &self->rows, (size_t)classes, out + y * self->rows.width);
  }
}

dlw_status dlw_resize_blending(const dlw_tensor* tensor, int32_t axis,
                               const dlw_interpolate_options* options, const dlw_tensor* result,
                               dlw_error* error) {
  const int32_t y = tensor->ndim - 2;
  const dlw_sides size = {result->shape[axis + 1], result->shape[axis]};
  const size_t height = (size_t)size.height;
  const size_t area = height * (size_t)size.width;
  const size_t planes = (size_t)dlw_tensor_numel(result) / area;
  resizer self;
  const dlw_status status = resizer_open(tensor, axis, size, options, &self, error);
  for (size_t i = 0; status == DLW_OK && i < planes; i++) {
    const int64_t offset = dlw_tensor_position(tensor, axis, (int64_t)i);
    void* out = result->storage->data + i * area * sizeof(float);
    if (axis == y) {
      interpolate_plane(&self, offset, tensor->shape[y], height, out);
    } else {
      segment_image(&self, offset, tensor->strides[y], tensor->shape[axis], height, out);
    }
  }
  resizer_close(&self);
  return status;
}
