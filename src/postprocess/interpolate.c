// The arguments of an interpolation, and the shape of its result.
#include <math.h>

#include "checks.h"
#include "records.h"
#include "resizer.h"

static dlw_status check_options(const dlw_interpolate_options* options, dlw_error* error) {
  const bool has_flag = options->align_corners || options->antialias;
  if ((unsigned)options->mode > DLW_INTERPOLATE_MODE_NEAREST) {
    return DLW_FAIL(error, DLW_INVALID, "mode %d is no dlw_interpolate_mode", (int)options->mode);
  }
  if (options->mode == DLW_INTERPOLATE_MODE_NEAREST && has_flag) {
    return DLW_FAIL(error, DLW_INVALID, "mode 'nearest' takes neither alignCorners nor antialias");
  }
  const dlw_placement* placement = options->placement;
  if (placement == NULL) return DLW_OK;
  if (options->mode != DLW_INTERPOLATE_MODE_BILINEAR || has_flag) {
    return DLW_FAIL(
        error, DLW_INVALID,
        "a placement takes only mode 'bilinear', and neither alignCorners nor antialias");
  }
  DLW_TRY(dlw_placement_validate(placement, error));
  const double sum =
      placement->scale_x + placement->scale_y + placement->offset_x + placement->offset_y;
  if (!isfinite(sum)) {
    return DLW_FAIL(error, DLW_INVALID, "the scales and offsets of placement must be finite");
  }
  return dlw_sides_validate((dlw_sides){placement->width, placement->height}, "placement.", error);
}

/// The result has the tensor's axes before `axis`, and then the new height and width.
static dlw_status resize(const dlw_tensor* tensor, int32_t axis, DLDataType dtype, dlw_sides size,
                         const dlw_interpolate_options* options, dlw_tensor* out,
                         dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(check_options(options, error));
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  const int32_t y = tensor->ndim - 2;
  if (y < 0) {
    return DLW_FAIL(error, DLW_INVALID, "the tensor must be [..., H, W], not %s",
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  DLW_TRY(dlw_sides_validate((dlw_sides){tensor->shape[y + 1], tensor->shape[y]}, "the tensor's ",
                             error));
  DLW_TRY(dlw_sides_validate(size, "the ", error));
  int64_t shape[DLW_MAX_NDIM];
  memcpy(shape, tensor->shape, sizeof shape);
  shape[axis] = size.height;
  shape[axis + 1] = size.width;
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, axis + 2, dtype, &result, error));
  dlw_status status = DLW_OK;
  if (!dlw_tensor_is_empty(&result)) {
    status = options->mode == DLW_INTERPOLATE_MODE_NEAREST
                 ? dlw_resize_nearest(tensor, &result, error)
                 : dlw_resize_blending(tensor, axis, options, &result, error);
  }
  return dlw_hand_over(status, &result, out);
}

dlw_status dlw_map_interpolate(const dlw_tensor* map, dlw_sides size,
                               const dlw_interpolate_options* options, dlw_tensor* out,
                               dlw_error* error) {
  DLW_REQUIRE(map);
  const dlw_interpolate_options given = options == NULL ? (dlw_interpolate_options){0} : *options;
  const DLDataType dtype = given.mode == DLW_INTERPOLATE_MODE_NEAREST ? map->dtype : DLW_FLOAT32;
  return resize(map, map->ndim - 2, dtype, size, &given, out, error);
}

dlw_status dlw_map_segment(const dlw_tensor* logits, dlw_sides size,
                           const dlw_segment_options* options, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(logits);
  const int32_t axis = logits->ndim - 3;
  if (axis < 0 || axis > 1 || logits->shape[axis] == 0 || logits->shape[axis] > INT32_MAX) {
    return DLW_FAIL(error, DLW_INVALID,
                    "logits must be [C, H, W] or [N, C, H, W] with C from 1 to 2^31 - 1, not %s",
                    dlw_list_format(logits->shape, logits->ndim).text);
  }
  const dlw_segment_options given = options == NULL ? (dlw_segment_options){0} : *options;
  const dlw_interpolate_options bilinear = {.align_corners = given.align_corners,
                                            .placement = given.placement};
  return resize(logits, axis, DLW_INT32, size, &bilinear, out, error);
}
