#include "levels.h"

#include "kernels/vector.h"

float dlw_levels_peak(const float* values, size_t count) {
  dlw_floats early = dlw_floats_repeat(-INFINITY);
  dlw_floats late = early;
  size_t i = 0;
  for (; i + 2 * (size_t)DLW_LANES <= count; i += 2 * (size_t)DLW_LANES) {
    early = dlw_floats_max(early, dlw_floats_load(values, i));
    late = dlw_floats_max(late, dlw_floats_load(values, i + DLW_LANES));
  }
  float peak = dlw_floats_max_of_lanes(dlw_floats_max(early, late))[0];
  for (; i < count; i++) peak = DLW_MAX(values[i], peak);
  return peak;
}

void dlw_levels_rescale(float* values, size_t count, float least, float mean, float scale) {
  const dlw_floats floor = dlw_floats_repeat(least);
  size_t i = 0;
  for (; i + DLW_LANES <= count; i += DLW_LANES) {
    dlw_floats_store(values, i, (dlw_floats_max(dlw_floats_load(values, i), floor) - mean) * scale);
  }
  for (; i < count; i++) values[i] = (DLW_MAX(least, values[i]) - mean) * scale;
}

void dlw_columns_sum(const float* values, size_t count, const double* means, bool squares,
                     double* sums, size_t width) {
  for (size_t start = 0; start < count; start += width) {
    const size_t length = DLW_MIN(width, count - start);
    for (size_t i = 0; i < length; i++) {
      const double difference = values[start + i] - means[i];
      sums[i] += squares ? difference * difference : difference;
    }
  }
}

void dlw_columns_rescale(float* values, size_t count, const float* means, const float* scales,
                         size_t width) {
  for (size_t start = 0; start < count; start += width) {
    const size_t length = DLW_MIN(width, count - start);
    float* row = values + start;
    size_t i = 0;
    for (; i + DLW_LANES <= length; i += DLW_LANES) {
      const dlw_floats centered = dlw_floats_load(row, i) - dlw_floats_load(means, i);
      dlw_floats_store(row, i, centered * dlw_floats_load(scales, i));
    }
    for (; i < length; i++) row[i] = (row[i] - means[i]) * scales[i];
  }
}

void dlw_levels_preemphasize(float* samples, size_t count, float factor) {
  // Backwards, so that each step still finds the sample before as it was.
  for (; count > DLW_LANES; count -= DLW_LANES) {
    const size_t i = count - DLW_LANES;
    dlw_floats_store(samples, i,
                     dlw_floats_load(samples, i) - dlw_floats_load(samples, i - 1) * factor);
  }
  for (; count > 1; count--) samples[count - 1] -= samples[count - 2] * factor;
}
