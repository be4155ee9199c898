// Filters a vocabulary's probabilities and draws from them, without sorting it.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_SAMPLING_H_
#define DLW_SRC_POSTPROCESS_KERNELS_SAMPLING_H_

#include "kernels/kernel.h"

/// Replaces each logit with (logit - shift) / temperature.
void dlw_logits_scale(float* logits, size_t count, float shift, float temperature);

/// Moves the logits that are at least `bar` to the front, and writes where each was to `indices`.
/// Returns their number.
size_t dlw_logits_keep(float* logits, size_t count, float bar, int32_t* indices);

/// Tokens, of which no logit is NaN.
typedef struct dlw_token_pool {
  float* logits;
  float* probabilities;
  size_t count;
} dlw_token_pool;

/// Sets to 0 the probabilities of the worst tokens, for as long as they add up to no more than
/// `budget`. Of equals, the last go first, and token `best` always stays. `spare` has room for as
/// many tokens.
void dlw_pool_drop_tail(const dlw_token_pool* pool, float budget, size_t best,
                        const dlw_token_pool* spare);

/// Sets to 0 the probabilities that are less than `bar`.
void dlw_pool_drop_below(const dlw_token_pool* pool, float bar);

/// The first token at which the probabilities add up to more than `share` of their sum, which is
/// above 0.
size_t dlw_pool_draw(const dlw_token_pool* pool, double share);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_SAMPLING_H_
