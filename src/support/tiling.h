// Goes through several tensors together, a tile at a time. Whatever their strides and dtypes, the
// caller sees each tile as an array of the dtype that it asked for:
//
//     const dlw_tiled tensors[] = {{a, DLW_FLOAT32, rooms[0]},
//                                  {out, DLW_FLOAT32, rooms[1], .is_output = true}};
//     dlw_tiling tiling;
//     dlw_tiling_open(tensors, 2, DLW_TILE_ELEMENTS, DLW_TILING_FLAT, &tiling);
//     while (dlw_tiling_next(&tiling)) kernel(tiling.data[0], tiling.data[1], tiling.count);
#ifndef DLW_SRC_SUPPORT_TILING_H_
#define DLW_SRC_SUPPORT_TILING_H_

#include "core/reals.h"
#include "support/kernels/tile.h"

enum { DLW_MAX_TILED = 4 };

/// Room for a usual tile of any real dtype.
typedef uint64_t dlw_tile_room[DLW_TILE_ELEMENTS];

/// A tensor to read or to write.
typedef struct dlw_tiled {
  const dlw_tensor* tensor;  ///< With data. Only its storage need outlive dlw_tiling_open().
  DLDataType dtype;          ///< Of its tiles: its own, or any that dlw_cast_plan() accepts.
  void* room;                ///< For a tile that cannot be used where it lies in the tensor.
  bool is_output;
  bool saturate;  ///< For an output's cast.
} dlw_tiled;

typedef enum dlw_tiling_order {
  /// Row-major. A number that divides both the capacity and the last axis divides every count.
  DLW_TILING_FLAT,
  /// Row-major, and a tile holds whole rows of the last axis, or part of one that is too long.
  DLW_TILING_ROWS,
  /// Whatever suits the tensors' memory, the last one's above all. `first` means nothing then.
  DLW_TILING_ANY,
} dlw_tiling_order;

/// What a tiling keeps for one tensor.
typedef struct dlw_tiling_track {
  dlw_bit_pointer origin;
  int64_t strides_bits[DLW_MAX_NDIM];
  int64_t tensor_bits, tile_bits;  ///< The width of an element in each.
  dlw_cast cast;
  uint8_t* room;
  int64_t held_bit;   ///< Where the tile that an input's room holds starts,
  size_t held_count;  ///< and its size.
  bool is_output, is_cast;
} dlw_tiling_track;

typedef struct dlw_tiling {
  /// The tile of each tensor, aligned for its dtype. It may be the tensor's own memory, and a tile
  /// that repeats is read only once, so never write to an input's. Fill all of an output's.
  void* data[DLW_MAX_TILED];
  size_t count;   ///< Of the elements in each.
  int64_t first;  ///< How many came before.

  // A tile is a box: `extents` along each axis from `corner` on, or less at the far edges.
  int32_t ndim;  ///< After merging. 0 if there are no elements.
  int64_t shape[DLW_MAX_NDIM], extents[DLW_MAX_NDIM], corner[DLW_MAX_NDIM];
  int track_count;
  dlw_tiling_track tracks[DLW_MAX_TILED];
} dlw_tiling;

/// The `count` tensors broadcast to the shape of the last, which every output has. An output may
/// overlap only an input that has the very same elements. A tile has at most `capacity` elements,
/// which each room holds. Nothing is allocated, so there is nothing to close.
void dlw_tiling_open(const dlw_tiled* tensors, int count, size_t capacity, dlw_tiling_order order,
                     dlw_tiling* out);
/// Stores the outputs' tiles, and reads the inputs' next. False after the last, which leaves the
/// tiling ready to start again.
bool dlw_tiling_next(dlw_tiling* tiling);
/// Reads the present tile of input number `input` again, as if the whole tensor lay `shift`
/// elements farther on in its storage. This steps along an axis that was left out. Returns the new
/// `data`.
const void* dlw_tiling_shift(dlw_tiling* tiling, int input, int64_t shift);

/// The type that holds every value of a real dtype.
static inline dlw_tile_type dlw_tile_type_of(DLDataType dtype) {
  if (dlw_dtype_fits_float32(dtype)) return DLW_TILE_FLOAT32;
  if (dlw_dtype_is_float(dtype) || dtype.bits < 64) return DLW_TILE_FLOAT64;
  return dtype.code == kDLInt ? DLW_TILE_INT64 : DLW_TILE_UINT64;
}

static inline DLDataType dlw_tile_dtype(dlw_tile_type type) {
  if (type == DLW_TILE_FLOAT32) return DLW_FLOAT32;
  if (type == DLW_TILE_FLOAT64) return DLW_FLOAT64;
  return DLW_DTYPE(type == DLW_TILE_INT64 ? kDLInt : kDLUInt, 64);
}

/// Opens a tiling of one tensor of real numbers, whose tiles hold its values exactly. The result
/// is their type.
dlw_tile_type dlw_tiling_open_exact(const dlw_tensor* tensor, dlw_tile_room room,
                                    dlw_tiling_order order, dlw_tiling* out);
/// The present tile of such a tiling.
static inline dlw_tile dlw_tiling_tile(const dlw_tiling* tiling, dlw_tile_type type) {
  return (dlw_tile){tiling->data[0], tiling->count, type};
}

#endif  // DLW_SRC_SUPPORT_TILING_H_
