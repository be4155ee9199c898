#include "options.h"

#include "core/reals.h"

static dlw_status check_choices(const dlw_image_options* options, dlw_error* error) {
  DLW_TRY(dlw_image_check_choice("color", options->color, DLW_COLOR_RGBA, error));
  DLW_TRY(dlw_image_check_choice("fit", options->resize.fit, DLW_FIT_CONTAIN, error));
  DLW_TRY(dlw_image_check_choice("filter", options->filter, DLW_FILTER_LANCZOS, error));
  DLW_TRY(dlw_image_check_choice("resampler", options->resampler, DLW_RESAMPLER_OPENCV, error));
  DLW_TRY(
      dlw_image_check_choice("rounding", options->crop.rounding, DLW_ROUNDING_TORCHVISION, error));
  DLW_TRY(dlw_image_check_choice("align", options->pad.align, DLW_ALIGN_START, error));
  return dlw_image_check_choice("layout", options->layout, DLW_AXES_HWC, error);
}

static dlw_status check_filter(const dlw_image_options* options, dlw_error* error) {
  const bool is_lanczos = options->filter == DLW_FILTER_LANCZOS;
  const bool is_opencv = options->resampler == DLW_RESAMPLER_OPENCV;
  if (options->resampler == DLW_RESAMPLER_PILLOW) return DLW_OK;
  if (!is_lanczos && (is_opencv || options->filter != DLW_FILTER_BOX)) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED, "the resampler '%s' has no filter '%s': 'pillow' has",
                  is_opencv ? "opencv" : "torchvision", is_lanczos ? "lanczos" : "box");
}

static dlw_status complete_dtype(DLDataType* dtype, const dlw_tensor* target, dlw_error* error) {
  if (dlw_dtype_equal(*dtype, (DLDataType){0}))
    *dtype = target != NULL ? target->dtype : DLW_FLOAT32;
  DLW_TRY(dlw_dtype_validate(*dtype, error));
  if (target != NULL && !dlw_dtype_equal(*dtype, target->dtype)) {
    return DLW_FAIL(error, DLW_INVALID, "dtype is %s, but out is %s", dlw_dtype_name(*dtype).text,
                    dlw_dtype_name(target->dtype).text);
  }
  if (dlw_dtype_is_float(*dtype) && dlw_dtype_require_values(*dtype, NULL) == DLW_OK) return DLW_OK;
  if (dlw_dtype_equal(*dtype, DLW_DTYPE(kDLUInt, 8)) || dlw_dtype_equal(*dtype, DLW_INT32))
    return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED,
                  "an image cannot become %s: use a float dtype, uint8 or int32",
                  dlw_dtype_name(*dtype).text);
}

static dlw_status complete_normalization(dlw_image_options* options, dlw_error* error) {
  dlw_image_normalization* normalization = &options->normalization;
  DLW_TRY(dlw_normalization_complete(normalization, dlw_color_channels(options->color), error));
  const bool is_given =
      normalization->has_scale || normalization->has_mean || normalization->has_std;
  if (!is_given || dlw_dtype_is_float(options->dtype)) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "%s stores pixels unchanged: leave out scale, mean and std, or use a float dtype",
                  dlw_dtype_name(options->dtype).text);
}

static dlw_status check_multiple(const char* stage, int64_t multiple, dlw_error* error) {
  if (multiple >= 0 && multiple <= DLW_MAX_STAGE_SIDE) return DLW_OK;
  return DLW_FAIL(error, multiple < 0 ? DLW_INVALID : DLW_OVERFLOW,
                  "%s.multipleOf is %" PRId64 ", but must be from 1 to 2^24", stage, multiple);
}

/// Either side may be absent.
static dlw_status check_given_sides(const char* stage, int64_t width, int64_t height, int64_t limit,
                                    dlw_error* error) {
  if (width == 0 && height == 0) return DLW_OK;
  const int64_t size[] = {width != 0 ? width : height, height != 0 ? height : width};
  return dlw_image_check_sides(stage, size, limit, error);
}

static dlw_status check_resize(const dlw_image_resize* resize, dlw_error* error) {
  const int64_t shortest = resize->shortest;
  const int64_t longest = resize->longest;
  const bool has_sides = resize->width != 0 || resize->height != 0;
  if (has_sides ? shortest != 0 || longest != 0 : resize->fit != DLW_FIT_FILL)
    return DLW_FAIL(error, DLW_INVALID,
                    "resize takes shortest and longest, or width, height and fit");
  DLW_TRY(check_multiple("resize", resize->multiple_of, error));
  DLW_TRY(check_given_sides("resize", resize->width, resize->height, DLW_MAX_STAGE_SIDE, error));
  DLW_TRY(check_given_sides("resize", shortest != 0 ? shortest : longest, 0, DLW_MAX_STAGE_SIDE,
                            error));
  if (longest == 0 || (longest >= shortest && longest <= DLW_MAX_SOURCE_SIDE)) return DLW_OK;
  return DLW_FAIL(error, longest < shortest ? DLW_INVALID : DLW_OVERFLOW,
                  "resize.longest is %" PRId64 ", but must be from shortest, %" PRId64
                  ", to 2^31 - 1",
                  longest, shortest);
}

/// No tensor is as long, and sums of a few such numbers do not overflow.
#define MAX_MARGIN (INT64_C(1) << 53)

static dlw_status complete_crop(dlw_image_crop* crop, size_t channels, dlw_error* error) {
  crop->has_left |= crop->left != 0;
  crop->has_top |= crop->top != 0;
  crop->has_value = dlw_image_is_given(crop->has_value, crop->value, channels);
  if (crop->width == 0 && crop->height == 0 && !crop->has_left && !crop->has_top &&
      !crop->has_value)
    return DLW_OK;
  DLW_TRY(dlw_image_check_sides("crop", (int64_t[]){crop->width, crop->height}, MAX_MARGIN, error));
  if (DLW_MIN(crop->left, crop->top) < -MAX_MARGIN || DLW_MAX(crop->left, crop->top) > MAX_MARGIN)
    return DLW_FAIL(error, DLW_RANGE, "crop has a corner past 2^53");
  return dlw_image_check_levels("crop.value", crop->value, channels, error);
}

static dlw_status complete_pad(dlw_image_pad* pad, size_t channels, DLDataType dtype,
                               dlw_error* error) {
  pad->to_largest |= pad->width != 0 || pad->height != 0 || pad->multiple_of != 0;
  pad->has_value = dlw_image_is_given(pad->has_value, pad->value, channels);
  if (pad->width != 0 && pad->height != 0 && pad->multiple_of != 0)
    return DLW_FAIL(error, DLW_INVALID, "pad takes multipleOf, or width and height");
  DLW_TRY(check_multiple("pad", pad->multiple_of, error));
  DLW_TRY(check_given_sides("pad", pad->width, pad->height, MAX_MARGIN, error));
  DLW_TRY(dlw_image_check_border("pad", pad->border, pad->has_value, error));
  if (pad->normalized && dlw_dtype_is_float(dtype))
    return dlw_image_check_finite("pad.value", pad->value, channels, error);
  if (pad->normalized && dlw_dtype_equal(dtype, DLW_INT32)) {
    return dlw_image_check_integers("pad.value", pad->value, channels, INT32_MIN, INT32_MAX,
                                    "no int32", error);
  }
  return dlw_image_check_levels("pad.value", pad->value, channels, error);
}

dlw_status dlw_image_options_complete(const dlw_image_options* given, const dlw_tensor* target,
                                      dlw_image_options* out, dlw_error* error) {
  *out = given != NULL ? *given : (dlw_image_options){0};
  DLW_TRY(check_choices(out, error));
  DLW_TRY(check_filter(out, error));
  DLW_TRY(complete_dtype(&out->dtype, target, error));
  DLW_TRY(complete_normalization(out, error));
  out->has_background = dlw_image_is_given(out->has_background, out->background, 3);
  DLW_TRY(dlw_image_check_levels("background", out->background, 3, error));
  DLW_TRY(check_resize(&out->resize, error));
  const size_t channels = dlw_color_channels(out->color);
  DLW_TRY(complete_crop(&out->crop, channels, error));
  return complete_pad(&out->pad, channels, out->dtype, error);
}
