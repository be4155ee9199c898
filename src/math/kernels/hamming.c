#include "hamming.h"

enum {
  WORD_BYTES = 8,
  /// A pass over the rows takes this many words of each, which the vector keeps in registers.
  PASS_WORDS = 6,
};

/// Up to a word's bytes, with zeros after them.
DLW_TEMPLATE uint64_t word_at(const uint8_t* bytes, size_t nbytes) {
  uint64_t word = 0;
  if (nbytes == WORD_BYTES) {
    memcpy(&word, bytes, WORD_BYTES);
  } else {
    for (size_t i = 0; i < nbytes; i++) word |= (uint64_t)bytes[i] << 8 * i;
  }
  return word;
}

/// Adds what differs in `words` words of `nbytes` each, from byte `first` on.
DLW_TEMPLATE void pass(const dlw_matrix* rows, const uint8_t* vector, size_t first, size_t words,
                       size_t nbytes, int32_t* counts) {
  uint64_t own[PASS_WORDS];
  DLW_UNROLL
  for (size_t i = 0; i < words; i++) own[i] = word_at(vector + first + i * WORD_BYTES, nbytes);
  const dlw_matrix matrix = *rows;
  for (size_t row = 0; row < matrix.rows; row++) {
    const uint8_t* bytes = dlw_matrix_row(&matrix, row) + first;
    int32_t count = counts[row];
    DLW_UNROLL
    for (size_t i = 0; i < words; i++) {
      count += __builtin_popcountll(word_at(bytes + i * WORD_BYTES, nbytes) ^ own[i]);
    }
    counts[row] = count;
  }
}

void dlw_count_differing_bits(const dlw_matrix* rows, const void* vector, int32_t* counts) {
  const size_t nbytes = (rows->columns + 7) / 8;
  memset(counts, 0, rows->rows * sizeof *counts);
  for (size_t done = 0; done < nbytes;) {
    const size_t left = (nbytes - done) / WORD_BYTES;
    const size_t words = left >= PASS_WORDS ? PASS_WORDS : left >= 4 ? 4 : left >= 2 ? 2 : 1;
    if (words == PASS_WORDS) pass(rows, vector, done, PASS_WORDS, WORD_BYTES, counts);
    if (words == 4) pass(rows, vector, done, 4, WORD_BYTES, counts);
    if (words == 2) pass(rows, vector, done, 2, WORD_BYTES, counts);
    if (words == 1) pass(rows, vector, done, 1, DLW_MIN(nbytes - done, WORD_BYTES), counts);
    done += words * WORD_BYTES;
  }
}
