// A copy that follows a list of positions along one axis.
#ifndef DLW_SRC_SUPPORT_KERNELS_PICK_H_
#define DLW_SRC_SUPPORT_KERNELS_PICK_H_

#include "kernels/walk.h"

/// Place `i` along the target's axis gets place `positions[i]` along the source's.
typedef struct dlw_picks {
  const int64_t* positions;
  int64_t count;
  int64_t from_bits, to_bits;  ///< The strides of that axis.
} dlw_picks;

/// Moves the picked elements at each place of `walk`, which has the other axes. Uses up `walk`.
void dlw_walk_pick(dlw_walk* walk, const dlw_picks* picks, int64_t width_bits);

#endif  // DLW_SRC_SUPPORT_KERNELS_PICK_H_
