// Casts over any strides. Long consecutive rows are cast directly. Anything else goes
// block by block: gather into a tile, cast the tile, scatter it.
#include "bits.h"
#include "walk.h"

enum {
  LONG_ROW_ELEMENTS = 128,
  BLOCK_BYTES = 32768,
  /// How much of a block goes to keeping the target's rows long, before the source gets the rest.
  TARGET_ROW_ELEMENTS = 64,
};

DLW_SCRATCH uint8_t tiles[2][BLOCK_BYTES];

static int64_t container_bits(int bits) { return DLW_MAX(bits, 8); }

/// Lists the axes from the source's densest to its sparsest.
static void order_by_source(const dlw_walk* walk, int* order) {
  for (int i = 0; i < walk->ndim; i++) {
    const int axis = walk->ndim - 1 - i;
    const int64_t distance = dlw_axis_source_distance(walk->axes[axis]);
    int at = i;
    for (; at > 0 && dlw_axis_source_distance(walk->axes[order[at - 1]]) > distance; at--)
      order[at] = order[at - 1];
    order[at] = axis;
  }
}

/// Grows the extents along `order` until the block has `budget` elements.
static void grow_block(const dlw_walk* walk, const int* order, int64_t budget, int64_t* extents) {
  for (int i = 0; i < walk->ndim; i++) {
    const int axis = order[i];
    int64_t others = 1;
    for (int j = 0; j < walk->ndim; j++) others *= j == axis ? 1 : extents[j];
    int64_t extent = budget / others;
    if (extent > 8) extent &= ~7;  // packed rows then start at the same bit of a byte
    extents[axis] = DLW_MAX(extents[axis], DLW_MIN(extent, walk->axes[axis].size));
  }
}

/// The side of a walk that is a tile.
typedef enum tile_side { TILE_IS_SOURCE, TILE_IS_TARGET } tile_side;

/// Replaces one side of a walk by a dense tile whose axes run in `order`, fastest first.
static void attach_tile(dlw_walk* walk, tile_side side, uint8_t* tile, const int* order,
                        int64_t width_bits) {
  *(side == TILE_IS_SOURCE ? &walk->from : &walk->to) = (dlw_bit_pointer){tile, 0};
  for (int i = 0; i < walk->ndim; i++) {
    dlw_axis* axis = &walk->axes[order[i]];
    *(side == TILE_IS_SOURCE ? &axis->from_bits : &axis->to_bits) = width_bits;
    width_bits *= axis->size;
  }
}

/// Unpacks into a tile, or packs from one, row by row. The tile's rows are consecutive bytes.
static void move_packed(dlw_walk* walk, tile_side side, int bits, bool is_signed) {
  dlw_walk_simplify(walk);
  const dlw_axis row = dlw_walk_take(walk, walk->ndim - 1);
  int64_t index[DLW_MAX_NDIM] = {0};
  do {
    if (side == TILE_IS_TARGET) {
      dlw_unpack(walk->from, row.from_bits, bits, is_signed, dlw_bit_pointer_byte(walk->to),
                 (size_t)row.size);
    } else {
      dlw_pack(dlw_bit_pointer_byte(walk->from), walk->to, row.to_bits, bits, (size_t)row.size);
    }
  } while (dlw_walk_next(walk, index));
}

static void move_unpacked(dlw_walk* walk, int bits) {
  dlw_walk_move_bytes(walk, dlw_walk_take_run(walk, bits));
}

typedef struct block_plan {
  const dlw_cast* cast;
  dlw_cast unpacked;  ///< The same steps, between tiles that give each packed element a byte.
  int source_order[DLW_MAX_NDIM];
  int target_order[DLW_MAX_NDIM];
} block_plan;

static void convert_block(const block_plan* plan, const dlw_walk* block, int64_t count) {
  const dlw_cast* cast = plan->cast;
  dlw_walk walk = *block;
  attach_tile(&walk, TILE_IS_TARGET, tiles[0], plan->source_order, plan->unpacked.from_bits);
  if (cast->from_bits < 8) {
    move_packed(&walk, TILE_IS_TARGET, cast->from_bits, cast->from_signed);
  } else {
    move_unpacked(&walk, cast->from_bits);
  }

  uint8_t* values = tiles[0];
  uint8_t* spare = tiles[1];
  if (cast->step_count > 0) {
    dlw_cast_run(&plan->unpacked, (dlw_bit_pointer){values, 0}, (dlw_bit_pointer){spare, 0}, count);
    values = tiles[1];
    spare = tiles[0];
  }

  walk = *block;
  attach_tile(&walk, TILE_IS_SOURCE, values, plan->source_order, plan->unpacked.to_bits);
  if (cast->to_bits >= 8) {
    move_unpacked(&walk, cast->to_bits);
    return;
  }
  // Packing takes rows in the target's order, so the values go through the spare tile.
  attach_tile(&walk, TILE_IS_TARGET, spare, plan->target_order, 8);
  move_unpacked(&walk, 8);
  walk = *block;
  attach_tile(&walk, TILE_IS_SOURCE, spare, plan->target_order, 8);
  move_packed(&walk, TILE_IS_SOURCE, cast->to_bits, false);
}

static void convert_blocks(const dlw_walk* walk, const dlw_cast* cast) {
  block_plan plan = {.cast = cast, .unpacked = *cast};
  plan.unpacked.from_bits = (int)container_bits(cast->from_bits);
  plan.unpacked.to_bits = (int)container_bits(cast->to_bits);
  int64_t extents[DLW_MAX_NDIM];
  for (int i = 0; i < walk->ndim; i++) {
    plan.target_order[i] = walk->ndim - 1 - i;
    extents[i] = 1;
  }
  order_by_source(walk, plan.source_order);
  const bool packs = cast->to_bits < 8;
  grow_block(walk, plan.target_order, packs ? 4 * TARGET_ROW_ELEMENTS : TARGET_ROW_ELEMENTS,
             extents);
  grow_block(walk, plan.source_order,
             BLOCK_BYTES * 8 / DLW_MAX(plan.unpacked.from_bits, plan.unpacked.to_bits), extents);

  dlw_walk grid = *walk;
  for (int i = 0; i < walk->ndim; i++) {
    const dlw_axis axis = walk->axes[i];
    grid.axes[i] = (dlw_axis){(axis.size + extents[i] - 1) / extents[i],
                              axis.from_bits * extents[i], axis.to_bits * extents[i]};
  }
  dlw_walk block = *walk;
  int64_t index[DLW_MAX_NDIM] = {0};
  do {
    block.from = grid.from;
    block.to = grid.to;
    int64_t count = 1;
    for (int i = 0; i < walk->ndim; i++) {
      block.axes[i].size = DLW_MIN(extents[i], walk->axes[i].size - index[i] * extents[i]);
      count *= block.axes[i].size;
    }
    convert_block(&plan, &block, count);
  } while (dlw_walk_next(&grid, index));
}

void dlw_walk_convert(dlw_walk* walk, const dlw_cast* cast) {
  dlw_walk_simplify(walk);
  if (walk->ndim > 0) {
    const dlw_axis last = walk->axes[walk->ndim - 1];
    const bool consecutive = last.from_bits == cast->from_bits && last.to_bits == cast->to_bits;
    if (!consecutive || (walk->ndim > 1 && last.size < LONG_ROW_ELEMENTS)) {
      convert_blocks(walk, cast);
      return;
    }
  }
  const dlw_axis row = dlw_walk_take(walk, walk->ndim - 1);
  int64_t index[DLW_MAX_NDIM] = {0};
  do {
    dlw_cast_run(cast, walk->from, walk->to, row.size);
  } while (dlw_walk_next(walk, index));
}
