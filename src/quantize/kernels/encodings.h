// The ways in which ggml, and so a GGUF file, stores a tensor's values.
#ifndef DLW_SRC_QUANTIZE_KERNELS_ENCODINGS_H_
#define DLW_SRC_QUANTIZE_KERNELS_ENCODINGS_H_

#include "kernels/kernel.h"

/// Every block size divides this.
enum { DLW_MAX_BLOCK_VALUES = 256 };

typedef struct dlw_encoding {
  const char* name;
  uint16_t block_values;  ///< 1 for plain numbers.
  uint16_t block_bytes;
  /// Writes the values of `count` consecutive blocks. NULL where only the sizes are known.
  void (*decode)(const void* blocks, float* out, size_t count);
} dlw_encoding;

enum { DLW_ENCODING_COUNT = 42 };

/// By ggml's number for each. The numbers that it has retired have no name.
extern const dlw_encoding DLW_ENCODINGS[DLW_ENCODING_COUNT];

#endif  // DLW_SRC_QUANTIZE_KERNELS_ENCODINGS_H_
