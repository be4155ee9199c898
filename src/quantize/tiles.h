// A row-major tensor of any real dtype, seen as float32 a tile at a time.
#ifndef DLW_SRC_QUANTIZE_TILES_H_
#define DLW_SRC_QUANTIZE_TILES_H_

#include "core/copy.h"
#include "quantize/kernels/encodings.h"

enum { DLW_TILE_VALUES = 8 * DLW_MAX_BLOCK_VALUES };

typedef struct dlw_tiles {
  dlw_tensor tensor;  ///< An owner.
  dlw_cast cast;
  int64_t done, total;  ///< In elements.
} dlw_tiles;

/// For reading `tensor`, which is copied if it is not contiguous.
dlw_status dlw_tiles_open(const dlw_tensor* tensor, dlw_tiles* out, dlw_error* error);
/// For writing a new tensor.
dlw_status dlw_tiles_create(const int64_t* shape, int32_t ndim, DLDataType dtype, bool saturate,
                            dlw_tiles* out, dlw_error* error);

/// The size of the next tile, or 0 at the end.
static inline size_t dlw_tiles_count(const dlw_tiles* tiles) {
  return (size_t)DLW_MIN(tiles->total - tiles->done, DLW_TILE_VALUES);
}

void dlw_tiles_read(dlw_tiles* tiles, float* out);
/// Where the next tile is to be put, before dlw_tiles_write(). It may be the tensor itself.
float* dlw_tiles_room(const dlw_tiles* tiles);
void dlw_tiles_write(dlw_tiles* tiles);

/// DLW_UNSUPPORTED unless dequantized values can be given as `dtype`.
dlw_status dlw_tiles_require_float(DLDataType dtype, dlw_error* error);

#endif  // DLW_SRC_QUANTIZE_TILES_H_
