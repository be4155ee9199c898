#include "checks.h"

#include <math.h>

#include "core/text.h"

dlw_status dlw_image_check_sides(const char* what, const int64_t size[2], int64_t limit,
                                 dlw_error* error) {
  const bool too_small = size[DLW_X] < 1 || size[DLW_Y] < 1;
  if (!too_small && size[DLW_X] <= limit && size[DLW_Y] <= limit) return DLW_OK;
  return DLW_FAIL(error, too_small ? DLW_INVALID : DLW_OVERFLOW,
                  "%s is %" PRId64 "x%" PRId64 ", but each side must be at %s %" PRId64, what,
                  size[DLW_X], size[DLW_Y], too_small ? "least" : "most", too_small ? 1 : limit);
}

dlw_status dlw_image_check_choice(const char* name, uint32_t value, uint32_t last,
                                  dlw_error* error) {
  if (value <= last) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "%s %" PRId32 " is unknown", name, (int32_t)value);
}

static dlw_status refuse_number(dlw_status status, const char* name, double value,
                                const char* fault, dlw_error* error) {
  dlw_name spelling;
  dlw_text_spell_real(value, &spelling);
  return DLW_FAIL(error, status, "%s %s is %s", name, spelling.text, fault);
}

dlw_status dlw_image_check_finite(const char* name, const double* values, size_t count,
                                  dlw_error* error) {
  for (size_t i = 0; i < count; i++) {
    if (!isfinite(values[i]))
      return refuse_number(DLW_INVALID, name, values[i], "not finite", error);
  }
  return DLW_OK;
}

dlw_status dlw_image_check_integers(const char* name, const double* values, size_t count,
                                    double least, double greatest, const char* fault,
                                    dlw_error* error) {
  for (size_t i = 0; i < count; i++) {
    if (values[i] != floor(values[i]))
      return refuse_number(DLW_INVALID, name, values[i], "not a whole number", error);
    if (values[i] < least || values[i] > greatest)
      return refuse_number(DLW_RANGE, name, values[i], fault, error);
  }
  return DLW_OK;
}

dlw_status dlw_image_check_levels(const char* name, const double* levels, size_t count,
                                  dlw_error* error) {
  return dlw_image_check_integers(name, levels, count, 0, UINT8_MAX, "not in 0..255", error);
}

dlw_status dlw_image_check_border(const char* stage, dlw_image_border border, bool has_value,
                                  dlw_error* error) {
  DLW_TRY(dlw_image_check_choice("border", border, DLW_BORDER_REFLECT, error));
  if (border == DLW_BORDER_CONSTANT || !has_value) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "%s.value goes only with the border 'constant'", stage);
}

bool dlw_image_is_given(bool flag, const double* values, size_t count) {
  for (size_t i = 0; i < count; i++) flag |= values[i] != 0;
  return flag;
}
