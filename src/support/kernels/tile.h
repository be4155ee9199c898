// A run of values in a type that holds them exactly, and their order.
#ifndef DLW_SRC_SUPPORT_KERNELS_TILE_H_
#define DLW_SRC_SUPPORT_KERNELS_TILE_H_

#include "kernels/kernel.h"

/// The usual size of a tile. A few of them fit the first-level cache.
enum { DLW_TILE_ELEMENTS = 2048 };

/// Kernels take float32 a vector at a time, and the others one by one.
typedef enum dlw_tile_type {
  DLW_TILE_FLOAT32,
  DLW_TILE_FLOAT64,
  DLW_TILE_INT64,
  DLW_TILE_UINT64,
} dlw_tile_type;

typedef struct dlw_tile {
  const uint8_t* data;
  size_t count;  ///< At least 1.
  dlw_tile_type type;
} dlw_tile;

static inline size_t dlw_tile_itemsize(const dlw_tile* tile) {
  return tile->type == DLW_TILE_FLOAT32 ? sizeof(float) : sizeof(uint64_t);
}

/// The bits of an element of a 64-bit type.
static inline uint64_t dlw_tile_word(const dlw_tile* tile, size_t index) {
  uint64_t word;
  memcpy(&word, tile->data + index * sizeof word, sizeof word);
  return word;
}

/// The nearest double.
double dlw_tile_value(const dlw_tile* tile, size_t index);

/// A key is an integer that sorts as its value does in NumPy: -0 equals 0, and NaN is greatest.
int64_t dlw_tile_key(const dlw_tile* tile, size_t index);
int64_t dlw_key_of(double value);

#endif  // DLW_SRC_SUPPORT_KERNELS_TILE_H_
