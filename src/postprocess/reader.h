// Reads a view of any real dtype and any strides, in row-major order, a tile at a time.
#ifndef DLW_SRC_POSTPROCESS_READER_H_
#define DLW_SRC_POSTPROCESS_READER_H_

#include "core/reals.h"
#include "postprocess/kernels/tile.h"

typedef struct dlw_reader {
  const dlw_tensor* view;
  int64_t count;  ///< Of the view's elements.
  dlw_tile tile;  ///< What was read last. Any reader's next read replaces it.

  dlw_tensor box;  ///< The part of the view that makes a tile: a range of one axis, and all later.
  dlw_tensor target;  ///< Where a box is cast to, unless it is read in place.
  dlw_storage scratch;
  dlw_cast cast;
  int32_t axis;        ///< The axis that boxes cut.
  int64_t size, step;  ///< Its size, and how much of that a box takes at most.
  int64_t inner;       ///< The product of the later axes.
  bool is_in_place;
} dlw_reader;

/// Borrows a view of real numbers.
void dlw_reader_open(const dlw_tensor* view, dlw_reader* out);
/// Reads the tile that starts at element `first`: 0, or where another ends. `shift` moves the whole
/// view by that many elements of storage. False at the end.
bool dlw_reader_read(dlw_reader* reader, int64_t shift, int64_t first);

/// Runs the statement that follows on each tile. `first` is the number of its first element.
#define DLW_EACH_TILE(reader, first)                         \
  for (int64_t first = 0; dlw_reader_read(reader, 0, first); \
       (first) += (int64_t)(reader)->tile.count)

#endif  // DLW_SRC_POSTPROCESS_READER_H_
