// Interpolation in two passes, across and then down. Only the rows under the filter are kept.
#include "interpolate.h"

#include <stdlib.h>

#include "core/reals.h"
#include "postprocess/kernels/blend.h"

/// Rows go across in bands. A band is transposed, so that its rows fill the lanes of the vectors.
enum { BAND = DLW_BLEND_BLOCK };

typedef struct resizer {
  dlw_taps across, down;
  dlw_rows rows;      ///< Rows that have gone across.
  float* columns[2];  ///< A transposed band, before and after.
  dlw_tensor band;    ///< [rows, width] of the source.
  dlw_cast cast;
} resizer;

static dlw_status check(const dlw_tensor* tensor, const dlw_interpolate_options* options,
                        dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  const int32_t y = tensor->ndim - 2;
  if (y < 0) {
    return DLW_FAIL(error, DLW_INVALID, "the tensor must be [..., H, W], not %s",
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  const int64_t sides[] = {tensor->shape[y + 1], tensor->shape[y], options->width, options->height};
  for (int i = 0; i < 4; i++) {
    if (sides[i] >= 1 && sides[i] <= INT32_MAX) continue;
    return DLW_FAIL(error, sides[i] < 1 ? DLW_INVALID : DLW_OVERFLOW,
                    "the %s%s is %" PRId64 ", but must be from 1 to 2^31 - 1",
                    i < 2 ? "tensor's " : "", i % 2 == 0 ? "width" : "height", sides[i]);
  }
  return DLW_OK;
}

static void resizer_close(resizer* self) {
  free(self->across.starts);
  free(self->down.starts);
  free(self->columns[0]);
}

/// Bands run along `axis`. For the rows' own axis, `rows` is a ring that holds any output's taps,
/// and for the axis before it, two rows of every class. Call resizer_close() even on failure.
static dlw_status resizer_open(const dlw_tensor* tensor, int32_t axis,
                               const dlw_interpolate_options* options, resizer* out,
                               dlw_error* error) {
  const int32_t x = tensor->ndim - 1;
  const int64_t width = tensor->shape[x];
  *out = (resizer){.band = *tensor};
  out->band.ndim = 2;
  out->band.shape[1] = width;
  out->band.strides[0] = tensor->strides[axis];
  out->band.strides[1] = tensor->strides[x];
  (void)dlw_cast_plan(tensor->dtype, DLW_FLOAT32, false, &out->cast, NULL);
  const dlw_tap_options filter = {options->is_cubic, options->align_corners, options->antialias};
  DLW_TRY(dlw_taps_create(width, options->width, &filter, &out->across, error));
  DLW_TRY(dlw_taps_create(tensor->shape[x - 1], options->height, &filter, &out->down, error));

  const bool is_ring = axis == x - 1;
  size_t slots = 2;
  while (is_ring && slots < out->down.most + BAND) slots *= 2;
  // The spare block also keeps rows from sharing the sets of a cache.
  const int64_t pitch = (is_ring ? 1 : tensor->shape[axis]) * (options->width + DLW_BLEND_BLOCK);
  const int64_t lanes = DLW_MIN(tensor->shape[axis], BAND);
  const int64_t before = width * lanes + DLW_BLEND_BLOCK;
  const int64_t after = options->width * lanes;
  const int64_t count = before + after + DLW_MIN((int64_t)slots, tensor->shape[x - 1]) * pitch;
  int64_t nbytes;
  void* block;
  DLW_TRY(dlw_data_size(count, DLW_FLOAT32, &nbytes, error));
  DLW_TRY(dlw_allocate(nbytes, &block, error));
  out->columns[0] = block;
  out->columns[1] = out->columns[0] + before;
  out->rows = (dlw_rows){out->columns[1] + after, (size_t)options->width, (size_t)pitch, slots - 1};
  return DLW_OK;
}

/// Sets what a copy reads of `out`, for a [rows, columns] matrix over borrowed floats.
static void borrow_matrix(dlw_tensor* out, dlw_storage* storage, float* data, size_t rows,
                          size_t columns, size_t row_stride, size_t column_stride) {
  out->dtype = DLW_FLOAT32;
  out->ndim = 2;
  out->offset = 0;
  out->shape[0] = (int64_t)rows;
  out->shape[1] = (int64_t)columns;
  out->strides[0] = (int64_t)row_stride;
  out->strides[1] = (int64_t)column_stride;
  dlw_tensor_borrow(out, storage, (uint8_t*)data);
}

/// Takes a band across: the first of the `left` rows from `offset` on in the source's storage.
static void resize_band(resizer* self, int64_t offset, int64_t left, float* out, size_t pitch) {
  const size_t lanes = (size_t)DLW_MIN(left, BAND);
  const size_t width = self->rows.width;
  dlw_tensor from, to;
  dlw_storage storages[2];
  self->band.offset = offset;
  self->band.shape[0] = (int64_t)lanes;
  borrow_matrix(&to, storages, self->columns[0], lanes, (size_t)self->band.shape[1], 1, lanes);
  dlw_copy_elements(&to, &self->band, &self->cast);
  dlw_blend(&self->across, 0, width, &(dlw_rows){self->columns[0], lanes, lanes, SIZE_MAX},
            self->columns[1]);
  borrow_matrix(&from, storages, self->columns[1], lanes, width, 1, lanes);
  borrow_matrix(&to, storages + 1, out, lanes, width, pitch, 1);
  dlw_copy_elements(&to, &from, NULL);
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
      resize_band(self, offset + (int64_t)row * self->band.strides[0], height - (int64_t)row,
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
        resize_band(self, offset + (int64_t)next * row_stride + c * self->band.strides[0],
                    classes - c, slot_of(&self->rows, next) + (size_t)c * class_pitch, class_pitch);
      }
    }
    dlw_blend_argmax(taps, count, &self->rows, (size_t)classes, out + y * self->rows.width);
  }
}

/// Each plane of `result`, which is not empty, comes from the tensor's axes from `axis` on.
static dlw_status blend_planes(const dlw_tensor* tensor, int32_t axis,
                               const dlw_interpolate_options* options, const dlw_tensor* result,
                               dlw_error* error) {
  const int32_t y = tensor->ndim - 2;
  const size_t height = (size_t)options->height;
  const size_t area = height * (size_t)options->width;
  const size_t planes = (size_t)dlw_tensor_numel(result) / area;
  resizer self;
  const dlw_status status = resizer_open(tensor, axis, options, &self, error);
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

/// Makes a tensor of `dtype` that has the axes before `axis`, and then the new height and width.
static dlw_status empty_result(const dlw_tensor* tensor, int32_t axis, DLDataType dtype,
                               const dlw_interpolate_options* options, dlw_tensor* out,
                               dlw_error* error) {
  DLW_TRY(check(tensor, options, error));
  int64_t shape[DLW_MAX_NDIM];
  memcpy(shape, tensor->shape, sizeof shape);
  shape[axis] = options->height;
  shape[axis + 1] = options->width;
  return dlw_tensor_empty(shape, NULL, axis + 2, dtype, out, error);
}

static dlw_status resize(const dlw_tensor* tensor, int32_t axis, DLDataType dtype,
                         const dlw_interpolate_options* options, dlw_tensor* out,
                         dlw_error* error) {
  dlw_tensor result;
  DLW_TRY(empty_result(tensor, axis, dtype, options, &result, error));
  const dlw_status status =
      dlw_tensor_numel(&result) > 0 ? blend_planes(tensor, axis, options, &result, error) : DLW_OK;
  if (status == DLW_OK) {
    *out = result;
  } else {
    dlw_tensor_release(&result);
  }
  return status;
}

dlw_status dlw_interpolate(const dlw_tensor* tensor, const dlw_interpolate_options* options,
                           dlw_tensor* out, dlw_error* error) {
  return resize(tensor, tensor->ndim - 2, DLW_FLOAT32, options, out, error);
}

dlw_status dlw_segment(const dlw_tensor* logits, const dlw_interpolate_options* options,
                       dlw_tensor* out, dlw_error* error) {
  const int32_t axis = logits->ndim - 3;
  if (axis < 0 || axis > 1 || logits->shape[axis] == 0 || logits->shape[axis] > INT32_MAX) {
    return DLW_FAIL(error, DLW_INVALID,
                    "logits must be [C, H, W] or [N, C, H, W] with C from 1 to 2^31 - 1, not %s",
                    dlw_list_format(logits->shape, logits->ndim).text);
  }
  const dlw_interpolate_options bilinear = {options->width, options->height,
                                            .align_corners = options->align_corners};
  return resize(logits, axis, DLW_INT32, &bilinear, out, error);
}

dlw_status dlw_nearest_positions(const dlw_tensor* tensor, const dlw_interpolate_options* options,
                                 int32_t axis, dlw_tensor* out, dlw_error* error) {
  // A result that cannot be made is refused before its positions are worked out.
  dlw_tensor trial;
  DLW_TRY(empty_result(tensor, tensor->ndim - 2, tensor->dtype, options, &trial, error));
  dlw_tensor_release(&trial);
  const int64_t source = tensor->shape[tensor->ndim + axis];
  const int64_t size = axis == -1 ? options->width : options->height;
  DLW_TRY(dlw_tensor_empty(&size, NULL, 1, DLW_INT32, out, error));
  for (int64_t i = 0; i < size; i++) {
    const int64_t position =
        size == source ? i : (int64_t)((float)i * ((float)source / (float)size));
    ((int32_t*)out->storage->data)[i] = (int32_t)DLW_MIN(position, source - 1);
  }
  return DLW_OK;
}
