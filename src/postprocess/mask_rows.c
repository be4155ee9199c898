// Two resizes in a row are one, whose taps are the products of theirs.
#include "mask_rows.h"

#include <stdlib.h>

#include "checks.h"
#include "core/reals.h"

/// Two bilinear resizes have two taps each.
enum { MOST_TAPS = 4 };

dlw_status dlw_masks_validate(const dlw_tensor* masks, int32_t ndim, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(masks, error));
  if (masks->ndim == ndim) return dlw_sides_validate(dlw_mask_sides(masks), "a map's ", error);
  return DLW_FAIL(error, DLW_INVALID, "the maps must have %" PRId32 " axes, not %s", ndim,
                  dlw_list_format(masks->shape, masks->ndim).text);
}

/// Adds a tap to a list that runs by rising index, and returns the list's new length.
static size_t add_tap(dlw_tap* taps, size_t count, dlw_tap tap) {
  for (size_t i = 0; i < count; i++) {
    if (taps[i].index != tap.index) continue;
    taps[i].weight += tap.weight;
    return count;
  }
  taps[count] = tap;
  return count + 1;
}

/// The taps of `first` and then `second`. Without `first`, those of `second` alone.
static void compose(const dlw_taps* first, const dlw_taps* second, size_t size, dlw_taps* out) {
  out->starts[0] = 0;
  for (size_t i = 0; i < size; i++) {
    dlw_tap* taps = out->taps + out->starts[i];
    size_t count = 0;
    for (size_t j = second->starts[i]; j < second->starts[i + 1]; j++) {
      const dlw_tap outer = second->taps[j];
      if (first == NULL) {
        taps[count++] = outer;
        continue;
      }
      for (size_t k = first->starts[outer.index]; k < first->starts[outer.index + 1]; k++) {
        const dlw_tap inner = first->taps[k];
        count = add_tap(taps, count, (dlw_tap){inner.index, inner.weight * outer.weight});
      }
    }
    out->starts[i + 1] = out->starts[i] + count;
  }
}

/// For one axis. `padded` is 0 where there is no padding, and `unpadded` is then `source`.
static dlw_taps take_taps(int64_t source, int64_t padded, int64_t unpadded, int64_t size,
                          dlw_scratch* scratch) {
  const dlw_tap_options bilinear = {0};
  dlw_taps first = {0}, second = {0};
  dlw_taps both = {.taps = dlw_scratch_take(scratch, size, sizeof(dlw_tap[MOST_TAPS])),
                   .starts = dlw_scratch_take(scratch, size + 1, sizeof(size_t)),
                   .most = MOST_TAPS};
  if (scratch->status == DLW_OK && padded > 0) {
    scratch->status = dlw_taps_create(source, padded, &bilinear, &first, scratch->error);
  }
  if (scratch->status == DLW_OK) {
    scratch->status = dlw_taps_create(unpadded, size, &bilinear, &second, scratch->error);
  }
  if (scratch->status == DLW_OK) compose(padded > 0 ? &first : NULL, &second, (size_t)size, &both);
  free(first.starts);
  free(second.starts);
  return both;
}

void dlw_mask_rows_open(dlw_sides source, const dlw_mask_route* route, dlw_scratch* scratch,
                        dlw_mask_rows* out) {
  const dlw_sides size = route->size;
  const dlw_sides padded = route->has_padding ? route->padded : (dlw_sides){0};
  const dlw_sides unpadded = route->has_padding ? route->unpadded : source;
  out->across = take_taps(source.width, padded.width, unpadded.width, size.width, scratch);
  out->down = take_taps(source.height, padded.height, unpadded.height, size.height, scratch);
  if (scratch->status != DLW_OK) return;
  uint32_t last_row = 0;
  for (size_t i = 0; i < out->down.starts[size.height]; i++) {
    last_row = DLW_MAX(last_row, out->down.taps[i].index);
  }
  out->source = (dlw_sides){source.width, (int64_t)last_row + 1};
  const int64_t area = size.width * out->source.height;
  out->columns[0] = dlw_scratch_take(scratch, source.width * out->source.height, sizeof(float));
  out->columns[1] = dlw_scratch_take(scratch, area, sizeof(float));
  out->rows = (dlw_rows){dlw_scratch_take(scratch, area, sizeof(float)), (size_t)size.width,
                         (size_t)size.width, SIZE_MAX};
}

/// A matrix of the given size over borrowed floats, which lie row by row or column by column.
static dlw_tensor borrow_floats(float* data, dlw_sides sides, bool is_transposed,
                                dlw_storage* storage) {
  dlw_tensor matrix = {
      .dtype = DLW_FLOAT32,
      .ndim = 2,
      .shape = {sides.height, sides.width},
      .strides = {is_transposed ? 1 : sides.width, is_transposed ? sides.height : 1}};
  dlw_tensor_borrow(&matrix, storage, (uint8_t*)data);
  return matrix;
}

void dlw_mask_rows_load(dlw_mask_rows* rows, const dlw_tensor* masks, int64_t index) {
  const int32_t y = masks->ndim - 2;
  const dlw_tensor mask = {.storage = masks->storage,
                           .dtype = masks->dtype,
                           .ndim = 2,
                           .offset = dlw_tensor_position(masks, y, index),
                           .shape = {rows->source.height, rows->source.width},
                           .strides = {masks->strides[y], masks->strides[y + 1]}};
  dlw_cast cast;
  (void)dlw_cast_plan(masks->dtype, DLW_FLOAT32, false, &cast, NULL);
  dlw_storage storages[2];
  const dlw_tensor narrow = borrow_floats(rows->columns[0], rows->source, true, storages);
  dlw_copy_elements(&narrow, &mask, &cast);

  // Transposed, a column is a row of floats, so one kernel serves both directions.
  const size_t height = (size_t)rows->source.height;
  dlw_blend(&rows->across, 0, rows->rows.width,
            &(dlw_rows){rows->columns[0], height, height, SIZE_MAX}, rows->columns[1]);
  const dlw_sides wide = {(int64_t)rows->rows.width, rows->source.height};
  const dlw_tensor from = borrow_floats(rows->columns[1], wide, true, storages);
  const dlw_tensor to = borrow_floats(rows->rows.data, wide, false, storages + 1);
  dlw_copy_elements(&to, &from, NULL);
}
