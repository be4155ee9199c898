// Resizes masks bilinearly, and gives the result a row at a time, so that it is never all floats.
#ifndef DLW_SRC_POSTPROCESS_MASK_ROWS_H_
#define DLW_SRC_POSTPROCESS_MASK_ROWS_H_

#include "dlw/postprocess.h"
#include "postprocess/kernels/blend.h"
#include "support/scratch.h"

/// How a mask gets to its size. Every side is from 1 to INT32_MAX.
typedef struct dlw_mask_route {
  dlw_sides size;
  /// With `has_padding`, a mask is first resized to `padded`, and only its top left `unpadded`
  /// goes on to `size`.
  dlw_sides padded, unpadded;
  bool has_padding;
} dlw_mask_route;

typedef struct dlw_mask_rows {
  dlw_taps across, down;
  dlw_sides source;   ///< Of a mask, without the rows that only the padding needs.
  float* columns[2];  ///< The mask transposed, before and after it goes across.
  dlw_rows rows;      ///< The mask once it has gone across.
} dlw_mask_rows;

/// The width and height of a tensor's last two axes.
static inline dlw_sides dlw_mask_sides(const dlw_tensor* masks) {
  return (dlw_sides){masks->shape[masks->ndim - 1], masks->shape[masks->ndim - 2]};
}

/// Checks a tensor of reals with `ndim` axes, whose last two are the sides of its masks.
dlw_status dlw_masks_validate(const dlw_tensor* masks, int32_t ndim, dlw_error* error);

/// For masks of the size `source`. All its memory is `scratch`'s, whose status tells of a failure.
void dlw_mask_rows_open(dlw_sides source, const dlw_mask_route* route, dlw_scratch* scratch,
                        dlw_mask_rows* out);
/// Starts on mask number `index` of a tensor of reals [..., H, W], counting over its leading axes.
void dlw_mask_rows_load(dlw_mask_rows* rows, const dlw_tensor* masks, int64_t index);
/// Writes row `y` of the resized mask.
static inline void dlw_mask_rows_read(const dlw_mask_rows* rows, size_t y, float* out) {
  dlw_blend(&rows->down, y, y + 1, &rows->rows, out);
}

#endif  // DLW_SRC_POSTPROCESS_MASK_ROWS_H_
