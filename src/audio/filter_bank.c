#include "filter_bank.h"

#include "samples.h"

enum { MAX_BANDS = 65536 };

// Slaney's scale is linear up to its knee, and logarithmic from there.
static const double KNEE_HERTZ = 1000;
static const double KNEE_MELS = 15;
static const double MELS_PER_LOG = 27 / 1.8562979903656263;  // 27 mels for a factor of 6.4

/// HTK's scale is Kaldi's times a constant, which makes no difference to even spacing.
static double to_mels(dlw_band_scale scale, double hertz) {
  if (scale != DLW_SCALE_SLANEY) return 1127 * log(1 + hertz / 700);
  if (hertz < KNEE_HERTZ) return hertz * KNEE_MELS / KNEE_HERTZ;
  return KNEE_MELS + log(hertz / KNEE_HERTZ) * MELS_PER_LOG;
}

/// expm1() needs none of exp()'s tables.
static double to_hertz(dlw_band_scale scale, double mels) {
  if (scale != DLW_SCALE_SLANEY) return 700 * expm1(mels / 1127);
  if (mels < KNEE_MELS) return mels * KNEE_HERTZ / KNEE_MELS;
  return KNEE_HERTZ * (1 + expm1((mels - KNEE_MELS) / MELS_PER_LOG));
}

dlw_status dlw_filters_validate(const dlw_filters* filters, dlw_error* error) {
  const double low = filters->low_hertz;
  const double high = filters->high_hertz;
  DLW_TRY(dlw_count_require("nMels", filters->count, 1, MAX_BANDS, error));
  DLW_TRY(dlw_real_require("fMax", high, high >= 0 && high <= DLW_MAX_SAMPLE_RATE,
                           "a frequency in hertz", error));
  return dlw_real_require("fMin", low, low >= 0 && low < high, "at least 0, and below fMax", error);
}

// Corners and bins lie on the axis along which the triangles are straight. torchaudio places
// Kaldi's in float32, which shows where a filter has just a sliver of one bin, so these round as it
// does.

static double corner_at(const dlw_filters* filters, int64_t index) {
  const double low = to_mels(filters->scale, filters->low_hertz);
  const double step =
      (to_mels(filters->scale, filters->high_hertz) - low) / (double)(filters->count + 1);
  if (filters->scale == DLW_SCALE_KALDI) return (float)low + (float)index * (float)step;
  return to_hertz(filters->scale, low + (double)index * step);
}

static double bin_at(const dlw_filters* filters, size_t bin) {
  if (filters->scale != DLW_SCALE_KALDI) return filters->bin_hertz * (double)bin;
  const float hertz = (float)filters->bin_hertz * (float)bin;
  return 1127 * (float)log((double)(1 + hertz / 700));
}

dlw_filter_bank dlw_filter_bank_create(const dlw_filters* filters, size_t bins,
                                       dlw_scratch* scratch) {
  dlw_filter_bank bank = {.count = (size_t)filters->count};
  bank.runs = dlw_scratch_take(scratch, filters->count, sizeof *bank.runs);
  // A bin lies under two triangles at most.
  bank.weights = dlw_scratch_take(scratch, 2 * (int64_t)bins, sizeof(float));
  if (scratch->status != DLW_OK) return bank;
  float* weight = bank.weights;
  size_t first = 0;
  double middle = corner_at(filters, 0);
  double right = DLW_MAX(middle, corner_at(filters, 1));
  for (size_t band = 0; band < bank.count; band++) {
    const double left = middle;
    const double next = corner_at(filters, (int64_t)band + 2);
    middle = right;
    right = DLW_MAX(middle, next);  // rounding must not undo the corners' order
    const double height = filters->has_equal_areas ? 2 / (right - left) : 1;
    while (first < bins && bin_at(filters, first) <= left) first++;
    size_t bin = first;
    for (; bin < bins; bin++) {
      const double at = bin_at(filters, bin);
      if (at >= right) break;
      const double part =
          at < middle ? (at - left) / (middle - left) : (right - at) / (right - middle);
      *weight++ = (float)(height * part);
    }
    bank.runs[band] = (dlw_band_run){(uint32_t)first, (uint32_t)(bin - first)};
  }
  return bank;
}
