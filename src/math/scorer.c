#include "scorer.h"

#include "math/kernels/dots.h"
#include "math/kernels/hamming.h"
#include "math/kernels/integer_dots.h"
#include "math/kernels/metrics.h"
#include "math/kernels/panels.h"

enum {
  /// From this many queries on, a panel's unused columns cost less than a pass for each query.
  MIN_PANEL_QUERIES = 6,
  /// Filling tables for bits pays from this many queries and rows on.
  MIN_TABLE_QUERIES = 20,
  MIN_TABLE_ROWS = 1024,
  /// A block stays in the second-level cache for the whole group.
  BLOCK_BYTES = 262144,
};

/// The type of the queries. Sums of integers are exact, and so is a difference of two floats.
static dlw_matrix_type type_of(DLDataType query, DLDataType vector, dlw_metric metric) {
  if (metric == DLW_METRIC_HAMMING) return DLW_MATRIX_BITS;
  if (dlw_dtype_is_small_integer(query) && dlw_dtype_is_small_integer(vector))
    return DLW_MATRIX_INT16;
  const bool fits = dlw_dtype_fits_float32(query) && dlw_dtype_fits_float32(vector);
  return fits ? DLW_MATRIX_FLOAT32 : DLW_MATRIX_FLOAT64;
}

static void open_bundles(int64_t group, dlw_matrix_type type, dlw_scratch* scratch,
                         dlw_scorer* scorer) {
  const int64_t depth = scorer->vectors.tensor.shape[1];
  const int64_t rows = DLW_MIN(scorer->vectors.tensor.shape[0], scorer->block_rows);
  // The spare elements also keep the queries' results out of each other's sets in the cache.
  const int64_t capacity = rows / 4 * 4 + 16;
  scorer->capacity = (size_t)capacity;
  if (type == DLW_MATRIX_INT16 && group >= DLW_INTEGER_QUERIES && depth >= DLW_INTEGER_MIN_DEPTH &&
      depth <= DLW_INTEGER_MAX_DEPTH) {
    scorer->integer_sums =
        dlw_scratch_take(scratch, capacity * DLW_INTEGER_QUERIES, sizeof(double));
  }
  // A block of that many rows has short enough ones.
  if (type == DLW_MATRIX_BITS && group >= MIN_TABLE_QUERIES && rows >= MIN_TABLE_ROWS &&
      depth / 8 >= DLW_TABLE_PASS_BYTES) {
    scorer->tables = dlw_scratch_take(scratch, 1, sizeof(dlw_hamming_tables));
    scorer->counts = dlw_scratch_take(scratch, capacity * DLW_TABLE_QUERIES, sizeof(uint16_t));
    scorer->distances = dlw_scratch_take(scratch, capacity * DLW_TAKEN_QUERIES, sizeof(float));
  }
}

void dlw_scorer_open(const dlw_tensor* queries, const dlw_tensor* vectors, dlw_metric metric,
                     dlw_scratch* scratch, dlw_scorer* out) {
  const int64_t depth = vectors->shape[1];
  const int64_t group = DLW_MIN(queries->shape[0], DLW_GROUP_QUERIES);
  const dlw_matrix_type type = type_of(queries->dtype, vectors->dtype, metric);
  const bool is_integer = type == DLW_MATRIX_INT16;
  const bool has_differences = metric == DLW_METRIC_L2 && !is_integer;
  const bool has_panels = type == DLW_MATRIX_FLOAT32 && group >= MIN_PANEL_QUERIES && depth > 0 &&
                          depth <= DLW_PANEL_MAX_DEPTH;
  const dlw_matrix_type row_type =
      has_panels ? type : dlw_matrix_type_of_rows(vectors->dtype, type);
  const int64_t row_bytes = depth * dlw_matrix_dtype(row_type).bits / 8 + 1;
  const int64_t fitting = BLOCK_BYTES / row_bytes;
  const int64_t rows = DLW_MIN(fitting < 4 ? fitting + 1 : fitting / 4 * 4, DLW_MAX_BLOCK_ROWS);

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
  open_bundles(group, type, scratch, out);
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

/// The queries of the bundle of `size` that `query` is in. The group's last may be short.
static dlw_matrix bundle_of(const dlw_scorer* scorer, size_t query, size_t size) {
  const size_t first = query / size * size;
  dlw_matrix bundle = scorer->group;
  bundle.data = dlw_matrix_row(&scorer->group, first);
  bundle.rows = DLW_MIN(scorer->group.rows - first, size);
  return bundle;
}

static const float* score_bits(dlw_scorer* scorer, size_t query) {
  const dlw_matrix bundle = bundle_of(scorer, query, DLW_TABLE_QUERIES);
  if (scorer->tables != NULL && bundle.rows >= MIN_TABLE_QUERIES) {
    const size_t member = query % DLW_TABLE_QUERIES;
    const size_t taken = query % DLW_TAKEN_QUERIES;
    if (member == 0) dlw_look_up_distances(&scorer->block, &bundle, scorer->tables, scorer->counts);
    if (taken == 0) {
      dlw_take_distances(scorer->counts + member, scorer->block.rows, scorer->capacity,
                         scorer->distances);
    }
    return scorer->distances + taken * scorer->capacity;
  }
  dlw_count_differing_bits(&scorer->block, dlw_matrix_row(&scorer->group, query), scorer->sums);
  dlw_finish_counts(scorer->sums, scorer->block.rows, scorer->scores);
  return scorer->scores;
}

static const double* sum_terms(dlw_scorer* scorer, size_t query) {
  const dlw_matrix* block = &scorer->block;
  const dlw_matrix bundle = bundle_of(scorer, query, DLW_INTEGER_QUERIES);
  if (scorer->integer_sums != NULL && bundle.rows == DLW_INTEGER_QUERIES) {
    const size_t member = query % DLW_INTEGER_QUERIES;
    if (member == 0) dlw_dot_integer_rows(block, &bundle, scorer->capacity, scorer->integer_sums);
    return scorer->integer_sums + member * scorer->capacity;
  }
  if (scorer->panels != NULL) {
    dlw_panels_take_column(scorer->products, block->rows, scorer->group.rows, query, scorer->sums);
  } else {
    dlw_dot_rows(block, dlw_matrix_row(&scorer->group, query), scorer->term, scorer->sums);
  }
  return scorer->sums;
}

const float* dlw_scorer_score(dlw_scorer* scorer, size_t query) {
  if (scorer->metric == DLW_METRIC_HAMMING) return score_bits(scorer, query);
  const double square = scorer->group_squares == NULL ? 0 : scorer->group_squares[query];
  const dlw_comparison comparison = {&scorer->block, dlw_matrix_row(&scorer->group, query),
                                     sum_terms(scorer, query), scorer->block_squares, square};
  if (scorer->metric == DLW_METRIC_DOT) dlw_finish_dots(&comparison, scorer->scores);
  if (scorer->metric == DLW_METRIC_COSINE) dlw_finish_cosines(&comparison, scorer->scores);
  if (scorer->metric == DLW_METRIC_L2) dlw_finish_distances(&comparison, scorer->scores);
  return scorer->scores;
}
