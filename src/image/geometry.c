#include "geometry.h"

static int64_t divide_half_even(int64_t dividend, int64_t divisor) {
  const int64_t quotient = dividend / divisor;
  return quotient + (2 * (dividend % divisor) + (quotient & 1) > divisor);
}

/// Axis `lead` gets `length`, and the other keeps the ratio.
static void scale_to(int lead, int64_t length, int64_t size[2]) {
  size[!lead] = DLW_MAX(divide_half_even(size[!lead] * length, size[lead]), 1);
  size[lead] = length;
}

static void contain(int64_t width, int64_t height, int64_t size[2]) {
  const bool width_leads = width * size[DLW_Y] <= height * size[DLW_X];
  scale_to(width_leads ? DLW_X : DLW_Y, width_leads ? width : height, size);
}

/// torchvision's rule, which rounds down.
static void scale_shortest(int64_t shortest, int64_t longest, int64_t size[2]) {
  const int lead = size[DLW_Y] <= size[DLW_X] ? DLW_Y : DLW_X;
  size[!lead] = size[!lead] * shortest / size[lead];
  size[lead] = shortest;
  if (longest != 0 && size[!lead] > longest) {
    size[lead] = DLW_MAX(longest * size[lead] / size[!lead], 1);
    size[!lead] = longest;
  }
}

static int64_t nearest_multiple(int64_t side, int64_t multiple) {
  return multiple == 0 ? side : DLW_MAX(divide_half_even(side, multiple), 1) * multiple;
}

// Each of the three stages below changes `size` to that of its result.

static dlw_status apply_resize(const dlw_image_resize* resize, int64_t size[2], dlw_error* error) {
  if (!dlw_image_resizes(resize)) return DLW_OK;
  if (resize->shortest != 0) {
    scale_shortest(resize->shortest, resize->longest, size);
  } else if (resize->longest != 0) {
    contain(resize->longest, resize->longest, size);
  } else if (resize->height == 0) {
    if (resize->width != 0) scale_to(DLW_X, resize->width, size);
  } else if (resize->width == 0) {
    scale_to(DLW_Y, resize->height, size);
  } else if (resize->fit == DLW_FIT_CONTAIN) {
    contain(resize->width, resize->height, size);
  } else {
    size[DLW_X] = resize->width;
    size[DLW_Y] = resize->height;
  }
  for (int i = 0; i < 2; i++) size[i] = nearest_multiple(size[i], resize->multiple_of);
  return dlw_image_check_sides("the resized image", size, DLW_MAX_STAGE_SIDE, error);
}

static int64_t centre(int64_t margin, dlw_crop_rounding rounding) {
  if (rounding == DLW_ROUNDING_FLOOR) return margin >> 1;
  return margin < 0 ? margin / 2 : divide_half_even(margin, 2);
}

static dlw_status apply_crop(const dlw_image_crop* crop, int64_t size[2], int64_t start[2],
                             dlw_error* error) {
  if (crop->width == 0) return DLW_OK;
  const int64_t margins[] = {size[DLW_X] - crop->width, size[DLW_Y] - crop->height};
  start[DLW_X] = crop->has_left ? crop->left : centre(margins[DLW_X], crop->rounding);
  start[DLW_Y] = crop->has_top ? crop->top : centre(margins[DLW_Y], crop->rounding);
  for (int i = 0; i < 2 && !crop->has_value; i++) {
    if (start[i] >= 0 && start[i] <= margins[i]) continue;
    return DLW_FAIL(error, DLW_RANGE,
                    "crop %" PRId64 "x%" PRId64 " at left %" PRId64 ", top %" PRId64
                    " is outside the %" PRId64 "x%" PRId64 " image: crop.value would fill the rest",
                    crop->width, crop->height, start[DLW_X], start[DLW_Y], size[DLW_X],
                    size[DLW_Y]);
  }
  size[DLW_X] = crop->width;
  size[DLW_Y] = crop->height;
  return DLW_OK;
}

static dlw_status apply_pad(const dlw_image_pad* pad, const int64_t largest[2], int64_t size[2],
                            dlw_error* error) {
  if (!pad->to_largest) return DLW_OK;
  const int64_t multiple = DLW_MAX(pad->multiple_of, 1);
  int64_t padded[] = {pad->width, pad->height};
  for (int i = 0; i < 2; i++) {
    if (padded[i] == 0)
      padded[i] = (DLW_MAX(size[i], largest[i]) + multiple - 1) / multiple * multiple;
  }
  if (padded[DLW_X] < size[DLW_X] || padded[DLW_Y] < size[DLW_Y]) {
    return DLW_FAIL(error, DLW_RANGE,
                    "pad %" PRId64 "x%" PRId64 " is smaller than the %" PRId64 "x%" PRId64
                    " image: resize with fit 'contain' first",
                    padded[DLW_X], padded[DLW_Y], size[DLW_X], size[DLW_Y]);
  }
  memcpy(size, padded, sizeof padded);
  return DLW_OK;
}

dlw_status dlw_image_make_plan(const int64_t size[2], const int64_t largest[2],
                               const dlw_image_options* options, dlw_image_plan* out,
                               dlw_error* error) {
  const dlw_cut* cut = &out->cut;
  DLW_TRY(dlw_image_check_sides("the image", size, DLW_MAX_SOURCE_SIDE, error));
  DLW_TRY(dlw_cut_plan(size, options, &out->cut, error));
  int64_t resized[] = {cut->size[DLW_X], cut->size[DLW_Y]};
  DLW_TRY(apply_resize(&options->resize, resized, error));
  int64_t crop_start[2] = {0, 0};
  int64_t cropped[] = {resized[DLW_X], resized[DLW_Y]};
  DLW_TRY(apply_crop(&options->crop, cropped, crop_start, error));
  int64_t padded[] = {cropped[DLW_X], cropped[DLW_Y]};
  DLW_TRY(apply_pad(&options->pad, largest, padded, error));

  for (int i = 0; i < 2; i++) {
    const dlw_span whole = {0, cut->size[i]};
    const dlw_span image = {-cut->origin[i], size[i] - cut->origin[i]};
    out->axes[i] = (dlw_image_axis){
        .source = cut->size[i],
        .resized = resized[i],
        .inside = cut->warps ? whole : dlw_span_clip(image, whole),
        .crop_start = crop_start[i],
        .cropped = cropped[i],
        .shown = dlw_span_clip((dlw_span){0, resized[i]},
                               (dlw_span){crop_start[i], crop_start[i] + cropped[i]}),
        .pad_start = options->pad.align == DLW_ALIGN_START ? 0 : (padded[i] - cropped[i]) / 2,
        .padded = padded[i],
    };
  }
  return DLW_OK;
}

dlw_status dlw_image_fixed_size(const dlw_image_options* options, int64_t out[2],
                                dlw_error* error) {
  const dlw_image_resize* resize = &options->resize;
  const bool may_shrink = resize->fit == DLW_FIT_CONTAIN && resize->width > 0 && resize->height > 0;
  const int64_t resized[] = {resize->width, resize->height};
  const int64_t cropped[] = {options->crop.width, options->crop.height};
  const int64_t padded[] = {options->pad.width, options->pad.height};
  for (int i = 0; i < 2; i++) {
    const bool resize_fixes = resized[i] != 0 && !may_shrink;
    if (!resize_fixes && cropped[i] == 0 && padded[i] == 0) {
      return DLW_FAIL(error, DLW_INVALID,
                      "an empty list has no size: give resize, crop or pad a width and a height");
    }
    out[i] = resize_fixes ? nearest_multiple(resized[i], resize->multiple_of) : 1;
    if (cropped[i] != 0) out[i] = cropped[i];
  }
  return apply_pad(&options->pad, (const int64_t[]){0, 0}, out, error);
}
