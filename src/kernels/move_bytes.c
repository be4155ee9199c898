// Copies of whole bytes: picks two axes for a plane kernel, and loops over the others.
#include "plane.h"
#include "walk.h"

/// A smaller plane does not repay a kernel's call.
enum { SMALL_PLANE_ELEMENTS = 48 };

/// The second axis of the plane: the one along which the source is densest, if that is not
/// `columns` already.
static int choose_rows(const dlw_walk* walk, dlw_axis columns, int64_t width_bits) {
  int best = walk->ndim - 1;
  int longest = best;
  int64_t nearest = dlw_axis_source_distance(columns);
  for (int i = walk->ndim - 1; i >= 0; i--) {
    if (dlw_axis_source_distance(walk->axes[i]) < nearest) {
      nearest = dlw_axis_source_distance(walk->axes[i]);
      best = i;
    }
    if (walk->axes[i].size > walk->axes[longest].size) longest = i;
  }
  const bool small =
      best >= 0 && width_bits <= 128 && walk->axes[best].size * columns.size < SMALL_PLANE_ELEMENTS;
  return small ? longest : best;
}

void dlw_walk_move_bytes(dlw_walk* walk, int64_t width_bits) {
  const dlw_axis columns = dlw_walk_take(walk, walk->ndim - 1);
  dlw_axis rows = dlw_walk_take(walk, choose_rows(walk, columns, width_bits));
  if (rows.from_bits < 0) {  // the kernels read forward
    walk->from.bit += (rows.size - 1) * rows.from_bits;
    walk->to.bit += (rows.size - 1) * rows.to_bits;
    rows = (dlw_axis){rows.size, -rows.from_bits, -rows.to_bits};
  }
  dlw_plane plane = {
      .size = (size_t)(width_bits / 8),
      .rows = (size_t)rows.size,
      .columns = (size_t)columns.size,
      .in_row = (ptrdiff_t)(rows.from_bits / 8),
      .in_column = (ptrdiff_t)(columns.from_bits / 8),
      .out_row = (ptrdiff_t)(rows.to_bits / 8),
      .out_column = (ptrdiff_t)(columns.to_bits / 8),
  };
  dlw_plane_kernel* const kernel = dlw_plane_choose(&plane);
  int64_t index[DLW_MAX_NDIM] = {0};
  do {
    kernel(&plane, dlw_bit_pointer_byte(walk->from), dlw_bit_pointer_byte(walk->to));
  } while (dlw_walk_next(walk, index));
}
