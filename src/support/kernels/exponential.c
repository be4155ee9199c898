#include "exponential.h"

#include <float.h>

void dlw_exp_run(const float* in, float* out, size_t count) {
  const dlw_exp_constants c = dlw_exp_constants_load();
  // Past these, the result is 0 or infinite anyway.
  const dlw_floats lowest = dlw_floats_constant(-105);
  const dlw_floats highest = dlw_floats_constant(89);
  const dlw_floats half = dlw_floats_constant(0.5F);
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats x =
        dlw_floats_min(dlw_floats_max(dlw_floats_load_some(in + i, count - i), lowest), highest);
    const dlw_floats n = x * c.log2_e + c.rounder - c.rounder;
    // 2^n comes as two factors, since at either end it is not a normal float itself.
    const dlw_floats first = n * half + c.rounder;
    const dlw_floats second = n - (first - c.rounder) + c.rounder;
    const dlw_floats power = (dlw_exp_series(x, n, &c) + c.one) * dlw_exp_scale(first);
    dlw_floats_store_some(out + i, count - i, power * dlw_exp_scale(second));
  }
}

/// With x = m * 2^n and m near 1, log x is n ln 2 plus the series of 2 atanh((m - 1) / (m + 1)).
void dlw_log_run(const float* in, float* out, size_t count) {
  enum { TERMS = 4, FRACTION_BITS = 23 };
  const dlw_exp_constants c = dlw_exp_constants_load();
  const dlw_floats terms[TERMS] = {dlw_floats_constant(2.0F / 9), dlw_floats_constant(2.0F / 7),
                                   dlw_floats_constant(2.0F / 5), dlw_floats_constant(2.0F / 3)};
  const dlw_ints root_of_half = (dlw_ints)dlw_floats_constant(0.70710678F);
  const dlw_floats least_normal = dlw_floats_constant(FLT_MIN);
  const dlw_floats infinity = dlw_floats_constant(INFINITY);
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats x = dlw_floats_load_some(in + i, count - i);
    const dlw_ints is_normal = (x >= least_normal) & (x < infinity);
    const bool are_all_normal = dlw_ints_bits(is_normal) == 0xf;
    dlw_ints bits = (dlw_ints)x;
    dlw_ints lift = {0};
    if (!are_all_normal) {
      bits = (dlw_ints)dlw_floats_choose(is_normal, x, x * 0x1p23F) & INT32_MAX;
      lift = ~is_normal & FRACTION_BITS;
    }
    const dlw_ints exponent = (bits - root_of_half) >> FRACTION_BITS;
    const dlw_floats m = (dlw_floats)(bits - exponent * (1 << FRACTION_BITS));
    const dlw_floats n = __builtin_convertvector(exponent - lift, dlw_floats);
    const dlw_floats s = (m - c.one) / (m + c.one);
    const dlw_floats square = s * s;
    dlw_floats series = terms[0];
    DLW_UNROLL
    for (int j = 1; j < TERMS; j++) series = series * square + terms[j];
    dlw_floats result = n * c.ln2_high + (s + s + (series * square * s + n * c.ln2_low));
    if (!are_all_normal) {
      result = dlw_floats_choose(x < infinity, result, x);
      result = dlw_floats_choose(x == 0, -infinity, result);
      result = dlw_floats_choose(x < 0, dlw_floats_repeat(NAN), result);
    }
    dlw_floats_store_some(out + i, count - i, result);
  }
}
