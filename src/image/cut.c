#include "cut.h"

#include <math.h>

#include "kernels/kernel.h"
#include "matrix.h"

static dlw_status plan_region(const dlw_image_region* region, const int64_t size[2], dlw_cut* cut,
                              dlw_error* error) {
  const double box[] = {region->left, region->top, region->width, region->height};
  DLW_TRY(dlw_image_check_finite("a region's", box, 4, error));
  DLW_TRY(dlw_image_check_border("region", region->border, false, error));
  for (int i = 0; i < 2; i++) {
    const double first = nearbyint(box[i]);
    const double end = nearbyint(box[i] + box[2 + i]);
    if (fabs(first) > 0x1p31 || fabs(end) > 0x1p31)
      return DLW_FAIL(error, DLW_OVERFLOW, "region has an edge past 2^31");
    cut->origin[i] = (int64_t)first;
    cut->size[i] = (int64_t)(end - first);
    cut->warps |= region->border != DLW_BORDER_CONSTANT && (first < 0 || end > (double)size[i]);
    cut->inverse[3 * i + i] = 1;
    cut->inverse[3 * i + 2] = first;
  }
  cut->filter = DLW_FILTER_NEAREST;
  cut->border = region->border;
  const dlw_status status =
      dlw_image_check_sides("region, in whole pixels,", cut->size, DLW_MAX_STAGE_SIDE, error);
  return status == DLW_INVALID ? DLW_RANGE : status;
}

/// From corner `from` to corner `to`, both counted round and round.
static double reach(const double corners[8], size_t from, size_t to, size_t axis) {
  return corners[to % 4 * 2 + axis] - corners[from % 4 * 2 + axis];
}

static double edge_length(const double corners[8], size_t from) {
  const double x = reach(corners, from, from + 1, DLW_X);
  const double y = reach(corners, from, from + 1, DLW_Y);
  return sqrt(x * x + y * y);
}

/// Twice the signed area of the triangle that a corner makes with its two neighbours.
static double area_at(const double corners[8], size_t i) {
  return reach(corners, i, i + 1, DLW_X) * reach(corners, i, i + 3, DLW_Y) -
         reach(corners, i, i + 1, DLW_Y) * reach(corners, i, i + 3, DLW_X);
}

static bool has_three_in_line(const double corners[8]) {
  const double least_sine = 1e-9;
  for (size_t i = 0; i < 4; i++) {
    if (fabs(area_at(corners, i)) <=
        least_sine * edge_length(corners, i) * edge_length(corners, i + 3))
      return true;
  }
  return false;
}

static dlw_status plan_corners(const double given[8], dlw_cut* cut, dlw_error* error) {
  double corners[8];
  DLW_TRY(dlw_image_check_finite("a corner's", given, 8, error));
  for (size_t i = 0; i < 8; i++) {
    if (fabs(given[i]) > 0x1p31) return DLW_FAIL(error, DLW_OVERFLOW, "a corner lies past 2^31");
    corners[i] = (float)given[i];  // all that OpenCV's getPerspectiveTransform() takes
  }
  if (has_three_in_line(given) || has_three_in_line(corners)) {
    return DLW_FAIL(error, DLW_INVALID,
                    "three of warp.corners lie in one line, so no matrix maps them to a box");
  }
  for (size_t axis = 0; axis < 2; axis++) {
    const double lengths[] = {edge_length(given, axis), edge_length(given, axis + 2)};
    if (cut->size[axis] == 0) cut->size[axis] = (int64_t)DLW_MAX(lengths[0], lengths[1]);
  }
  DLW_TRY(dlw_image_check_sides("warp", cut->size, DLW_MAX_STAGE_SIDE, error));
  double matrix[9];
  dlw_map_corners(corners, cut->size, matrix);
  return dlw_invert_perspective(matrix, cut->inverse, error);
}

static dlw_status plan_matrix(const double matrix[9], dlw_cut* cut, dlw_error* error) {
  const size_t count = cut->is_perspective ? 9 : 6;
  DLW_TRY(dlw_image_check_finite("warp.matrix's", matrix, count, error));
  if (cut->is_perspective) {
    DLW_TRY(dlw_invert_perspective(matrix, cut->inverse, error));
  } else {
    dlw_invert_affine(matrix, cut->inverse);
  }
  for (size_t i = 0; i < count; i++) {
    if (fabs(cut->inverse[i]) <= 0x1p53) continue;
    return DLW_FAIL(error, DLW_OVERFLOW, "the inverse of warp.matrix has a number past 2^53");
  }
  return dlw_image_check_sides("warp", cut->size, DLW_MAX_STAGE_SIDE, error);
}

static bool serves_warps(dlw_image_filter filter) {
  return filter == DLW_FILTER_BILINEAR || filter == DLW_FILTER_NEAREST ||
         filter == DLW_FILTER_BICUBIC;
}

static dlw_status plan_warp(const dlw_image_options* options, const int64_t size[2], dlw_cut* cut,
                            dlw_error* error) {
  const dlw_image_warp* warp = options->warp;
  DLW_TRY(dlw_image_check_choice("warp.kind", warp->kind, DLW_WARP_CORNERS, error));
  if (!serves_warps(warp->filter))
    return DLW_FAIL(error, DLW_INVALID, "warp.filter must be bilinear, nearest or bicubic");
  DLW_TRY(dlw_image_check_levels("warp.value", &warp->value, 1, error));
  DLW_TRY(dlw_image_check_border("warp", warp->border, warp->has_value || warp->value != 0, error));
  const bool inherits = !warp->has_filter && warp->filter == DLW_FILTER_BILINEAR &&
                        !dlw_image_resizes(&options->resize) && serves_warps(options->filter);
  *cut = (dlw_cut){
      .size = {warp->width, warp->height},
      .warps = true,
      .is_perspective = warp->kind != DLW_WARP_AFFINE,
      .filter = inherits ? options->filter : warp->filter,
      .border = warp->border,
      .value = (uint8_t)warp->value,
      // OpenCV keeps whole pixels in 16 bits, and takes no larger image.
      .farthest = DLW_MAX(size[DLW_X], size[DLW_Y]) < INT16_MAX ? INT16_MAX : INT32_MAX,
  };
  return warp->kind == DLW_WARP_CORNERS ? plan_corners(warp->corners, cut, error)
                                        : plan_matrix(warp->matrix, cut, error);
}

dlw_status dlw_cut_plan(const int64_t size[2], const dlw_image_options* options, dlw_cut* out,
                        dlw_error* error) {
  *out = (dlw_cut){.size = {size[DLW_X], size[DLW_Y]}, .farthest = INT32_MAX};
  if (options->region != NULL && options->warp != NULL)
    return DLW_FAIL(error, DLW_INVALID, "give region or warp, not both");
  if (options->region != NULL) DLW_TRY(plan_region(options->region, size, out, error));
  if (options->warp != NULL) DLW_TRY(plan_warp(options, size, out, error));
  if (!out->warps) return DLW_OK;
  const char* what = options->warp != NULL ? "the image to warp" : "the image to give a border";
  return dlw_image_check_sides(what, size, DLW_MAX_STAGE_SIDE, error);
}
