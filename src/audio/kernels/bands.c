#include "bands.h"

#include "support/kernels/exponential.h"

DLW_TEMPLATE dlw_floats root_of(dlw_floats values) {
#if DLW_SIMD
  return (dlw_floats)wasm_f32x4_sqrt((v128_t)values);
#else
  return (dlw_floats){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
#endif
}

void dlw_powers_raise(dlw_lanes* powers, float exponent, size_t count) {
  if (exponent == 2) return;
  if (exponent == 1) {
    for (size_t i = 0; i < count; i++) powers[i] = root_of(powers[i]);
    return;
  }
  dlw_bands_take_log(powers, 0, 0, exponent / 2, count);
  dlw_exp_run((float*)powers, (float*)powers, count * DLW_LANES);
}

void dlw_filter_bank_apply(const dlw_filter_bank* bank, const dlw_lanes* bins, dlw_lanes* out) {
  const float* weight = bank->weights;
  const dlw_band_run* end = bank->runs + bank->count;
  for (const dlw_band_run* run = bank->runs; run < end; run++) {
    const dlw_lanes* bin = bins + run->first;
    dlw_floats sum = {0};
    for (const float* last = weight + run->count; weight < last; weight++) sum += *bin++ * *weight;
    *out++ = sum;
  }
}

void dlw_bands_take_log(dlw_lanes* bands, float floor, float guard, float scale, size_t count) {
  const dlw_floats least = dlw_floats_repeat(floor);
  for (size_t i = 0; i < count; i++) bands[i] = dlw_floats_max(bands[i], least) + guard;
  dlw_log_run((float*)bands, (float*)bands, count * DLW_LANES);
  for (size_t i = 0; scale != 1 && i < count; i++) bands[i] *= scale;
}
