// The scores of a block of vectors for each of a group of queries.
#ifndef DLW_SRC_MATH_SCORER_H_
#define DLW_SRC_MATH_SCORER_H_

#include "blocks.h"
#include "dlw/math.h"
#include "math/kernels/hamming_tables.h"

enum { DLW_GROUP_QUERIES = 64, DLW_MAX_BLOCK_ROWS = 4096 };

typedef struct dlw_scorer {
  dlw_metric metric;
  dlw_term term;
  int64_t block_rows;  ///< The most vectors in a block.
  dlw_blocks queries, vectors;
  dlw_matrix group, block;                ///< What was read last of each.
  double *group_squares, *block_squares;  ///< The squared lengths, if the metric needs them.

  // Many queries share their work, in one of three ways. Floats are the columns of a matrix
  // product, which gives all of a block's sums at once.
  dlw_blocks columns;
  void *panels, *products;
  // Integers and bits go in bundles, whose first query does the work and leaves `capacity` results
  // for each.
  size_t capacity;
  double* integer_sums;
  dlw_hamming_tables* tables;
  uint16_t* counts;
  float* distances;

  void* sums;  ///< A double for each row, or an int32 for bits.
  float* scores;
} dlw_scorer;

/// For [Q, D] and [N, D], of which only D may be 0, and a metric that suits their dtypes.
void dlw_scorer_open(const dlw_tensor* queries, const dlw_tensor* vectors, dlw_metric metric,
                     dlw_scratch* scratch, dlw_scorer* out);
/// Reads up to DLW_GROUP_QUERIES queries.
void dlw_scorer_read_group(dlw_scorer* scorer, int64_t first);
/// Reads up to `block_rows` vectors.
void dlw_scorer_read_block(dlw_scorer* scorer, int64_t first);
/// The block's scores for one query of the group. Ask for each in order. They last until the next
/// call.
const float* dlw_scorer_score(dlw_scorer* scorer, size_t query);

#endif  // DLW_SRC_MATH_SCORER_H_
