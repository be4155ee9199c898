// The best vectors for each query. scorer.c gives the scores, a block at a time.
#include "scorer.h"
#include "support/kernels/heap.h"

#define BIT DLW_DTYPE(kDLUInt, 1)

enum { DEFAULT_K = 10, MASK_PIECE = DLW_MAX_BLOCK_ROWS };

static dlw_status check_operands(const dlw_tensor* queries, const dlw_tensor* vectors,
                                 dlw_metric metric, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(queries, error));
  DLW_TRY(dlw_tensor_require_reals(vectors, error));
  if (vectors->ndim != 2 || queries->ndim < 1 || queries->ndim > 2 ||
      queries->shape[queries->ndim - 1] != vectors->shape[1]) {
    return DLW_FAIL(error, DLW_INVALID,
                    "queries of [D] or [Q, D] need vectors of [N, D], but the shapes are %s and %s",
                    dlw_list_format(queries->shape, queries->ndim).text,
                    dlw_list_format(vectors->shape, vectors->ndim).text);
  }
  if (vectors->shape[0] > INT32_MAX || vectors->shape[1] > INT32_MAX) {
    return DLW_FAIL(error, DLW_OVERFLOW, "vectors of shape %s have an axis past 2^31 - 1",
                    dlw_list_format(vectors->shape, 2).text);
  }
  if ((unsigned)metric > DLW_METRIC_HAMMING) {
    return DLW_FAIL(error, DLW_INVALID, "%d is no dlw_metric", (int)metric);
  }
  if (metric == DLW_METRIC_HAMMING &&
      !(dlw_dtype_equal(queries->dtype, BIT) && dlw_dtype_equal(vectors->dtype, BIT))) {
    return DLW_FAIL(error, DLW_INVALID,
                    "the metric 'hamming' needs two uint1 tensors, not %s and %s",
                    dlw_dtype_name(queries->dtype).text, dlw_dtype_name(vectors->dtype).text);
  }
  return DLW_OK;
}

static dlw_status check_mask(const dlw_tensor* mask, int64_t count, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(mask, error));
  const bool is_flags = mask->dtype.code == kDLBool || dlw_dtype_equal(mask->dtype, BIT);
  if (is_flags && mask->ndim == 1 && mask->shape[0] == count) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "mask must be bool or uint1 of shape [%" PRId64 "], not %s%s",
                  count, dlw_dtype_name(mask->dtype).text,
                  dlw_list_format(mask->shape, mask->ndim).text);
}

typedef struct search {
  dlw_scorer scorer;
  bool has_mask;
  dlw_blocks mask;  ///< As one row.
  size_t k;
  dlw_best best[DLW_GROUP_QUERIES];
  dlw_heap_entry* entries;  ///< `k` for each query of a group, and as many to sort them in.
} search;

static int64_t count_set(const dlw_matrix* flags) {
  int64_t count = 0;
  for (size_t i = 0; i < flags->columns; i++) count += flags->data[i] != 0;
  return count;
}

/// Returns how many vectors count, or at least `enough`.
static int64_t open_mask(search* job, const dlw_tensor* mask, int64_t enough,
                         dlw_scratch* scratch) {
  dlw_tensor row = *mask;
  (void)dlw_tensor_unsqueeze(&row, 0, NULL);
  job->has_mask = true;
  dlw_blocks_open(&row, DLW_MATRIX_UINT8, 1, MASK_PIECE, scratch, &job->mask);
  int64_t count = 0;
  for (int64_t i = 0; scratch->status == DLW_OK && i < mask->shape[0] && count < enough;
       i += MASK_PIECE) {
    const dlw_matrix flags = dlw_blocks_read(&job->mask, 0, i, 1, MASK_PIECE);
    count += count_set(&flags);
  }
  return count;
}

static void offer_block(search* job, int64_t first) {
  dlw_scorer* scorer = &job->scorer;
  dlw_matrix flags = {0};
  if (job->has_mask) {
    flags = dlw_blocks_read(&job->mask, 0, first, 1, scorer->block_rows);
    if (count_set(&flags) == 0) return;
  }
  dlw_scorer_read_block(scorer, first);
  for (size_t query = 0; query < scorer->group.rows; query++) {
    const dlw_tile scores = {(const uint8_t*)dlw_scorer_score(scorer, query), scorer->block.rows,
                             DLW_TILE_FLOAT32};
    dlw_best_offer(&job->best[query], &scores, (size_t)first, flags.data);
  }
}

static void search_group(search* job, int64_t first, float* scores, int32_t* indices) {
  dlw_scorer* scorer = &job->scorer;
  const size_t k = job->k;
  const dlw_ranking ranking =
      scorer->metric == DLW_METRIC_DOT || scorer->metric == DLW_METRIC_COSINE
          ? DLW_RANKING_GREATEST_NAN_LAST
          : DLW_RANKING_LEAST_NAN_LAST;
  dlw_scorer_read_group(scorer, first);
  const size_t count = scorer->group.rows;
  for (size_t query = 0; query < count; query++) {
    job->best[query] = (dlw_best){job->entries + query * k, k, ranking, 0};
  }
  for (int64_t row = 0; row < scorer->vectors.tensor.shape[0]; row += scorer->block_rows) {
    offer_block(job, row);
  }
  for (size_t query = 0; query < count; query++) {
    const dlw_best* best = &job->best[query];
    const dlw_heap_entry* sorted = dlw_heap_sort(best->entries, job->entries + count * k, k);
    for (size_t rank = 0; rank < k; rank++) {
      const size_t at = ((size_t)first + query) * k + rank;
      scores[at] = (float)dlw_best_value(best, sorted[rank].key);
      indices[at] = sorted[rank].index;
    }
  }
}

/// Leaves what it allocated in `found` and `scratch`, after a failure too.
static dlw_status find(const dlw_tensor* queries, const dlw_tensor* vectors,
                       const dlw_search_options* options, dlw_scratch* scratch,
                       dlw_matches* found) {
  search job = {.has_mask = false};
  int64_t k = DLW_MIN(options->has_k || options->k > 0 ? options->k : DEFAULT_K, vectors->shape[0]);
  if (options->mask != NULL) {
    const int64_t allowed = open_mask(&job, options->mask, k, scratch);
    k = DLW_MIN(k, allowed);
  }
  DLW_TRY(scratch->status);
  dlw_tensor rows = *queries;
  if (rows.ndim == 1) (void)dlw_tensor_unsqueeze(&rows, 0, NULL);
  const int64_t shape[] = {rows.shape[0], k};
  const int32_t ndim = queries->ndim;
  DLW_TRY(
      dlw_tensor_empty(shape + 2 - ndim, NULL, ndim, DLW_FLOAT32, &found->scores, scratch->error));
  DLW_TRY(
      dlw_tensor_empty(shape + 2 - ndim, NULL, ndim, DLW_INT32, &found->indices, scratch->error));
  if (dlw_tensor_is_empty(&found->scores)) return DLW_OK;

  job.k = (size_t)k;
  job.entries = dlw_scratch_take(scratch, (DLW_MIN(rows.shape[0], DLW_GROUP_QUERIES) + 1) * k,
                                 sizeof(dlw_heap_entry));
  dlw_scorer_open(&rows, vectors, options->metric, scratch, &job.scorer);
  DLW_TRY(scratch->status);
  for (int64_t first = 0; first < rows.shape[0]; first += DLW_GROUP_QUERIES) {
    search_group(&job, first, (float*)found->scores.storage->data,
                 (int32_t*)found->indices.storage->data);
  }
  return DLW_OK;
}

dlw_status dlw_math_search(const dlw_tensor* queries, const dlw_tensor* vectors,
                           const dlw_search_options* options, dlw_matches* out, dlw_error* error) {
  DLW_REQUIRE(queries);
  DLW_REQUIRE(vectors);
  DLW_REQUIRE(out);
  const dlw_search_options given = options != NULL ? *options : (dlw_search_options){0};
  DLW_TRY(check_operands(queries, vectors, given.metric, error));
  if (given.mask != NULL) DLW_TRY(check_mask(given.mask, vectors->shape[0], error));
  if (given.k < 0)
    return DLW_FAIL(error, DLW_INVALID, "k is %" PRId64 ", which is negative", given.k);

  dlw_scratch scratch = {.error = error};
  dlw_matches found = {0};
  const dlw_status status = find(queries, vectors, &given, &scratch, &found);
  dlw_scratch_release(&scratch);
  if (status == DLW_OK) {
    *out = found;
  } else {
    dlw_tensor_release(&found.scores);
    dlw_tensor_release(&found.indices);
  }
  return status;
}
