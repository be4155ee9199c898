#include "checks.h"

#include <float.h>
#include <math.h>

#include "core/reals.h"
#include "core/text.h"

dlw_status dlw_sides_validate(dlw_sides sides, const char* owner, dlw_error* error) {
  const int64_t lengths[] = {sides.width, sides.height};
  for (int i = 0; i < 2; i++) {
    if (lengths[i] >= 1 && lengths[i] <= INT32_MAX) continue;
    return DLW_FAIL(error, lengths[i] < 1 ? DLW_INVALID : DLW_OVERFLOW,
                    "%s%s is %" PRId64 ", but must be from 1 to 2^31 - 1", owner,
                    i == 0 ? "width" : "height", lengths[i]);
  }
  return DLW_OK;
}

dlw_status dlw_placement_validate(const dlw_placement* placement, dlw_error* error) {
  DLW_TRY(dlw_real_check(placement->scale_x, DBL_TRUE_MIN, INFINITY, "placement.scaleX", "above 0",
                         error));
  DLW_TRY(dlw_real_check(placement->scale_y, DBL_TRUE_MIN, INFINITY, "placement.scaleY", "above 0",
                         error));
  DLW_TRY(dlw_number_check(placement->offset_x, "placement.offsetX", error));
  return dlw_number_check(placement->offset_y, "placement.offsetY", error);
}

dlw_status dlw_real_check(double value, double least, double most, const char* name,
                          const char* range, dlw_error* error) {
  if (value >= least && value <= most) return DLW_OK;
  dlw_name spelt;
  dlw_text_spell_real(value, &spelt);
  return DLW_FAIL(error, DLW_INVALID, "%s must be %s, not %s", name, range, spelt.text);
}

dlw_status dlw_number_check(double value, const char* name, dlw_error* error) {
  return dlw_real_check(value, -INFINITY, INFINITY, name, "a number", error);
}

dlw_status dlw_count_check(int64_t value, const char* name, dlw_error* error) {
  if (value >= 0) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "%s %" PRId64 " is negative", name, value);
}

dlw_status dlw_last_axes(const dlw_tensor* tensor, int32_t ndim, const char* name, const char* axes,
                         dlw_tensor* out, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  *out = *tensor;
  while (out->ndim > ndim && out->shape[0] == 1) (void)dlw_tensor_squeeze(out, 0, NULL);
  if (out->ndim == ndim) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "%s must be %s, after any axes of length 1, not %s", name,
                  axes, dlw_list_format(tensor->shape, tensor->ndim).text);
}

double dlw_round_like(const dlw_tensor* tensor, double value) {
  return dlw_dtype_fits_float32(tensor->dtype) ? (float)value : value;
}
