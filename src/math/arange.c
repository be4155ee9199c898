// Whole numbers are counted exactly, in int64, and any others in float64.
#include <math.h>

#include "core/size.h"
#include "promotion.h"
#include "support/real_name.h"
#include "support/tiling.h"

enum { START, STOP, STEP, PARTS };

typedef struct range {
  double reals[PARTS];
  int64_t integers[PARTS];  ///< The same, if `is_whole`.
  bool is_whole;
  bool has_integer_scalar;
} range;

static dlw_status read_part(const dlw_scalar* scalar, int part, range* out, dlw_error* error) {
  static const char* const NAMES[PARTS] = {"start", "stop", "step"};
  DLW_TRY(dlw_scalar_require_real(scalar, error));
  if (scalar->kind == DLW_SCALAR_UINT && scalar->as.uinteger > INT64_MAX) {
    return DLW_FAIL(error, DLW_RANGE, "%s is %" PRIu64 ", which is past 2^63 - 1", NAMES[part],
                    scalar->as.uinteger);
  }
  if (scalar->kind != DLW_SCALAR_FLOAT) {
    out->integers[part] = scalar->as.integer;
    out->reals[part] = (double)scalar->as.integer;
    out->has_integer_scalar = true;
    return DLW_OK;
  }
  const double value = out->reals[part] = scalar->as.real;
  if (!isfinite(value))
    return DLW_FAIL(error, DLW_INVALID, "%s must be finite, not %s", NAMES[part],
                    dlw_real_name(value).text);
  out->is_whole &= trunc(value) == value && fabs(value) < 0x1p63;
  if (out->is_whole) out->integers[part] = (int64_t)value;
  return DLW_OK;
}

static dlw_status count_values(const range* values, int64_t* out, dlw_error* error) {
  const double* reals = values->reals;
  const int64_t* integers = values->integers;
  const bool rises = reals[STEP] > 0;
  const int low = rises ? START : STOP, high = rises ? STOP : START;
  if (reals[STEP] == 0 ||
      (values->is_whole ? integers[low] > integers[high] : reals[low] > reals[high])) {
    return DLW_FAIL(error, DLW_INVALID, "a step of %s does not lead from %s to %s",
                    dlw_real_name(reals[STEP]).text, dlw_real_name(reals[START]).text,
                    dlw_real_name(reals[STOP]).text);
  }
  uint64_t count = UINT64_MAX;
  if (values->is_whole) {
    const uint64_t distance = (uint64_t)integers[high] - (uint64_t)integers[low];
    const uint64_t step = rises ? (uint64_t)integers[STEP] : 0 - (uint64_t)integers[STEP];
    count = distance / step + (distance % step != 0);
  } else {
    const double steps = ceil((reals[STOP] - reals[START]) / reals[STEP]);
    if (steps < 0x1p63) count = (uint64_t)steps;
  }
  if (count > DLW_MAX_COUNT) {
    return DLW_FAIL(error, DLW_OVERFLOW, "there are too many steps of %s from %s to %s",
                    dlw_real_name(reals[STEP]).text, dlw_real_name(reals[START]).text,
                    dlw_real_name(reals[STOP]).text);
  }
  *out = (int64_t)count;
  return DLW_OK;
}

/// Unsigned, since the product may wrap, though the sum cannot.
static void fill_integers(uint64_t start, uint64_t step, const dlw_tiling* tiling) {
  uint64_t* out = tiling->data[0];
  uint64_t value = start + (uint64_t)tiling->first * step;
  for (size_t left = tiling->count; left > 0; left--, value += step) *out++ = value;
}

static void fill_reals(double start, double step, const dlw_tiling* tiling) {
  double* out = tiling->data[0];
  int64_t index = tiling->first;
  for (size_t left = tiling->count; left > 0; left--) *out++ = start + (double)index++ * step;
}

static void fill(const range* values, const dlw_tensor* result) {
  DLW_SCRATCH dlw_tile_room room;
  const dlw_tiled target = {result, values->is_whole ? DLW_INT64 : DLW_FLOAT64, room, true, false};
  dlw_tiling tiling;
  dlw_tiling_open(&target, 1, DLW_TILE_ELEMENTS, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling)) {
    if (values->is_whole) {
      fill_integers((uint64_t)values->integers[START], (uint64_t)values->integers[STEP], &tiling);
    } else {
      fill_reals(values->reals[START], values->reals[STEP], &tiling);
    }
  }
}

dlw_status dlw_math_arange(const dlw_scalar* start, const dlw_scalar* stop, const dlw_scalar* step,
                           const dlw_arange_options* options, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(stop);
  DLW_REQUIRE(out);
  const dlw_scalar* const parts[PARTS] = {start, stop, step};
  range values = {.reals[STEP] = 1, .integers[STEP] = 1, .is_whole = true};
  for (int part = 0; part < PARTS; part++) {
    if (parts[part] != NULL) DLW_TRY(read_part(parts[part], part, &values, error));
  }
  DLDataType dtype = values.has_integer_scalar ? DLW_INT64 : DLW_FLOAT32;
  if (options != NULL && !dlw_dtype_is_absent(options->dtype)) dtype = options->dtype;
  DLW_TRY(dlw_dtype_require_reals(dtype, error));
  int64_t count;
  DLW_TRY(count_values(&values, &count, error));
  DLW_TRY(dlw_tensor_empty(&count, NULL, 1, dtype, out, error));
  fill(&values, out);
  return DLW_OK;
}
