// exp and log of float32 values, four at a time. Their relative error is below 3e-7.
#ifndef DLW_SRC_SUPPORT_KERNELS_EXPONENTIAL_H_
#define DLW_SRC_SUPPORT_KERNELS_EXPONENTIAL_H_

#include "kernels/vector.h"

/// These two take any values, as expf() and logf() do. `out` may be `in`.
void dlw_exp_run(const float* in, float* out, size_t count);
void dlw_log_run(const float* in, float* out, size_t count);

// The rest is for kernels that fuse exp with other work.

enum { DLW_EXP_TERMS = 6 };

/// Load these before a loop: V8 builds a literal vector anew at each use.
typedef struct dlw_exp_constants {
  dlw_floats log2_e, rounder, ln2_high, ln2_low, least, one;
  dlw_floats terms[DLW_EXP_TERMS];
} dlw_exp_constants;

/// `value` in every lane, in a way that the compiler cannot turn back into a literal.
DLW_TEMPLATE dlw_floats dlw_floats_constant(float value) {
  const volatile float hidden = value;
  return dlw_floats_repeat(hidden);
}

DLW_TEMPLATE dlw_exp_constants dlw_exp_constants_load(void) {
  const dlw_floats one = dlw_floats_constant(1);
  return (dlw_exp_constants){
      .log2_e = dlw_floats_constant(1.44269504F),
      // Adding this rounds to an integer, which it leaves in the low bits as a float's exponent.
      .rounder = dlw_floats_constant(0x1.8p23F + 127),
      .ln2_high = dlw_floats_constant(0x1.63p-1F),  // short, so that its multiples are exact
      .ln2_low = dlw_floats_constant((float)(0.6931471805599453 - 0x1.63p-1)),
      .least = dlw_floats_constant(-87),  // e^x is subnormal a little below this
      .one = one,
      .terms = {dlw_floats_constant(1.0F / 720), dlw_floats_constant(1.0F / 120),
                dlw_floats_constant(1.0F / 24), dlw_floats_constant(1.0F / 6),
                dlw_floats_constant(1.0F / 2), one},
  };
}

/// e^x / 2^n - 1 by Taylor's series, for the integer `n` that is nearest to x / ln 2.
DLW_TEMPLATE dlw_floats dlw_exp_series(dlw_floats x, dlw_floats n, const dlw_exp_constants* c) {
  const dlw_floats rest = x - n * c->ln2_high - n * c->ln2_low;
  dlw_floats series = c->terms[0];
  DLW_UNROLL
  for (int i = 1; i < DLW_EXP_TERMS; i++) series = series * rest + c->terms[i];
  return series * rest;
}

/// 2^n, from `n` plus the rounder.
DLW_TEMPLATE dlw_floats dlw_exp_scale(dlw_floats biased) {
  typedef uint32_t words __attribute__((vector_size(16)));
  return (dlw_floats)((words)biased << 23);
}

/// e^x for x <= 0. Below e^-87 it is 0.
DLW_TEMPLATE dlw_floats dlw_exp_of_negative(dlw_floats x, const dlw_exp_constants* c) {
  const dlw_floats biased = x * c->log2_e + c->rounder;
  const dlw_floats power =
      (dlw_exp_series(x, biased - c->rounder, c) + c->one) * dlw_exp_scale(biased);
  return (dlw_floats)((dlw_ints)power & ~(x < c->least));
}

/// Loads `count` floats, but at most 4. The other lanes are -infinity.
DLW_TEMPLATE dlw_floats dlw_floats_load_some(const float* in, size_t count) {
  if (__builtin_expect(count >= DLW_LANES, true)) return dlw_floats_load(in, 0);
  return (dlw_floats){in[0], count > 1 ? in[1] : -INFINITY, count > 2 ? in[2] : -INFINITY,
                      -INFINITY};
}

DLW_TEMPLATE void dlw_floats_store_some(float* out, size_t count, dlw_floats lanes) {
  if (__builtin_expect(count >= DLW_LANES, true)) {
    dlw_floats_store(out, 0, lanes);
    return;
  }
  out[0] = lanes[0];
  if (count > 1) out[1] = lanes[1];
  if (count > 2) out[2] = lanes[2];
}

#endif  // DLW_SRC_SUPPORT_KERNELS_EXPONENTIAL_H_
