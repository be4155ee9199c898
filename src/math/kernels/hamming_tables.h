// Distances between rows of bits and many queries at once. For each byte of a row, a table has the
// distances from all 256 values to that byte of every query, so that one look-up serves them all.
#ifndef DLW_SRC_MATH_KERNELS_HAMMING_TABLES_H_
#define DLW_SRC_MATH_KERNELS_HAMMING_TABLES_H_

#include "matrix.h"

enum {
  DLW_TABLE_QUERIES = 32,
  DLW_TAKEN_QUERIES = 8,
  /// A pass over the rows takes this many bytes of each, whose tables stay in the nearest cache.
  DLW_TABLE_PASS_BYTES = 6,
};

typedef struct dlw_hamming_tables {
  uint8_t distances[DLW_TABLE_PASS_BYTES][256][DLW_TABLE_QUERIES];
} dlw_hamming_tables;

/// For up to DLW_TABLE_QUERIES queries, and rows of DLW_TABLE_PASS_BYTES to 4095 bytes. `counts`
/// gets DLW_TABLE_QUERIES for each row, and for three more.
void dlw_look_up_distances(const dlw_matrix* rows, const dlw_matrix* queries,
                           dlw_hamming_tables* tables, uint16_t* counts);
/// Turns the first DLW_TAKEN_QUERIES of each row's counts into floats. `out` has `capacity` for
/// each query, which is at least three more than the rows.
void dlw_take_distances(const uint16_t* counts, size_t rows, size_t capacity, float* out);

#endif  // DLW_SRC_MATH_KERNELS_HAMMING_TABLES_H_
