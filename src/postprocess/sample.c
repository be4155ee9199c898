// A language model's next token. Each step is in float32, as in transformers, so that the same
// tokens stay.
#include <float.h>
#include <math.h>

#include "argmax.h"
#include "checks.h"
#include "postprocess/kernels/activations.h"
#include "postprocess/kernels/sampling.h"
#include "records.h"
#include "support/scratch.h"

typedef struct sampler {
  dlw_sample_options options;  ///< With the defaults filled in.
  dlw_tensor logits;           ///< A float32 copy, which `pool` works on.
  dlw_token_pool pool;
  const int32_t* tokens;  ///< Those of the pool, or NULL while it has them all.
  dlw_scratch scratch;
} sampler;

static dlw_status resolve_options(const dlw_sample_options* given, int64_t size,
                                  dlw_sample_options* out, dlw_error* error) {
  *out = given == NULL ? (dlw_sample_options){0} : *given;
  if (!out->has_repetition_penalty) out->repetition_penalty = 1;
  if (!out->has_temperature) out->temperature = 1;
  if (!out->has_top_p) out->top_p = 1;
  DLW_TRY(dlw_real_check(out->repetition_penalty, FLT_MIN, FLT_MAX, "repetitionPenalty",
                         "finite and above 0", error));
  DLW_TRY(
      dlw_real_check(out->temperature, 0, FLT_MAX, "temperature", "finite and 0 or more", error));
  DLW_TRY(dlw_count_check(out->top_k, "topK", error));
  DLW_TRY(dlw_real_check(out->top_p, 0, 1, "topP", "from 0 to 1", error));
  DLW_TRY(dlw_real_check(out->min_p, 0, 1, "minP", "from 0 to 1", error));
  DLW_TRY(dlw_count_check(out->previous_count, "previous_count", error));
  if (out->previous_count > 0) DLW_REQUIRE(out->previous);
  for (int64_t i = 0; i < out->previous_count; i++) {
    if (out->previous[i] >= 0 && out->previous[i] < size) continue;
    return DLW_FAIL(error, DLW_RANGE,
                    "previous has token %" PRId64 ", but there are %" PRId64 " logits",
                    out->previous[i], size);
  }
  return DLW_OK;
}

static dlw_status penalize(sampler* self) {
  const int64_t* previous = self->options.previous;
  const int64_t count = self->options.previous_count;
  const float penalty = (float)self->options.repetition_penalty;
  // All are read before any is written, so a token that is there twice is penalized once.
  float* before = dlw_scratch_take(&self->scratch, count, sizeof(float));
  DLW_TRY(self->scratch.status);
  float* logits = self->pool.logits;
  for (int64_t i = 0; i < count; i++) before[i] = logits[previous[i]];
  for (int64_t i = 0; i < count; i++) {
    logits[previous[i]] = before[i] < 0 ? before[i] * penalty : before[i] / penalty;
  }
  return DLW_OK;
}

/// Finds the pool's first greatest logit, which must be finite.
static dlw_status find_best(const sampler* self, size_t* out, dlw_error* error) {
  dlw_tensor view = self->logits, index;
  view.shape[0] = (int64_t)self->pool.count;
  double value;
  DLW_TRY(dlw_find_best(&view, 0, DLW_GREATEST, &value, &index, error));
  *out = (size_t)*(const int32_t*)dlw_elements_of(&index);
  dlw_tensor_release(&index);
  if (isfinite(value)) return DLW_OK;
  if (value < 0) return DLW_FAIL(error, DLW_INVALID, "every logit is -Infinity");
  return DLW_FAIL(error, DLW_INVALID, "logit %d is %s", (int)*out, value > 0 ? "Infinity" : "NaN");
}

static void apply_temperature(sampler* self, float top) {
  const float temperature = (float)DLW_MAX(self->options.temperature, FLT_MIN);
  // Only the differences between logits count, and those cannot overflow upwards.
  const float shift = isfinite(top / temperature) ? 0 : top;
  if (temperature != 1) dlw_logits_scale(self->pool.logits, self->pool.count, shift, temperature);
}

static dlw_status keep_top_k(sampler* self, dlw_error* error) {
  const int64_t k = self->options.top_k;
  if (k == 0 || k >= (int64_t)self->pool.count) return DLW_OK;
  int32_t* tokens = dlw_scratch_take(&self->scratch, (int64_t)self->pool.count, sizeof *tokens);
  DLW_TRY(self->scratch.status);
  dlw_tensor values, indices;
  DLW_TRY(dlw_scores_topk(&self->logits, k, NULL, &values, &indices, error));
  const float bar = ((const float*)dlw_elements_of(&values))[k - 1];
  dlw_tensor_release(&values);
  dlw_tensor_release(&indices);
  self->pool.count = dlw_logits_keep(self->pool.logits, self->pool.count, bar, tokens);
  self->tokens = tokens;
  return DLW_OK;
}

/// Works out the pool's probabilities, and sets to 0 those that topP and minP drop.
static dlw_status weigh(sampler* self, size_t best) {
  dlw_token_pool* pool = &self->pool;
  const int64_t count = (int64_t)pool->count;
  const bool has_top_p = self->options.top_p < 1;
  pool->probabilities = dlw_scratch_take(&self->scratch, count, sizeof(float));
  float* spare = dlw_scratch_take(&self->scratch, has_top_p ? 2 * count : 0, sizeof(float));
  DLW_TRY(self->scratch.status);
  memcpy(pool->probabilities, pool->logits, pool->count * sizeof(float));
  dlw_softmax_columns(pool->probabilities, pool->count, 1, false);
  if (has_top_p) {
    dlw_pool_drop_tail(pool, (float)(1 - self->options.top_p), best,
                       &(dlw_token_pool){spare, spare + count, 0});
  }
  if (self->options.min_p > 0) {
    dlw_pool_drop_below(pool, (float)self->options.min_p * pool->probabilities[best]);
  }
  return DLW_OK;
}

static dlw_status draw(sampler* self, double random, int32_t* token, dlw_error* error) {
  size_t chosen;
  DLW_TRY(penalize(self));
  DLW_TRY(find_best(self, &chosen, error));
  if (self->options.temperature > 0) {
    apply_temperature(self, self->pool.logits[chosen]);
    DLW_TRY(keep_top_k(self, error));
    DLW_TRY(find_best(self, &chosen, error));
    DLW_TRY(weigh(self, chosen));
    chosen = dlw_pool_draw(&self->pool, random);
  }
  *token = self->tokens == NULL ? (int32_t)chosen : self->tokens[chosen];
  return DLW_OK;
}

dlw_status dlw_scores_sample(const dlw_tensor* logits, const dlw_sample_options* options,
                             double random, int32_t* token, dlw_error* error) {
  DLW_REQUIRE(logits);
  DLW_REQUIRE(token);
  dlw_tensor view;
  DLW_TRY(dlw_last_axes(logits, 1, "logits", "[V]", &view, error));
  sampler self = {.scratch = {.error = error}};
  DLW_TRY(resolve_options(options, view.shape[0], &self.options, error));
  DLW_TRY(dlw_real_check(random, 0, 1 - DBL_EPSILON / 2, "the random number",
                         "at least 0 and less than 1", error));
  DLW_TRY(dlw_tensor_to(&view, DLW_FLOAT32, false, &self.logits, error));
  self.pool = (dlw_token_pool){dlw_elements_of(&self.logits), NULL, (size_t)view.shape[0]};
  const dlw_status status = draw(&self, random, token, error);
  dlw_scratch_release(&self.scratch);
  dlw_tensor_release(&self.logits);
  return status;
}
