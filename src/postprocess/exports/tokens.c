// Exports for choosing tokens.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(sample, const dlw_tensor* logits, const dlw_sample_options* options, double random,
           int32_t* token) {
  return dlw_scores_sample(logits, options, random, token, error);
}

DLW_EXPORT(decode_ctc, const dlw_tensor* scores, const dlw_ctc_options* options, dlw_tensor* tokens,
           dlw_tensor* offsets) {
  return dlw_scores_decode_ctc(scores, options, tokens, offsets, error);
}
