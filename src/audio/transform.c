#include "transform.h"

#include "samples.h"
#include "sine.h"

static bool is_smooth(size_t size) {
  while (dlw_fft_radix_of(size) != 0) size /= dlw_fft_radix_of(size);
  return size == 1;
}

/// e^(-2 pi i turn / turns)
static dlw_complex root_of(uint64_t turn, uint64_t turns) {
  const double half_turns = -2 * (double)(turn % turns) / (double)turns;
  return (dlw_complex){(float)dlw_cos_pi(half_turns), (float)dlw_sin_pi(half_turns)};
}

static dlw_complex_lanes* other_than(const dlw_transform* transform,
                                     const dlw_complex_lanes* buffer) {
  return buffer == transform->data ? transform->spare : transform->data;
}

static dlw_complex_lanes* run_passes(const dlw_transform* transform, dlw_complex_lanes* in) {
  return dlw_fft_passes(transform->padded, transform->roots, in, other_than(transform, in));
}

static void prepare_chirp(const dlw_transform* transform) {
  const size_t padded = transform->padded;
  dlw_complex_lanes* filter = memset(transform->data, 0, padded * sizeof *filter);
  for (size_t k = 0; k < transform->points; k++) {
    const dlw_complex chirp = root_of((uint64_t)k * k, 2 * (uint64_t)transform->points);
    transform->chirp[k] = chirp;
    filter[k].re[0] = chirp.re;
    filter[k].im[0] = -chirp.im;
    filter[(padded - k) % padded] = filter[k];
  }
  filter = run_passes(transform, filter);
  for (size_t k = 0; k < padded; k++) {
    transform->chirp_spectrum[k] =
        (dlw_complex){filter[k].re[0] / (float)padded, filter[k].im[0] / (float)padded};
  }
}

dlw_transform dlw_transform_create(size_t size, dlw_scratch* scratch) {
  const size_t points = size % 2 == 0 ? size / 2 : size;
  size_t padded = is_smooth(points) ? points : 2 * points - 1;
  while (!is_smooth(padded)) padded++;
  const int64_t room = (int64_t)padded + 1;
  dlw_transform transform = {.size = size, .points = points, .padded = padded};
  transform.data = dlw_scratch_take(scratch, room, sizeof(dlw_complex_lanes));
  transform.spare = dlw_scratch_take(scratch, room, sizeof(dlw_complex_lanes));
  transform.roots = dlw_scratch_take(scratch, room, sizeof(dlw_complex));
  transform.split_roots = dlw_scratch_take(scratch, room, sizeof(dlw_complex));
  if (padded > points) {
    transform.chirp = dlw_scratch_take(scratch, room, sizeof(dlw_complex));
    transform.chirp_spectrum = dlw_scratch_take(scratch, room, sizeof(dlw_complex));
  }
  if (scratch->status != DLW_OK) return transform;
  for (size_t k = 0; k < padded; k++) transform.roots[k] = root_of(k, padded);
  for (size_t k = 0; k <= size / 4; k++) transform.split_roots[k] = root_of(k, size);
  if (padded > points) prepare_chirp(&transform);
  return transform;
}

static void conjugate_all(dlw_complex_lanes* values, size_t count) {
  for (size_t i = 0; i < count; i++) values[i].im = -values[i].im;
}

/// The complex transform of `points` values. Bluestein's method makes it a convolution with a
/// chirp, whose inverse transform is a forward one between two conjugations.
static dlw_complex_lanes* transform_points(const dlw_transform* transform,
                                           dlw_complex_lanes* values) {
  const size_t points = transform->points;
  if (transform->padded == points) return run_passes(transform, values);
  dlw_fft_multiply(values, transform->chirp, false, values, points);
  memset(values + points, 0, (transform->padded - points) * sizeof *values);
  values = run_passes(transform, values);
  dlw_fft_multiply(values, transform->chirp_spectrum, true, values, transform->padded);
  values = run_passes(transform, values);
  conjugate_all(values, points);
  dlw_fft_multiply(values, transform->chirp, false, values, points);
  return values;
}

/// An odd size has no pairs, so each value gets an imaginary part of 0.
static dlw_complex_lanes* forward_odd(const dlw_transform* transform) {
  const dlw_lanes* frames = dlw_transform_frames(transform);
  for (size_t i = 0; i < transform->size; i++) {
    transform->spare[i] = (dlw_complex_lanes){.re = frames[i]};
  }
  return transform_points(transform, transform->spare);
}

const dlw_complex_lanes* dlw_transform_forward(const dlw_transform* transform) {
  if (transform->size % 2 != 0) return forward_odd(transform);
  const dlw_complex_lanes* pairs = transform_points(transform, transform->data);
  dlw_complex_lanes* bins = other_than(transform, pairs);
  dlw_fft_split(pairs, transform->split_roots, transform->points, bins);
  return bins;
}

dlw_lanes* dlw_transform_powers(const dlw_transform* transform) {
  const bool is_odd = transform->size % 2 != 0;
  const dlw_complex_lanes* values =
      is_odd ? forward_odd(transform) : transform_points(transform, transform->data);
  dlw_lanes* powers = (dlw_lanes*)other_than(transform, values);
  if (!is_odd) dlw_fft_split_powers(values, transform->split_roots, transform->points, powers);
  for (size_t k = 0; is_odd && k <= transform->size / 2; k++) {
    powers[k] = values[k].re * values[k].re + values[k].im * values[k].im;
  }
  return powers;
}

const dlw_lanes* dlw_transform_inverse(const dlw_transform* transform) {
  const size_t size = transform->size;
  dlw_complex_lanes* bins = transform->data;
  if (size % 2 == 0) {
    dlw_fft_join(bins, transform->split_roots, transform->points, transform->spare);
    dlw_complex_lanes* pairs = transform_points(transform, transform->spare);
    conjugate_all(pairs, transform->points);
    return (const dlw_lanes*)pairs;
  }
  // The upper half mirrors the lower. This builds the conjugate of the whole.
  for (size_t k = 1; k <= size / 2; k++) bins[size - k] = bins[k];
  conjugate_all(bins, size / 2 + 1);
  bins[0].im = dlw_floats_repeat(0);
  const dlw_complex_lanes* values = transform_points(transform, bins);
  dlw_lanes* frames = (dlw_lanes*)other_than(transform, values);
  for (size_t i = 0; i < size; i++) frames[i] = values[i].re;
  return frames;
}
