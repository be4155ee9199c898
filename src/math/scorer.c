#include "scorer.h"

#include "math/kernels/dots.h"
#include "math/kernels/hamming.h"
#include "math/kernels/metrics.h"
#include "math/kernels/panels.h"

enum {
  /// From this many queries on, a panel's unused columns cost less than a pass for each query.
  MIN_PANEL_QUERIES = 6,
  /// A block stays in the second-level cache for the whole group.
  BLOCK_BYTES = 262144,
  MAX_BLOCK_ROWS = 2048,
};

/// The type of the queries. Sums of integers are exact, and so is a difference of two floats.
static dlw_matrix_type type_of(DLDataType query, DLDataType vector, dlw_metric metric) {
  if (metric == DLW_METRIC_HAMMING) return DLW_MATRIX_BITS;
  if (dlw_dtype_is_small_integer(query) && dlw_dtype_is_small_integer(vector))
    return DLW_MATRIX_INT16;
  const bool fits = dlw_dtype_fits_float32(query) && dlw_dtype_fits_float32(vector);
  return fits ? DLW_MATRIX_FLOAT32 : DLW_MATRIX_FLOAT64;
}

void dlw_scorer_open(const dlw_tensor* queries, const dlw_tensor* vectors, dlw_metric metric,
                     dlw_scratch* scratch, dlw_scorer* out) {
  const int64_t depth = vectors->shape[1];
  const int64_t group = DLW_MIN(queries->shape[0], DLW_GROUP_QUERIES);
  const dlw_matrix_type type = type_of(queries->dtype, vectors->dtype, metric);
  const bool is_integer = type == DLW_MATRIX_INT16;
  const bool has_differences = metric == DLW_METRIC_L2 && !is_integer;
  const bool has_panels = (is_integer || type == DLW_MATRIX_FLOAT32) &&
                          group >= MIN_PANEL_QUERIES && depth > 0 && depth <= DLW_PANEL_MAX_DEPTH;
  const dlw_matrix_type row_type =
      has_panels ? type : dlw_matrix_type_of_rows(vectors->dtype, type);
  const int64_t row_bytes = depth * dlw_matrix_dtype(row_type).bits / 8 + 1;
  const int64_t fitting = BLOCK_BYTES / row_bytes;
  const int64_t rows = DLW_MIN(fitting < 4 ? fitting + 1 : fitting / 4 * 4, MAX_BLOCK_ROWS);

  *out = (dlw_scorer){
      .metric = metric,
      .term = has_differences ? DLW_TERM_SQUARED_DIFFERENCE : DLW_TERM_PRODUCT,
      .block_rows = rows,
      .sums = dlw_scratch_take(scratch, rows, sizeof(double)),
      .scores = dlw_scratch_take(scratch, rows, sizeof(float)),
  };
  dlw_blocks_open(queries, type, group, depth, scratch, &out->queries);
  dlw_blocks_open(vectors, row_type, rows, depth, scratch, &out->vectors);
  if (metric == DLW_METRIC_COSINE || (metric == DLW_METRIC_L2 && is_integer)) {
    out->group_squares = dlw_scratch_take(scratch, group, sizeof(double));
    out->block_squares = dlw_scratch_take(scratch, rows, sizeof(double));
  }
  if (has_panels) {
    dlw_tensor columns = *queries;
    dlw_tensor_reverse_axes(&columns);
    dlw_blocks_open(&columns, type, depth, group, scratch, &out->columns);
    out->panels = dlw_scratch_take(scratch, 1,
                                   (int64_t)dlw_panels_nbytes((size_t)depth, (size_t)group, type));
    out->products = dlw_scratch_take(scratch, rows * group, (int64_t)dlw_panel_itemsize(type));
  }
}

void dlw_scorer_read_group(dlw_scorer* scorer, int64_t first) {
  const int64_t depth = scorer->queries.tensor.shape[1];
  scorer->group = dlw_blocks_read(&scorer->queries, first, 0, DLW_GROUP_QUERIES, depth);
  if (scorer->group_squares != NULL)
    dlw_dot_rows(&scorer->group, NULL, DLW_TERM_PRODUCT, scorer->group_squares);
  if (scorer->panels != NULL) {
    const dlw_matrix columns =
        dlw_blocks_read(&scorer->columns, 0, first, depth, DLW_GROUP_QUERIES);
    dlw_panels_pack(&columns, scorer->panels);
  }
}

void dlw_scorer_read_block(dlw_scorer* scorer, int64_t first) {
  const int64_t depth = scorer->vectors.tensor.shape[1];
  scorer->block = dlw_blocks_read(&scorer->vectors, first, 0, scorer->block_rows, depth);
  if (scorer->block_squares != NULL)
    dlw_dot_rows(&scorer->block, NULL, DLW_TERM_PRODUCT, scorer->block_squares);
  if (scorer->panels != NULL) {
    const size_t count = scorer->group.rows;
    const dlw_sums sums = {scorer->products, count * dlw_panel_itemsize(scorer->block.type), count,
                           false};
    dlw_panels_multiply(&scorer->block, scorer->panels, scorer->term, &sums);
  }
}

const float* dlw_scorer_score(dlw_scorer* scorer, size_t query) {
  const dlw_matrix* block = &scorer->block;
  const uint8_t* vector = dlw_matrix_row(&scorer->group, query);
  if (scorer->metric == DLW_METRIC_HAMMING) {
    dlw_count_differing_bits(block, vector, scorer->sums);
    dlw_finish_counts(scorer->sums, block->rows, scorer->scores);
    return scorer->scores;
  }
  if (scorer->panels != NULL) {
    dlw_panels_take_column(scorer->products, block->type, block->rows, scorer->group.rows, query,
                           scorer->sums);
  } else {
    dlw_dot_rows(block, vector, scorer->term, scorer->sums);
  }
  const double square = scorer->group_squares == NULL ? 0 : scorer->group_squares[query];
  const dlw_comparison comparison = {block, vector, scorer->sums, scorer->block_squares, square};
  if (scorer->metric == DLW_METRIC_DOT) dlw_finish_dots(&comparison, scorer->scores);
  if (scorer->metric == DLW_METRIC_COSINE) dlw_finish_cosines(&comparison, scorer->scores);
  if (scorer->metric == DLW_METRIC_L2) dlw_finish_distances(&comparison, scorer->scores);
  return scorer->scores;
}
