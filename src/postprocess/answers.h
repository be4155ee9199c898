// The loops of transformers' post_process methods that no public function has. Inputs have any real
// dtype and any strides. Results are row-major, and go to dlw_tensor_release().
#ifndef DLW_SRC_POSTPROCESS_ANSWERS_H_
#define DLW_SRC_POSTPROCESS_ANSWERS_H_

#include "mask_rows.h"

typedef struct dlw_prompt_mask_options {
  dlw_mask_route route;
  double threshold;
  bool binarize;
  /// At each pixel, every prompt but the one with the greatest value is lowered to at most -10.
  bool is_exclusive;
} dlw_prompt_mask_options;

/// Resizes SAM's [prompts, masks, H, W]. `out` is float32, or with `binarize` is bool.
dlw_status dlw_prompt_masks_resize(const dlw_tensor* masks, const dlw_prompt_mask_options* options,
                                   dlw_tensor* out, dlw_error* error);

/// One of the objects that a model such as DETR proposes.
typedef struct dlw_query {
  int64_t index;  ///< Of its mask.
  double score;
} dlw_query;

typedef struct dlw_query_mask_options {
  dlw_sides sigmoid_size;  ///< Logits are resized to this, and become probabilities there.
  dlw_sides size;
  double threshold;  ///< A query claims the pixels where probability times score is at least this.
} dlw_query_mask_options;

typedef struct dlw_query_area {
  double won, claimed;  ///< In pixels.
} dlw_query_area;

/// Gives each pixel to the query whose probability times score is greatest. `logits` is [Q, H, W],
/// and `count` is at least 1. `winners` is int32, of places in `queries`, and `areas` is float64,
/// with a dlw_query_area in each row.
dlw_status dlw_query_masks_compete(const dlw_tensor* logits, const dlw_query* queries,
                                   int32_t count, const dlw_query_mask_options* options,
                                   dlw_tensor* winners, dlw_tensor* areas, dlw_error* error);

typedef struct dlw_peak {
  double x, y;  ///< In the heatmap's pixels.
  double score;
} dlw_peak;

/// The top of each map of [N, K, H, W], placed between pixels by DARK (Zhang et al., 2020), with a
/// blur of `kernel_size`. `out` is float64, with a dlw_peak in each of N * K rows.
dlw_status dlw_heatmaps_find_peaks(const dlw_tensor* heatmaps, int64_t kernel_size, dlw_tensor* out,
                                   dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_ANSWERS_H_
