#include "exponential.h"

#include "kernels/vector.h"

enum { LOG2_E, ROUNDER, LN2_HIGH, LN2_LOW, LEAST, TERMS };
enum { ONE = TERMS + 5, CONSTANTS };

/// Volatile, so that they are loaded before a loop: V8 builds a literal vector anew at each use.
static const volatile float CONSTANT_VALUES[CONSTANTS] = {
    [LOG2_E] = 1.44269504F,
    // Adding this rounds to an integer, which it leaves in the low bits as a float's exponent.
    [ROUNDER] = 0x1.8p23F + 127,
    [LN2_HIGH] = 0x1.63p-1F,  // short, so that its multiples are exact
    [LN2_LOW] = (float)(0.6931471805599453 - 0x1.63p-1),
    [LEAST] = -87,  // e^x is subnormal a little below this
    [TERMS] = 1.0F / 720,
    1.0F / 120,
    1.0F / 24,
    1.0F / 6,
    1.0F / 2,
    1,
};

DLW_TEMPLATE void load_constants(dlw_floats out[CONSTANTS]) {
  DLW_UNROLL
  for (int i = 0; i < CONSTANTS; i++) out[i] = dlw_floats_repeat(CONSTANT_VALUES[i]);
}

/// e^x for x <= 0, as 2^n times the Taylor series of what is left. The relative error is below
/// 3e-7.
DLW_TEMPLATE dlw_floats exp_of_negative(dlw_floats x, const dlw_floats c[CONSTANTS]) {
  typedef uint32_t words __attribute__((vector_size(16)));
  const dlw_floats biased = x * c[LOG2_E] + c[ROUNDER];
  const dlw_floats n = biased - c[ROUNDER];
  const dlw_floats rest = x - n * c[LN2_HIGH] - n * c[LN2_LOW];
  dlw_floats series = c[TERMS];
  DLW_UNROLL
  for (int i = TERMS + 1; i <= ONE; i++) series = series * rest + c[i];
  const dlw_floats power = (series * rest + c[ONE]) * (dlw_floats)((words)biased << 23);
  return (dlw_floats)((dlw_ints)power & ~(x < c[LEAST]));
}

/// Loads up to 4 floats. The other lanes are -infinity.
DLW_TEMPLATE dlw_floats load_some(const float* in, size_t count) {
  if (__builtin_expect(count >= DLW_LANES, true)) return dlw_floats_load(in, 0);
  return (dlw_floats){in[0], count > 1 ? in[1] : -INFINITY, count > 2 ? in[2] : -INFINITY,
                      -INFINITY};
}

DLW_TEMPLATE void store_some(float* out, size_t count, dlw_floats lanes) {
  if (__builtin_expect(count >= DLW_LANES, true)) {
    dlw_floats_store(out, 0, lanes);
    return;
  }
  out[0] = lanes[0];
  if (count > 1) out[1] = lanes[1];
  if (count > 2) out[2] = lanes[2];
}

void dlw_sigmoid_run(float* values, size_t count) {
  dlw_floats c[CONSTANTS];
  load_constants(c);
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats x = load_some(values + i, count - i);
    const dlw_floats small = exp_of_negative(dlw_floats_min(x, -x), c);
    store_some(values + i, count - i, dlw_floats_choose(x < -x, small, c[ONE]) / (c[ONE] + small));
  }
}

/// Columns go in strips of this many vectors, so that each line of the cache is used whole.
enum { STRIP = 32, STRIP_FLOATS = STRIP * DLW_LANES };

/// Rows that start `pitch` apart and have `width` floats, cut off `count` floats after `values`.
typedef struct strip {
  float* values;
  size_t count, pitch, width;
} strip;

/// Runs the statement that follows on each vector: number `v` of its row, which has `used` floats
/// from `values[at]` on.
#define EACH_VECTOR(s)                                                       \
  for (size_t row = 0; row < (s).count; row += (s).pitch)                    \
    for (size_t v = 0, at = row, used = DLW_MIN((s).width, (s).count - row); \
         v * DLW_LANES < (s).width; v++, at += DLW_LANES, used -= DLW_LANES)

/// With `is_line`, the strip is one vector wide and all of it is one softmax. Else each column is.
DLW_TEMPLATE void softmax_strip(strip s, bool is_line, const dlw_floats c[CONSTANTS]) {
  dlw_floats tops[STRIP], sums[STRIP], lost[STRIP];
  for (size_t v = 0; v * DLW_LANES < s.width; v++) {
    tops[v] = dlw_floats_repeat(-INFINITY);
    sums[v] = lost[v] = dlw_floats_repeat(0);
  }
  EACH_VECTOR(s) tops[v] = dlw_floats_max(tops[v], load_some(s.values + at, used));
  if (is_line) tops[0] = dlw_floats_max_of_lanes(tops[0]);
  EACH_VECTOR(s) {
    const dlw_floats power = exp_of_negative(load_some(s.values + at, used) - tops[v], c);
    store_some(s.values + at, used, power);
    // Kahan's sum: a plain one would lose the many small terms of a long axis.
    const dlw_floats before = sums[v];
    const dlw_floats term = power + lost[v];
    sums[v] = before + term;
    lost[v] = term - (sums[v] - before);
  }
  if (is_line) sums[0] = dlw_floats_repeat(sums[0][0] + sums[0][1] + (sums[0][2] + sums[0][3]));
  EACH_VECTOR(s) store_some(s.values + at, used, load_some(s.values + at, used) / sums[v]);
}

void dlw_softmax_columns(float* values, size_t rows, size_t columns) {
  dlw_floats c[CONSTANTS];
  load_constants(c);
  if (columns == 1) {
    softmax_strip((strip){values, rows, DLW_LANES, DLW_LANES}, true, c);
    return;
  }
  for (size_t x = 0; x < columns; x += STRIP_FLOATS) {
    const size_t width = DLW_MIN(columns - x, STRIP_FLOATS);
    softmax_strip((strip){values + x, rows * columns - x, columns, width}, false, c);
  }
}
