// The sizes and margins of each stage, in exact integers.
#include "core/error.h"
#include "image.h"

#define MAX_RESIZED_SIDE (INT64_C(1) << 24)
#define MAX_SOURCE_SIDE ((int64_t)INT32_MAX)

static dlw_status check_size(const char* what, const int64_t size[2], int64_t limit,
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

static dlw_status resized_size(const int64_t size[2], const dlw_image_options* options,
                               int64_t out[2], dlw_error* error) {
  const int64_t* wanted = options->resize[DLW_X] == DLW_OPEN ? size : options->resize;
  out[DLW_X] = wanted[DLW_X];
  out[DLW_Y] = wanted[DLW_Y];
  if (wanted == size) return DLW_OK;
  DLW_TRY(check_size("resize", wanted, MAX_RESIZED_SIDE, error));
  if (options->fit == DLW_FIT_FILL) return DLW_OK;
  // One side gets the wanted length and the other follows it.
  const bool x_scales_less = wanted[DLW_X] * size[DLW_Y] <= wanted[DLW_Y] * size[DLW_X];
  const int lead = x_scales_less == (options->fit == DLW_FIT_CONTAIN) ? DLW_X : DLW_Y;
  const int64_t product = size[!lead] * wanted[lead];
  out[!lead] = options->fit == DLW_FIT_SHORTEST ? product / size[lead]
                                                : DLW_MAX(divide_half_even(product, size[lead]), 1);
  return check_size("the resized image", out, MAX_RESIZED_SIDE, error);
}

/// Finds where `inner` starts in `outer`. False if it sticks out.
static bool nest(const int64_t inner[2], const int64_t outer[2], const int64_t wanted[2],
                 int64_t start[2]) {
  bool inside = true;
  for (int i = 0; i < 2; i++) {
    const int64_t margin = outer[i] - inner[i];
    start[i] = wanted[i] == DLW_OPEN ? DLW_MAX(margin, 0) / 2 : wanted[i];
    inside &= start[i] >= 0 && start[i] <= margin;
  }
  return inside;
}

static dlw_status check_channel_options(const dlw_image_options* options, dlw_error* error) {
  for (size_t c = 0; c < dlw_color_channels(options->color); c++) {
    if (options->normalization.std[c] == 0)
      return DLW_FAIL(error, DLW_INVALID, "std must not be 0");
    if (options->pad_value[c] < 0 || options->pad_value[c] > UINT8_MAX) {
      return DLW_FAIL(error, DLW_RANGE, "pad.value %" PRId64 " is not in 0..255",
                      options->pad_value[c]);
    }
  }
  return DLW_OK;
}

dlw_status dlw_image_plan(const int64_t size[2], const dlw_image_options* options,
                          dlw_image_axis out[2], dlw_error* error) {
  int64_t resized[2];
  DLW_TRY(check_channel_options(options, error));
  DLW_TRY(check_size("the image", size, MAX_SOURCE_SIDE, error));
  DLW_TRY(resized_size(size, options, resized, error));

  int64_t crop_start[2];
  const int64_t* cropped = options->crop[DLW_X] == DLW_OPEN ? resized : options->crop;
  DLW_TRY(check_size("crop", cropped, INT64_MAX, error));
  if (!nest(cropped, resized, options->crop_start, crop_start)) {
    return DLW_FAIL(error, DLW_RANGE,
                    "crop %" PRId64 "x%" PRId64 " at left %" PRId64 ", top %" PRId64
                    " is outside the %" PRId64 "x%" PRId64 " image",
                    cropped[DLW_X], cropped[DLW_Y], crop_start[DLW_X], crop_start[DLW_Y],
                    resized[DLW_X], resized[DLW_Y]);
  }

  int64_t pad_start[2];
  const int64_t* padded = options->pad[DLW_X] == DLW_OPEN ? cropped : options->pad;
  DLW_TRY(check_size("pad", padded, INT64_MAX, error));
  if (!nest(cropped, padded, options->pad_start, pad_start)) {
    return DLW_FAIL(error, DLW_RANGE,
                    "pad %" PRId64 "x%" PRId64 " is smaller than the %" PRId64 "x%" PRId64
                    " image: resize with fit 'contain' first",
                    padded[DLW_X], padded[DLW_Y], cropped[DLW_X], cropped[DLW_Y]);
  }
  for (int i = 0; i < 2; i++) {
    out[i] =
        (dlw_image_axis){size[i], resized[i], crop_start[i], cropped[i], pad_start[i], padded[i]};
  }
  return DLW_OK;
}
