#include "geometry.h"

#include <math.h>

#include "levels.h"

/// Of a region, a warp and its source, and a resized image.
#define MAX_SIDE (INT64_C(1) << 24)

dlw_span dlw_span_clip(dlw_span span, dlw_span bounds) {
  const int64_t first = DLW_MIN(DLW_MAX(span.first, bounds.first), bounds.end);
  return (dlw_span){first, DLW_MAX(DLW_MIN(span.end, bounds.end), first)};
}

dlw_status dlw_sides_check(const char* what, const int64_t size[2], int64_t limit,
                           dlw_error* error) {
  const bool too_small = size[DLW_X] < 1 || size[DLW_Y] < 1;
  if (!too_small && size[DLW_X] <= limit && size[DLW_Y] <= limit) return DLW_OK;
  return DLW_FAIL(error, too_small ? DLW_INVALID : DLW_OVERFLOW,
                  "%s is %" PRId64 "x%" PRId64 ", but each side must be at %s %" PRId64, what,
                  size[DLW_X], size[DLW_Y], too_small ? "least" : "most", too_small ? 1 : limit);
}

static int64_t divide_half_even(int64_t dividend, int64_t divisor) {
  const int64_t quotient = dividend / divisor;
  return quotient + (2 * (dividend % divisor) + (quotient & 1) > divisor);
}

// The order of these operations decides the last bit of a position. Keep it.
void dlw_warp_invert(const double matrix[6], double out[6]) {
  const double determinant = matrix[0] * matrix[4] - matrix[1] * matrix[3];
  const double inverse = determinant != 0 ? 1 / determinant : 0;
  out[0] = matrix[4] * inverse;
  out[1] = matrix[1] * -inverse;
  out[3] = matrix[3] * -inverse;
  out[4] = matrix[0] * inverse;
  out[2] = -out[0] * matrix[2] - out[1] * matrix[5];
  out[5] = -out[3] * matrix[2] - out[4] * matrix[5];
}

static dlw_status check_warp(const dlw_cut* warp, const int64_t size[2], dlw_error* error) {
  double inverse[6];
  dlw_warp_invert(warp->numbers, inverse);
  for (int i = 0; i < 6; i++) {
    if (fabs(inverse[i]) <= 0x1p53) continue;
    return DLW_FAIL(error, DLW_OVERFLOW, "the inverse of warp.matrix has a number past 2^53");
  }
  DLW_TRY(dlw_levels_check("warp.value", &warp->value, 1, error));
  DLW_TRY(dlw_sides_check("the image to warp", size, MAX_SIDE, error));
  return dlw_sides_check("warp", warp->size, MAX_SIDE, error);
}

static dlw_status round_region(const double box[4], int64_t origin[2], int64_t size[2],
                               dlw_error* error) {
  for (int i = 0; i < 2; i++) {
    const double first = nearbyint(box[i]);
    const double end = nearbyint(box[i] + box[2 + i]);
    if (fabs(first) > 0x1p31 || fabs(end) > 0x1p31)
      return DLW_FAIL(error, DLW_OVERFLOW, "region has an edge past 2^31");
    origin[i] = (int64_t)first;
    size[i] = (int64_t)(end - first);
  }
  const dlw_status status = dlw_sides_check("region, in whole pixels,", size, MAX_SIDE, error);
  return status == DLW_INVALID ? DLW_RANGE : status;
}

static dlw_status check_multiple(const char* stage, int64_t multiple, dlw_error* error) {
  if (multiple >= 1 && multiple <= MAX_SIDE) return DLW_OK;
  return DLW_FAIL(error, multiple < 1 ? DLW_INVALID : DLW_OVERFLOW,
                  "%s.multipleOf is %" PRId64 ", but must be from 1 to 2^24", stage, multiple);
}

/// One side gets the wanted length and the other follows it.
static void keep_aspect(const dlw_resize* resize, int64_t size[2]) {
  const int64_t* wanted = resize->size;
  const bool x_scales_less = wanted[DLW_X] * size[DLW_Y] <= wanted[DLW_Y] * size[DLW_X];
  const int lead = x_scales_less == (resize->fit == DLW_FIT_CONTAIN) ? DLW_X : DLW_Y;
  const int64_t product = size[!lead] * wanted[lead];
  size[!lead] = resize->fit == DLW_FIT_SHORTEST ? product / size[lead]
                                                : DLW_MAX(divide_half_even(product, size[lead]), 1);
  size[lead] = wanted[lead];
  if (resize->longest != DLW_OPEN && size[!lead] > resize->longest) {
    size[lead] = DLW_MAX(resize->longest * size[lead] / size[!lead], 1);
    size[!lead] = resize->longest;
  }
}

static dlw_status check_resize(const dlw_resize* resize, dlw_error* error) {
  DLW_TRY(dlw_sides_check("resize", resize->size, MAX_SIDE, error));
  if (resize->longest == DLW_OPEN) return DLW_OK;
  if (resize->longest >= resize->size[DLW_X] && resize->longest <= DLW_MAX_SOURCE_SIDE)
    return DLW_OK;
  return DLW_FAIL(error, resize->longest < resize->size[DLW_X] ? DLW_INVALID : DLW_OVERFLOW,
                  "resize.longest is %" PRId64 ", but must be from shortest, %" PRId64
                  ", to 2^31 - 1",
                  resize->longest, resize->size[DLW_X]);
}

// Each of the three stages below changes `size` to that of its result.

static dlw_status apply_resize(const dlw_resize* resize, int64_t size[2], dlw_error* error) {
  const int64_t multiple = resize->multiple;
  if (resize->size[DLW_X] == DLW_OPEN && multiple == DLW_OPEN) return DLW_OK;
  if (resize->size[DLW_X] != DLW_OPEN) {
    DLW_TRY(check_resize(resize, error));
    if (resize->fit == DLW_FIT_FILL) {
      memcpy(size, resize->size, sizeof resize->size);
    } else {
      keep_aspect(resize, size);
    }
  }
  if (multiple != DLW_OPEN) {
    DLW_TRY(check_multiple("resize", multiple, error));
    for (int i = 0; i < 2; i++)
      size[i] = DLW_MAX(divide_half_even(size[i], multiple), 1) * multiple;
  }
  return dlw_sides_check("the resized image", size, MAX_SIDE, error);
}

static int64_t centre(int64_t margin, dlw_rounding rounding) {
  if (rounding == DLW_ROUNDING_FLOOR) return margin >> 1;
  return margin < 0 ? margin / 2 : divide_half_even(margin, 2);
}

static dlw_status apply_crop(const dlw_crop* crop, int64_t size[2], int64_t start[2],
                             dlw_error* error) {
  if (crop->size[DLW_X] == DLW_OPEN) return DLW_OK;
  DLW_TRY(dlw_sides_check("crop", crop->size, INT64_MAX, error));
  bool is_inside = true;
  for (int i = 0; i < 2; i++) {
    const int64_t margin = size[i] - crop->size[i];
    start[i] = crop->start[i] == DLW_OPEN ? centre(margin, crop->rounding) : crop->start[i];
    is_inside &= start[i] >= 0 && start[i] <= margin;
  }
  if (!is_inside && !crop->has_value) {
    return DLW_FAIL(error, DLW_RANGE,
                    "crop %" PRId64 "x%" PRId64 " at left %" PRId64 ", top %" PRId64
                    " is outside the %" PRId64 "x%" PRId64 " image: crop.value would fill the rest",
                    crop->size[DLW_X], crop->size[DLW_Y], start[DLW_X], start[DLW_Y], size[DLW_X],
                    size[DLW_Y]);
  }
  memcpy(size, crop->size, sizeof crop->size);
  return DLW_OK;
}

static dlw_status apply_pad(const dlw_padding* pad, int64_t size[2], dlw_error* error) {
  if (pad->multiple != DLW_OPEN) {
    DLW_TRY(check_multiple("pad", pad->multiple, error));
    for (int i = 0; i < 2; i++) size[i] += pad->multiple - 1 - (size[i] - 1) % pad->multiple;
  }
  if (pad->size[DLW_X] == DLW_OPEN) return DLW_OK;
  DLW_TRY(dlw_sides_check("pad", pad->size, INT64_MAX, error));
  if (pad->size[DLW_X] < size[DLW_X] || pad->size[DLW_Y] < size[DLW_Y]) {
    return DLW_FAIL(error, DLW_RANGE,
                    "pad %" PRId64 "x%" PRId64 " is smaller than the %" PRId64 "x%" PRId64
                    " image: resize with fit 'contain' first",
                    pad->size[DLW_X], pad->size[DLW_Y], size[DLW_X], size[DLW_Y]);
  }
  memcpy(size, pad->size, sizeof pad->size);
  return DLW_OK;
}

dlw_status dlw_image_plan(const int64_t size[2], const dlw_cut* cut,
                          const dlw_image_options* options, dlw_image_axis out[2],
                          dlw_error* error) {
  const int64_t* whole = cut->kind == DLW_CUT_WARP ? cut->size : size;
  int64_t origin[2] = {0, 0};
  int64_t source[] = {whole[DLW_X], whole[DLW_Y]};
  DLW_TRY(dlw_image_options_check(options, error));
  DLW_TRY(dlw_sides_check("the image", size, DLW_MAX_SOURCE_SIDE, error));
  if (cut->kind == DLW_CUT_WARP) DLW_TRY(check_warp(cut, size, error));
  if (cut->kind == DLW_CUT_REGION) DLW_TRY(round_region(cut->numbers, origin, source, error));

  int64_t resized[] = {source[DLW_X], source[DLW_Y]};
  DLW_TRY(apply_resize(&options->resize, resized, error));
  int64_t crop_start[2] = {0, 0};
  int64_t cropped[] = {resized[DLW_X], resized[DLW_Y]};
  DLW_TRY(apply_crop(&options->crop, cropped, crop_start, error));
  int64_t padded[] = {cropped[DLW_X], cropped[DLW_Y]};
  DLW_TRY(apply_pad(&options->pad, padded, error));

  for (int i = 0; i < 2; i++) {
    out[i] = (dlw_image_axis){
        .origin = origin[i],
        .source = source[i],
        .resized = resized[i],
        .inside =
            dlw_span_clip((dlw_span){-origin[i], whole[i] - origin[i]}, (dlw_span){0, source[i]}),
        .crop_start = crop_start[i],
        .cropped = cropped[i],
        .shown = dlw_span_clip((dlw_span){0, resized[i]},
                               (dlw_span){crop_start[i], crop_start[i] + cropped[i]}),
        .pad_start =
            options->pad.start == DLW_OPEN ? (padded[i] - cropped[i]) / 2 : options->pad.start,
        .padded = padded[i],
    };
  }
  return DLW_OK;
}

dlw_status dlw_image_fixed_size(const dlw_image_options* options, int64_t out[2],
                                dlw_error* error) {
  const bool resize_fixes =
      options->resize.size[DLW_X] != DLW_OPEN && options->resize.fit == DLW_FIT_FILL;
  if (!resize_fixes && options->crop.size[DLW_X] == DLW_OPEN &&
      options->pad.size[DLW_X] == DLW_OPEN) {
    return DLW_FAIL(error, DLW_INVALID,
                    "an empty list has no size: give resize, crop or pad a width and a height");
  }
  // An image that the crop and the padding refuse is no reason to refuse none.
  dlw_crop crop = options->crop;
  crop.has_value = true;
  int64_t start[2];
  out[DLW_X] = out[DLW_Y] = 1;
  DLW_TRY(dlw_image_options_check(options, error));
  DLW_TRY(apply_resize(&options->resize, out, error));
  if (!resize_fixes) out[DLW_X] = out[DLW_Y] = 1;
  DLW_TRY(apply_crop(&crop, out, start, error));
  return apply_pad(&options->pad, out, error);
}
