#include "hamming_tables.h"

#include "kernels/vector.h"

typedef uint8_t bytes __attribute__((vector_size(16)));

/// The queries that a vector has a byte for, and the vectors that all of them take.
enum { PART_QUERIES = sizeof(bytes), PARTS = DLW_TABLE_QUERIES / PART_QUERIES };

DLW_TEMPLATE bytes load(const void* in, size_t index) {
  return (bytes)dlw_floats_load(in, index * DLW_LANES);
}

DLW_TEMPLATE void store(void* out, size_t index, bytes lanes) {
  dlw_floats_store(out, index * DLW_LANES, (dlw_floats)lanes);
}

/// Setting a bit of a value takes it one nearer to the queries that have it, and one further from
/// the others. So each bit doubles the table.
static void fill_table(const dlw_matrix* queries, size_t byte, void* table) {
  uint8_t own[DLW_TABLE_QUERIES] = {0};
  uint8_t* from_zero = table;
  for (size_t i = 0; i < queries->rows; i++) own[i] = dlw_matrix_row(queries, i)[byte];
  for (size_t i = 0; i < DLW_TABLE_QUERIES; i++) from_zero[i] = (uint8_t)__builtin_popcount(own[i]);
  for (size_t bit = 1; bit < 256; bit *= 2) {
    bytes changes[PARTS];
    DLW_UNROLL
    for (size_t i = 0; i < PARTS; i++) changes[i] = (bytes)((load(own, i) & (uint8_t)bit) != 0) | 1;
    for (size_t at = 0; at < bit * PARTS; at += PARTS) {
      DLW_UNROLL
      for (size_t i = 0; i < PARTS; i++) {
        store(table, bit * PARTS + at + i, load(table, at + i) + changes[i]);
      }
    }
  }
}

DLW_TEMPLATE void add_counts(uint16_t* counts, bytes sums) {
#if DLW_SIMD
  store(counts, 0,
        (bytes)wasm_i16x8_add((v128_t)load(counts, 0), wasm_u16x8_extend_low_u8x16((v128_t)sums)));
  store(counts, 1,
        (bytes)wasm_i16x8_add((v128_t)load(counts, 1), wasm_u16x8_extend_high_u8x16((v128_t)sums)));
#else
  for (size_t i = 0; i < sizeof sums; i++) counts[i] += sums[i];
#endif
}

/// Adds the distances of each row's bytes from `first` on.
static __attribute__((noinline)) void pass(dlw_matrix rows, size_t first,
                                           const dlw_hamming_tables* tables, uint16_t* counts) {
  const uint8_t* row = rows.data + first;
  for (size_t i = 0; i < rows.rows; i++, counts += DLW_TABLE_QUERIES) {
    const uint8_t* values = row + (ptrdiff_t)i * rows.stride_bytes;
    bytes sums[PARTS] = {{0}};
    DLW_UNROLL
    for (size_t byte = 0; byte < DLW_TABLE_PASS_BYTES; byte++) {
      const uint8_t* entry = tables->distances[byte][values[byte]];
      DLW_UNROLL
      for (size_t j = 0; j < PARTS; j++) sums[j] += load(entry, j);
    }
    DLW_UNROLL
    for (size_t j = 0; j < PARTS; j++) add_counts(counts + j * PART_QUERIES, sums[j]);
  }
}

void dlw_look_up_distances(const dlw_matrix* rows, const dlw_matrix* queries,
                           dlw_hamming_tables* tables, uint16_t* counts) {
  const size_t nbytes = (rows->columns + 7) / 8;
  memset(counts, 0, (rows->rows + DLW_LANES - 1) * DLW_TABLE_QUERIES * sizeof *counts);
  for (size_t done = 0; done < nbytes; done += DLW_TABLE_PASS_BYTES) {
    // The last pass steps back to end with the row, and adds nothing for the bytes that it repeats.
    const size_t first = DLW_MIN(done, nbytes - DLW_TABLE_PASS_BYTES);
    memset(tables, 0, (done - first) * sizeof *tables->distances);
    for (size_t i = done - first; i < DLW_TABLE_PASS_BYTES; i++) {
      fill_table(queries, first + i, tables->distances + i);
    }
    pass(*rows, first, tables, counts);
  }
}

void dlw_take_distances(const uint16_t* counts, size_t rows, size_t capacity, float* out) {
  for (size_t row = 0; row < rows; row += DLW_LANES) {
    dlw_ints in[DLW_LANES];
    DLW_UNROLL
    for (size_t i = 0; i < DLW_LANES; i++) {
      in[i] = (dlw_ints)load(counts + (row + i) * DLW_TABLE_QUERIES, 0);
    }
    const dlw_ints half[] = {__builtin_shufflevector(in[0], in[1], 0, 4, 1, 5),
                             __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5),
                             __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7),
                             __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7)};
    const dlw_ints pairs[] = {__builtin_shufflevector(half[0], half[1], 0, 1, 4, 5),
                              __builtin_shufflevector(half[0], half[1], 2, 3, 6, 7),
                              __builtin_shufflevector(half[2], half[3], 0, 1, 4, 5),
                              __builtin_shufflevector(half[2], half[3], 2, 3, 6, 7)};
    DLW_UNROLL
    for (size_t i = 0; i < DLW_LANES; i++) {
      const size_t at = 2 * i * capacity + row;
      dlw_floats_store(out, at, __builtin_convertvector(pairs[i] & 0xffff, dlw_floats));
      dlw_floats_store(out, at + capacity, __builtin_convertvector(pairs[i] >> 16, dlw_floats));
    }
  }
}
