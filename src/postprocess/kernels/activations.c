#include "activations.h"

#include "support/kernels/exponential.h"

void dlw_sigmoid_run(float* values, size_t count) {
  const dlw_exp_constants c = dlw_exp_constants_load();
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats x = dlw_floats_load_some(values + i, count - i);
    const dlw_floats small = dlw_exp_of_negative(dlw_floats_min(x, -x), &c);
    dlw_floats_store_some(values + i, count - i,
                          dlw_floats_choose(x < -x, small, c.one) / (c.one + small));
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
DLW_TEMPLATE void softmax_strip(strip s, bool is_line, bool is_log, const dlw_exp_constants* c) {
  dlw_floats tops[STRIP], sums[STRIP], lost[STRIP];
  for (size_t v = 0; v * DLW_LANES < s.width; v++) {
    tops[v] = dlw_floats_repeat(-INFINITY);
    sums[v] = lost[v] = dlw_floats_repeat(0);
  }
  EACH_VECTOR(s) tops[v] = dlw_floats_max(tops[v], dlw_floats_load_some(s.values + at, used));
  if (is_line) tops[0] = dlw_floats_max_of_lanes(tops[0]);
  EACH_VECTOR(s) {
    const dlw_floats power =
        dlw_exp_of_negative(dlw_floats_load_some(s.values + at, used) - tops[v], c);
    if (!is_log) dlw_floats_store_some(s.values + at, used, power);
    // Kahan's sum: a plain one would lose the many small terms of a long axis.
    const dlw_floats before = sums[v];
    const dlw_floats term = power + lost[v];
    sums[v] = before + term;
    lost[v] = term - (sums[v] - before);
  }
  if (is_line) sums[0] = dlw_floats_repeat(sums[0][0] + sums[0][1] + (sums[0][2] + sums[0][3]));
  if (is_log) dlw_log_run((float*)sums, (float*)sums, s.width);
  EACH_VECTOR(s) {
    const dlw_floats held = dlw_floats_load_some(s.values + at, used);
    dlw_floats_store_some(s.values + at, used, is_log ? held - tops[v] - sums[v] : held / sums[v]);
  }
}

void dlw_softmax_columns(float* values, size_t rows, size_t columns, bool is_log) {
  const dlw_exp_constants c = dlw_exp_constants_load();
  if (columns == 1) {
    softmax_strip((strip){values, rows, DLW_LANES, DLW_LANES}, true, is_log, &c);
    return;
  }
  for (size_t x = 0; x < columns; x += STRIP_FLOATS) {
    const size_t width = DLW_MIN(columns - x, STRIP_FLOATS);
    softmax_strip((strip){values + x, rows * columns - x, columns, width}, false, is_log, &c);
  }
}
