// Greedy decoding of connectionist temporal classification.
#include "argmax.h"
#include "dlw/postprocess.h"
#include "records.h"
#include "support/scratch.h"

/// The best token of each frame of each item.
typedef struct best_path {
  const int32_t* tokens;
  const double* scores;
  int64_t items, frames;
} best_path;

static dlw_status check_lengths(const dlw_ctc_options* options, const best_path* path,
                                dlw_error* error) {
  if (options->lengths == NULL) return DLW_OK;
  if (options->length_count != path->items) {
    return DLW_FAIL(error, DLW_INVALID, "lengths must have %" PRId64 " items, not %" PRId64,
                    path->items, options->length_count);
  }
  for (int64_t i = 0; i < path->items; i++) {
    const int64_t length = options->lengths[i];
    if (length >= 0 && length <= path->frames) continue;
    return DLW_FAIL(error, length < 0 ? DLW_INVALID : DLW_RANGE,
                    "a length is %" PRId64 ", but must be from 0 to the %" PRId64 " frames", length,
                    path->frames);
  }
  return DLW_OK;
}

/// Writes the offsets, and the tokens unless `out` is NULL.
static void collapse(const best_path* path, const dlw_ctc_options* options, dlw_ctc_token* out,
                     int64_t* offsets) {
  int64_t count = offsets[0] = 0;
  for (int64_t item = 0; item < path->items; item++) {
    const int64_t length = options->lengths == NULL ? path->frames : options->lengths[item];
    for (int64_t frame = 0, at = item * path->frames; frame < length; frame++, at++) {
      const int32_t token = path->tokens[at];
      if (token == options->blank || (frame > 0 && token == path->tokens[at - 1])) continue;
      if (out != NULL) out[count] = (dlw_ctc_token){token, (double)frame, path->scores[at]};
      count++;
    }
    offsets[item + 1] = count;
  }
}

/// The caller releases both results, even on failure.
static dlw_status write_results(const best_path* path, const dlw_ctc_options* options,
                                dlw_tensor* tokens, dlw_tensor* offsets, dlw_error* error) {
  const int64_t length = path->items + 1;
  DLW_TRY(dlw_tensor_empty(&length, NULL, 1, DLW_INT64, offsets, error));
  int64_t* starts = dlw_elements_of(offsets);
  collapse(path, options, NULL, starts);
  DLW_TRY(dlw_records_create(starts[path->items], sizeof(dlw_ctc_token), tokens, error));
  collapse(path, options, dlw_elements_of(tokens), starts);
  return DLW_OK;
}

dlw_status dlw_scores_decode_ctc(const dlw_tensor* scores, const dlw_ctc_options* options,
                                 dlw_tensor* tokens, dlw_tensor* offsets, dlw_error* error) {
  DLW_REQUIRE(scores);
  DLW_REQUIRE(tokens);
  DLW_REQUIRE(offsets);
  DLW_TRY(dlw_tensor_require_reals(scores, error));
  const int32_t last = scores->ndim - 1;
  if (last < 1 || last > 2 || scores->shape[last] == 0) {
    return DLW_FAIL(error, DLW_INVALID, "scores must be [T, V] or [N, T, V] with V above 0, not %s",
                    dlw_list_format(scores->shape, scores->ndim).text);
  }
  dlw_ctc_options rules = options == NULL ? (dlw_ctc_options){0} : *options;
  if (dlw_index_resolve(scores, last, rules.blank, &rules.blank, NULL) != DLW_OK) {
    return DLW_FAIL(error, DLW_RANGE, "blank %" PRId64 " is out of range for %" PRId64 " tokens",
                    rules.blank, scores->shape[last]);
  }
  best_path path = {.items = last == 2 ? scores->shape[0] : 1, .frames = scores->shape[last - 1]};
  DLW_TRY(check_lengths(&rules, &path, error));

  dlw_scratch scratch = {.error = error};
  double* values = dlw_scratch_take(&scratch, path.items * path.frames, sizeof(double));
  dlw_tensor best = {0}, records = {0}, starts = {0};
  dlw_status status = scratch.status;
  if (status == DLW_OK) status = dlw_find_best(scores, last, DLW_GREATEST, values, &best, error);
  if (status == DLW_OK) {
    path.tokens = dlw_elements_of(&best);
    path.scores = values;
    status = write_results(&path, &rules, &records, &starts, error);
  }
  dlw_tensor_release(&best);
  dlw_scratch_release(&scratch);
  dlw_hand_over(status, &records, tokens);
  return dlw_hand_over(status, &starts, offsets);
}
