#include "walk.h"

void dlw_walk_simplify(dlw_walk* walk) {
  dlw_axis* axes = walk->axes;
  int sorted = 0;
  for (int i = 0; i < walk->ndim; i++) {
    dlw_axis axis = axes[i];
    if (axis.size == 1) continue;
    if (axis.to_bits < 0) {
      walk->from.bit += (axis.size - 1) * axis.from_bits;
      walk->to.bit += (axis.size - 1) * axis.to_bits;
      axis = (dlw_axis){axis.size, -axis.from_bits, -axis.to_bits};
    }
    int at = sorted++;
    for (; at > 0 && axes[at - 1].to_bits < axis.to_bits; at--) axes[at] = axes[at - 1];
    axes[at] = axis;
  }
  walk->ndim = 0;
  for (int i = 0; i < sorted; i++) {
    dlw_axis axis = axes[i];
    const int outer = walk->ndim - 1;
    if (outer >= 0 && axes[outer].from_bits == axis.size * axis.from_bits &&
        axes[outer].to_bits == axis.size * axis.to_bits) {
      axis.size *= axes[--walk->ndim].size;
    }
    axes[walk->ndim++] = axis;
  }
}

dlw_axis dlw_walk_take(dlw_walk* walk, int axis) {
  if (axis < 0) return (dlw_axis){1, 0, 0};
  const dlw_axis taken = walk->axes[axis];
  walk->ndim--;
  for (int i = axis; i < walk->ndim; i++) walk->axes[i] = walk->axes[i + 1];
  return taken;
}

int64_t dlw_walk_take_run(dlw_walk* walk, int64_t width_bits) {
  dlw_walk_simplify(walk);
  const int last = walk->ndim - 1;
  const bool is_run = last >= 0 && walk->axes[last].from_bits == width_bits &&
                      walk->axes[last].to_bits == width_bits;
  return is_run ? dlw_walk_take(walk, last).size * width_bits : width_bits;
}
