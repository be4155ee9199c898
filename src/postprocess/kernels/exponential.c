#include "exponential.h"

#include "vector.h"

/// e^x for x <= 0, within two units in the last place. It is 0 where it would be subnormal.
DLW_TEMPLATE dlw_floats exp_of_negative(dlw_floats x) {
  // e^x = 2^n * e^r. Adding this rounds n, and leaves it in the low bits as a float's exponent.
  const float rounder = 0x1.8p23F + 127;
  const dlw_floats biased = x * 0x1.715476p0F + rounder;
  const dlw_floats n = biased - rounder;
  const dlw_floats r = x - n * 0x1.63p-1F + n * 0x1.bd0106p-13F;  // ln 2, in two parts
  const dlw_floats series =
      1 + r * (1 + r * (0.5F + r * (0.16666505F +
                                    r * (0.041666465F + r * (0.008368916F + r * 0.0013933643F)))));
  typedef uint32_t words __attribute__((vector_size(16)));
  const dlw_floats power = (dlw_floats)((words)biased << 23);
  return (dlw_floats)((dlw_ints)(series * power) & ~(x < -87));
}

void dlw_sigmoid_run(float* values, size_t count) {
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats x = dlw_floats_load_before(values, i, count);
    const dlw_floats small = exp_of_negative((dlw_floats)((dlw_ints)x | INT32_MIN));
    const dlw_floats above = dlw_floats_choose(x < 0, small, dlw_floats_repeat(1));
    dlw_floats_store_before(values, i, count, above / (1 + small));
  }
}

enum { STRIP = 256, FOLDED_STRIP = 16 };

/// Up to STRIP columns of a matrix. It ends `count` floats after its start, maybe inside a row.
typedef struct strip {
  float* values;
  size_t count, width, pitch;
} strip;

/// Runs the statement that follows on each vector `i` of each `row`, which has `end` floats.
#define EACH_VECTOR(s)                                       \
  for (size_t done = 0; done < (s).count; done += (s).pitch) \
    for (size_t i = 0, end = DLW_MIN((s).width, (s).count - done); i < end; i += DLW_LANES)

/// With `is_line`, all columns make up one softmax.
static void softmax_strip(strip s, bool is_line) {
  DLW_SCRATCH float tops[STRIP], sums[STRIP], lost[STRIP];
  for (size_t i = 0; i < s.width; i += DLW_LANES) {
    dlw_floats_store(tops, i, dlw_floats_repeat(-INFINITY));
    dlw_floats_store(sums, i, dlw_floats_repeat(0));
    dlw_floats_store(lost, i, dlw_floats_repeat(0));
  }
  EACH_VECTOR(s) {
    const dlw_floats x = dlw_floats_load_before(s.values + done, i, end);
    dlw_floats_store(tops, i, dlw_floats_max(dlw_floats_load(tops, i), x));
  }
  if (is_line) {
    float top = -INFINITY;
    for (size_t i = 0; i < s.width; i++) top = DLW_MAX(top, tops[i]);
    for (size_t i = 0; i < s.width; i += DLW_LANES)
      dlw_floats_store(tops, i, dlw_floats_repeat(top));
  }
  EACH_VECTOR(s) {
    const dlw_floats x = dlw_floats_load_before(s.values + done, i, end);
    const dlw_floats power = exp_of_negative(x - dlw_floats_load(tops, i));
    dlw_floats_store_before(s.values + done, i, end, power);
    // Kahan's sum: a plain one would lose the many small terms of a long axis.
    const dlw_floats before = dlw_floats_load(sums, i);
    const dlw_floats term = power + dlw_floats_load(lost, i);
    dlw_floats_store(sums, i, before + term);
    dlw_floats_store(lost, i, term - (before + term - before));
  }
  if (is_line) {
    double sum = 0;
    for (size_t i = 0; i < s.width; i++) sum += sums[i];
    for (size_t i = 0; i < s.width; i += DLW_LANES) {
      dlw_floats_store(sums, i, dlw_floats_repeat((float)sum));
    }
  }
  EACH_VECTOR(s) {
    const dlw_floats power = dlw_floats_load_before(s.values + done, i, end);
    dlw_floats_store_before(s.values + done, i, end, power / dlw_floats_load(sums, i));
  }
}

void dlw_softmax_columns(float* values, size_t rows, size_t columns) {
  // One column lies in consecutive floats, and is folded into rows that fill the vectors.
  const bool is_line = columns == 1;
  const size_t pitch = is_line ? DLW_MIN(rows, FOLDED_STRIP) : columns;
  for (size_t x = 0; x < pitch; x += STRIP) {
    softmax_strip((strip){values + x, rows * columns - x, DLW_MIN(pitch - x, STRIP), pitch},
                  is_line);
  }
}
