// Checks that several of the image functions share.
#ifndef DLW_SRC_IMAGE_CHECKS_H_
#define DLW_SRC_IMAGE_CHECKS_H_

#include "core/error.h"
#include "dlw/image.h"

/// Pairs are (width, height), or (left, top).
enum { DLW_X, DLW_Y };

#define DLW_MAX_SOURCE_SIDE ((int64_t)INT32_MAX)
/// Of a region, a warp and its source, and a resized image.
#define DLW_MAX_STAGE_SIDE (INT64_C(1) << 24)

dlw_status dlw_image_check_sides(const char* what, const int64_t size[2], int64_t limit,
                                 dlw_error* error);
/// For an enum that runs from 0 to `last`.
dlw_status dlw_image_check_choice(const char* name, uint32_t value, uint32_t last,
                                  dlw_error* error);
dlw_status dlw_image_check_finite(const char* name, const double* values, size_t count,
                                  dlw_error* error);
/// Whole numbers from `least` to `greatest`. `fault` ends the message about one outside them.
dlw_status dlw_image_check_integers(const char* name, const double* values, size_t count,
                                    double least, double greatest, const char* fault,
                                    dlw_error* error);
dlw_status dlw_image_check_levels(const char* name, const double* levels, size_t count,
                                  dlw_error* error);
/// A stage has a value only for a constant border.
dlw_status dlw_image_check_border(const char* stage, dlw_image_border border, bool has_value,
                                  dlw_error* error);

/// Whether a list counts as given: its flag is set, or it is not all zeros.
bool dlw_image_is_given(bool flag, const double* values, size_t count);

#endif  // DLW_SRC_IMAGE_CHECKS_H_
