#include "sampling.h"

#include "support/kernels/exponential.h"

void dlw_logits_scale(float* logits, size_t count, float shift, float temperature) {
  const dlw_floats shifts = dlw_floats_repeat(shift), divisors = dlw_floats_repeat(temperature);
  for (size_t i = 0; i < count; i += DLW_LANES) {
    const dlw_floats some = dlw_floats_load_some(logits + i, count - i);
    dlw_floats_store_some(logits + i, count - i, (some - shifts) / divisors);
  }
}

size_t dlw_logits_keep(float* logits, size_t count, float bar, int32_t* indices) {
  const dlw_floats bars = dlw_floats_repeat(bar);
  size_t kept = 0;
  for (size_t i = 0; i < count; i += DLW_LANES) {
    if (dlw_ints_bits(dlw_floats_load_some(logits + i, count - i) >= bars) == 0) continue;
    for (size_t at = i; at < DLW_MIN(i + DLW_LANES, count); at++) {
      if (logits[at] < bar) continue;
      logits[kept] = logits[at];
      indices[kept++] = (int32_t)at;
    }
  }
  return kept;
}

/// Sets to 0 each probability whose key is less than `bar`.
static void drop_by_key(const dlw_token_pool* pool, const float* keys, float bar) {
  const dlw_token_pool all = *pool;
  const dlw_floats bars = dlw_floats_repeat(bar);
  for (size_t i = 0; i < all.count; i += DLW_LANES) {
    const dlw_ints stays = dlw_floats_load_some(keys + i, all.count - i) >= bars;
    const dlw_ints some = (dlw_ints)dlw_floats_load_some(all.probabilities + i, all.count - i);
    dlw_floats_store_some(all.probabilities + i, all.count - i, (dlw_floats)(some & stays));
  }
}

void dlw_pool_drop_below(const dlw_token_pool* pool, float bar) {
  drop_by_key(pool, pool->probabilities, bar);
}

// The end of the tail is found as a radix sort would find it, a digit of the logits at a time, but
// only the tokens that share its digits go on to the next.
enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

/// Digits of an integer that sorts as the logit does. Adding 0 makes one of -0 and 0.
DLW_TEMPLATE dlw_ints digits_of(dlw_floats logits, int shift) {
  const dlw_ints bits = (dlw_ints)(logits + 0.0F);
  return (bits ^ (bits >> 31 | INT32_MIN)) >> shift & (DIGITS - 1);
}

/// The digit at which the tail ends. Adds the probability of those before it to `dropped`.
static int32_t find_last_digit(dlw_token_pool pool, int shift, float budget, double* dropped) {
  DLW_SCRATCH double masses[DIGITS];
  memset(masses, 0, sizeof masses);
  size_t i = 0;
  for (; i + DLW_LANES <= pool.count; i += DLW_LANES) {
    const dlw_ints digits = digits_of(dlw_floats_load(pool.logits, i), shift);
    DLW_UNROLL
    for (size_t j = 0; j < DLW_LANES; j++) masses[digits[j]] += pool.probabilities[i + j];
  }
  for (; i < pool.count; i++) {
    masses[digits_of(dlw_floats_repeat(pool.logits[i]), shift)[0]] += pool.probabilities[i];
  }
  int32_t last = DIGITS - 1;
  while (masses[last] == 0) last--;
  int32_t digit = 0;
  while (digit < last && (float)(*dropped + masses[digit]) <= budget) *dropped += masses[digit++];
  return digit;
}

/// Copies the tokens that have `digit` to `out`, whose arrays may be the same.
static size_t keep_digit(dlw_token_pool pool, int shift, int32_t digit, dlw_token_pool out) {
  size_t kept = 0;
  for (size_t i = 0; i < pool.count; i += DLW_LANES) {
    const dlw_ints digits = digits_of(dlw_floats_load_some(pool.logits + i, pool.count - i), shift);
    for (uint32_t lanes = dlw_ints_bits(digits == digit); lanes != 0; lanes &= lanes - 1) {
      const size_t at = i + (size_t)__builtin_ctz(lanes);
      if (at >= pool.count) break;
      out.logits[kept] = pool.logits[at];
      out.probabilities[kept++] = pool.probabilities[at];
    }
  }
  return kept;
}

void dlw_pool_drop_tail(const dlw_token_pool* pool, float budget, size_t best,
                        const dlw_token_pool* spare) {
  static const int SHIFTS[] = {32 - DIGIT_BITS, 32 - 2 * DIGIT_BITS, 0};
  double dropped = 0;
  dlw_token_pool last = *pool;
  for (size_t i = 0; i < sizeof SHIFTS / sizeof *SHIFTS; i++) {
    const int32_t digit = find_last_digit(last, SHIFTS[i], budget, &dropped);
    const size_t count = keep_digit(last, SHIFTS[i], digit, *spare);
    last = (dlw_token_pool){spare->logits, spare->probabilities, count};
  }
  // The tokens that are left are equals, and the budget may be enough for some of them.
  const float bar = last.logits[0], each = last.probabilities[0];
  drop_by_key(pool, pool->logits, bar);
  for (size_t i = pool->count; i-- > 0 && (float)(dropped + each) <= budget;) {
    if (pool->logits[i] != bar || i == best) continue;
    pool->probabilities[i] = 0;
    dropped += each;
  }
}

/// Few enough that float32 sums them to within 1e-6.
enum { BLOCK = 64 };

DLW_TEMPLATE float sum_block(const dlw_token_pool* pool, size_t first) {
  const float* in = pool->probabilities + first;
  dlw_floats sums = dlw_floats_repeat(0);
  if (pool->count - first >= BLOCK) {
    DLW_UNROLL
    for (size_t i = 0; i < BLOCK; i += DLW_LANES) sums += dlw_floats_load(in, i);
    return sums[0] + sums[1] + (sums[2] + sums[3]);
  }
  double sum = 0;
  for (size_t i = 0; i < pool->count - first; i++) sum += in[i];
  return (float)sum;
}

size_t dlw_pool_draw(const dlw_token_pool* pool, double share) {
  double total = 0;
  for (size_t i = 0; i < pool->count; i += BLOCK) total += sum_block(pool, i);
  const double bar = share * total;
  double sum = 0;
  size_t first = 0;
  for (; first + BLOCK < pool->count; first += BLOCK) {
    const double next = sum + sum_block(pool, first);
    if (next > bar) break;
    sum = next;
  }
  // Rounding may leave the sum just short, and then it is the block's last token that is kept.
  size_t token = first;
  for (size_t i = first; i < DLW_MIN(first + BLOCK, pool->count) && sum <= bar; i++) {
    if (pool->probabilities[i] > 0) token = i;
    sum += pool->probabilities[i];
  }
  return token;
}
