// x^y is e^(y log x). The exponential multiplies the logarithm's error by up to 100, so both are
// worked out in doubles, though only to some ten digits.
#include "power.h"

#include "lanes.h"

enum { LOG_TERMS = 7, EXP_TERMS = 9, FRACTION_BITS = 52 };

/// Each step is a loop of its own over this many vectors of doubles, which then overlap in time.
enum { BATCH = 64 };

#define LN2 0.6931471805599453
/// Adding this rounds to an integer, which it leaves in the low bits as a double's exponent.
#define ROUNDER (0x1.8p52 + 1023)

/// Volatile, so that they are loaded before a loop: V8 builds a literal vector anew at each use.
static const volatile double LOG_SERIES[LOG_TERMS] = {2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7,
                                                      2.0 / 5,  2.0 / 3,  2};
static const volatile double EXP_SERIES[EXP_TERMS] = {
    1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1};

DLW_TEMPLATE dlw_doubles constant(double value) {
  const volatile double hidden = value;
  const double lane = hidden;
  return (dlw_doubles){lane, lane};
}

DLW_TEMPLATE dlw_doubles polynomial(dlw_doubles x, const dlw_doubles* terms, int count) {
  dlw_doubles sum = terms[0];
  DLW_UNROLL
  for (int i = 1; i < count; i++) sum = sum * x + terms[i];
  return sum;
}

/// With |x| = m * 2^n and m near 1, its log is n ln 2 plus the series of 2 atanh((m - 1) / (m +
/// 1)).
static void logs_of_magnitudes(const float* in, dlw_doubles* out, size_t count) {
  dlw_doubles terms[LOG_TERMS];
  DLW_UNROLL
  for (int i = 0; i < LOG_TERMS; i++) terms[i] = constant(LOG_SERIES[i]);
  const dlw_doubles one = constant(1), ln2 = constant(LN2), rounder = constant(0x1.8p52);
  const dlw_longs root_of_half = (dlw_longs)constant(0.7071067811865476);
  for (size_t i = 0; i < count; i++) {
    const dlw_doubles x = dlw_doubles_widen(in + 2 * i);
    const dlw_longs bits = (dlw_longs)DLW_DOUBLES_MAP(abs, fabs, x);
    const dlw_longs exponent = (bits - root_of_half) >> FRACTION_BITS;
    const dlw_doubles m = (dlw_doubles)((dlw_ulongs)bits - ((dlw_ulongs)exponent << FRACTION_BITS));
    const dlw_doubles n = (dlw_doubles)(exponent + (dlw_longs)rounder) - rounder;
    const dlw_doubles s = (m - one) / (m + one);
    out[i] = n * ln2 + s * polynomial(s * s, terms, LOG_TERMS);
  }
}

/// Replaces each of `logs` by e to the power of its product with a factor.
static void exps_of_products(dlw_doubles* logs, const float* factors, size_t count) {
  dlw_doubles terms[EXP_TERMS];
  DLW_UNROLL
  for (int i = 0; i < EXP_TERMS; i++) terms[i] = constant(EXP_SERIES[i]);
  const dlw_doubles ln2 = constant(LN2), log2_e = constant(1 / LN2), rounder = constant(ROUNDER);
  // Past these, a float32 is 0 or infinite anyway.
  const dlw_doubles lowest = constant(-110), highest = constant(110);
  for (size_t i = 0; i < count; i++) {
    dlw_doubles x = logs[i] * dlw_doubles_widen(factors + 2 * i);
    x = DLW_CHOOSE(x < lowest, lowest, x);
    x = DLW_CHOOSE(x > highest, highest, x);
    const dlw_doubles biased = x * log2_e + rounder;
    logs[i] = polynomial(x - (biased - rounder) * ln2, terms, EXP_TERMS) *
              (dlw_doubles)((dlw_ulongs)biased << FRACTION_BITS);
  }
}

/// x^y from |x|^y. Zeros, infinities, NaNs and roots of negative numbers are left to libm.
DLW_TEMPLATE dlw_floats finish_power(dlw_floats x, dlw_floats y, dlw_floats magnitude) {
  const dlw_floats half = y * 0.5F;
  const dlw_ints is_whole = DLW_FLOATS_MAP(floor, floorf, y) == y;
  const dlw_ints is_odd = DLW_FLOATS_MAP(floor, floorf, half) != half;
  const dlw_ints is_usual = ((x > 0) | ((x < 0) & is_whole)) & (x * 0 + y * 0 == 0);
  dlw_floats power = DLW_CHOOSE((x < 0) & is_odd, -magnitude, magnitude);
  for (uint32_t left = dlw_ints_bits(~is_usual); left != 0; left &= left - 1) {
    const int lane = __builtin_ctz(left);
    power[lane] = (float)pow((double)x[lane], (double)y[lane]);
  }
  return power;
}

void dlw_power_run(const float* bases, const float* exponents, float* out, size_t count) {
  for (size_t first = 0; first < count; first += BATCH / 2) {
    const size_t length = DLW_MIN(count - first, BATCH / 2);
    dlw_doubles powers[BATCH];
    logs_of_magnitudes(bases + first * DLW_LANES, powers, 2 * length);
    exps_of_products(powers, exponents + first * DLW_LANES, 2 * length);
    for (size_t i = 0; i < length; i++) {
      const size_t at = (first + i) * DLW_LANES;
      const dlw_floats magnitude = dlw_doubles_narrow(powers[2 * i], powers[2 * i + 1]);
      dlw_floats_store(
          out, at,
          finish_power(dlw_floats_load(bases, at), dlw_floats_load(exponents, at), magnitude));
    }
  }
}
