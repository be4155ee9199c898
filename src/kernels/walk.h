// The strided-copy engine: every copy, cast and fill is a walk over a source and a target.
#ifndef DLW_SRC_KERNELS_WALK_H_
#define DLW_SRC_KERNELS_WALK_H_

#include "cast.h"

/// Strides count bits, so packed and whole-byte data take the same path.
typedef struct dlw_axis {
  int64_t size, from_bits, to_bits;
} dlw_axis;

/// No axis is empty, and the target's elements overlap neither each other nor the source.
typedef struct dlw_walk {
  dlw_bit_pointer from, to;
  int ndim;
  dlw_axis axes[DLW_MAX_NDIM];
} dlw_walk;

/// Copies elements of `width_bits` unchanged. Uses up `walk`.
void dlw_walk_move(dlw_walk* walk, int64_t width_bits);
/// The same for a simplified walk whose elements and strides are all whole bytes.
void dlw_walk_move_bytes(dlw_walk* walk, int64_t width_bits);
/// Casts the elements. Uses up `walk`.
void dlw_walk_convert(dlw_walk* walk, const dlw_cast* cast);

/// Rewrites a walk as an equal one with the fewest axes, in the order of the target's memory.
void dlw_walk_simplify(dlw_walk* walk);
/// Removes an axis and returns it. Axis -1, the last of a walk with none left, has size 1.
dlw_axis dlw_walk_take(dlw_walk* walk, int axis);

/// Simplifies a walk, and makes a run that is consecutive on both sides one wide element. Returns
/// the width of an element then.
int64_t dlw_walk_take_run(dlw_walk* walk, int64_t width_bits);

/// Moves `from` and `to` on to the next element. `index` starts as zeros. False after the last.
static inline bool dlw_walk_next(dlw_walk* walk, int64_t* index) {
  for (int i = walk->ndim; i-- > 0;) {
    const dlw_axis* axis = &walk->axes[i];
    const bool more = ++index[i] < axis->size;
    const int64_t steps = more ? 1 : 1 - axis->size;
    walk->from.bit += steps * axis->from_bits;
    walk->to.bit += steps * axis->to_bits;
    if (more) return true;
    index[i] = 0;
  }
  return false;
}

/// How far apart an axis's elements lie in the source. Repeats count as farthest, as nothing is
/// gained by reading along them.
static inline int64_t dlw_axis_source_distance(dlw_axis axis) {
  if (axis.from_bits == 0) return INT64_MAX;
  return axis.from_bits < 0 ? -axis.from_bits : axis.from_bits;
}

#endif  // DLW_SRC_KERNELS_WALK_H_
