#include "tiling.h"

/// A box that must be read across, as for a transpose, is about this many elements deep.
enum { CROSSING_EXTENT = 32 };

static void open_track(const dlw_tiled* tiled, int32_t ndim, int64_t total, dlw_tiling_track* out) {
  const dlw_tensor* tensor = tiled->tensor;
  out->origin = dlw_tensor_pointer(tensor);
  out->tensor_bits = dlw_dtype_width_bits(tensor->dtype);
  out->tile_bits = dlw_dtype_width_bits(tiled->dtype);
  out->room = tiled->room;
  out->held_count = 0;
  out->is_output = tiled->is_output;
  for (int32_t i = 0; i < DLW_MAX(ndim, 1); i++) {
    const int32_t own = i - (DLW_MAX(ndim, 1) - tensor->ndim);
    const bool repeats = own < 0 || tensor->shape[own] == 1;
    out->strides_bits[i] = repeats ? 0 : tensor->strides[own] * out->tensor_bits;
  }
  out->is_cast = tiled->saturate || !dlw_dtype_equal(tensor->dtype, tiled->dtype);
  if (!out->is_cast) return;
  (void)dlw_cast_plan(tiled->is_output ? tiled->dtype : tensor->dtype,
                      tiled->is_output ? tensor->dtype : tiled->dtype, tiled->saturate, &out->cast,
                      NULL);
  out->is_cast = out->cast.step_count > 0 || out->tensor_bits != out->tile_bits;
  dlw_cast_vectorize(&out->cast, total);
}

static void swap(int64_t* values, int32_t a, int32_t b) {
  const int64_t first = values[a];
  values[a] = values[b];
  values[b] = first;
}

static void swap_axes(dlw_tiling* tiling, int32_t a, int32_t b) {
  swap(tiling->shape, a, b);
  for (int i = 0; i < tiling->track_count; i++) swap(tiling->tracks[i].strides_bits, a, b);
}

/// How far apart a tensor's elements lie along an axis. Repeats count as farthest.
static uint64_t distance_along(const dlw_tiling_track* track, int32_t axis) {
  return dlw_sparseness(track->strides_bits[axis]);
}

/// Puts the axes in the order of the last tensor's memory.
static void sort_axes(dlw_tiling* tiling) {
  const dlw_tiling_track* last = &tiling->tracks[tiling->track_count - 1];
  for (int32_t i = 1; i < tiling->ndim; i++) {
    for (int32_t at = i; at > 0 && distance_along(last, at - 1) < distance_along(last, at); at--)
      swap_axes(tiling, at - 1, at);
  }
}

/// Whether every tensor goes on along `outer` where `inner` ends.
static bool is_consecutive(const dlw_tiling* tiling, int32_t outer, int32_t inner) {
  for (int i = 0; i < tiling->track_count; i++) {
    const int64_t* strides = tiling->tracks[i].strides_bits;
    if (strides[outer] != strides[inner] * tiling->shape[inner]) return false;
  }
  return true;
}

static void merge_axes(dlw_tiling* tiling, bool keeps_last) {
  int32_t count = 0;
  for (int32_t i = 0; i < tiling->ndim; i++) {
    const bool stays = keeps_last && i == tiling->ndim - 1;
    if (!stays && tiling->shape[i] == 1) continue;
    if (!stays && count > 0 && is_consecutive(tiling, count - 1, i))
      tiling->shape[i] *= tiling->shape[--count];
    swap_axes(tiling, count++, i);
  }
  tiling->ndim = DLW_MAX(count, 1);
}

/// An axis before the last along which some tensor is densest, or -1.
static int32_t find_crossing(const dlw_tiling* tiling) {
  const int32_t last = tiling->ndim - 1;
  for (int i = 0; i < tiling->track_count; i++) {
    const dlw_tiling_track* track = &tiling->tracks[i];
    int32_t densest = last;
    for (int32_t axis = 0; axis < last; axis++) {
      if (distance_along(track, axis) < distance_along(track, densest)) densest = axis;
    }
    if (densest != last && track->strides_bits[last] != 0) return densest;
  }
  return -1;
}

/// Makes the box the largest that fits, from the last axis back, with a share kept for `crossing`.
static void choose_extents(dlw_tiling* tiling, int64_t capacity, int32_t crossing) {
  const int64_t share =
      crossing < 0 ? 1 : DLW_MIN(DLW_MIN(tiling->shape[crossing], CROSSING_EXTENT), capacity);
  int64_t left = capacity / share;
  for (int32_t i = tiling->ndim; i-- > 0;) {
    if (i == crossing) left *= share;
    tiling->extents[i] = DLW_MIN(tiling->shape[i], left);
    tiling->corner[i] = 0;
    left /= tiling->extents[i];
  }
}

void dlw_tiling_open(const dlw_tiled* tensors, int count, size_t capacity, dlw_tiling_order order,
                     dlw_tiling* out) {
  const dlw_tensor* model = tensors[count - 1].tensor;
  const int64_t total = dlw_tensor_numel(model);
  out->count = 0;
  out->first = 0;
  out->ndim = 0;
  if (total == 0) return;
  out->ndim = DLW_MAX(model->ndim, 1);
  out->shape[0] = 1;
  for (int32_t i = 0; i < model->ndim; i++) out->shape[i] = model->shape[i];
  out->track_count = count;
  for (int i = 0; i < count; i++) open_track(&tensors[i], model->ndim, total, &out->tracks[i]);
  if (order == DLW_TILING_ANY) sort_axes(out);
  merge_axes(out, order == DLW_TILING_ROWS);
  choose_extents(out, (int64_t)capacity, order == DLW_TILING_ANY ? find_crossing(out) : -1);
}

static int64_t extent_along(const dlw_tiling* tiling, int32_t axis) {
  return DLW_MIN(tiling->extents[axis], tiling->shape[axis] - tiling->corner[axis]);
}

/// Where the present tile starts in a tensor.
static dlw_bit_pointer corner_of(const dlw_tiling* tiling, const dlw_tiling_track* track) {
  dlw_bit_pointer corner = track->origin;
  for (int32_t i = 0; i < tiling->ndim; i++)
    corner.bit += tiling->corner[i] * track->strides_bits[i];
  return corner;
}

/// Whether the present tile's elements follow each other in a tensor.
static bool is_run(const dlw_tiling* tiling, const dlw_tiling_track* track) {
  int64_t bits = track->tensor_bits;
  for (int32_t i = tiling->ndim; i-- > 0;) {
    const int64_t extent = extent_along(tiling, i);
    if (extent > 1 && track->strides_bits[i] != bits) return false;
    bits *= extent;
  }
  return true;
}

static bool is_usable_in_place(const dlw_tiling* tiling, const dlw_tiling_track* track,
                               dlw_bit_pointer corner) {
  // The last byte of a packed tile may hold other elements, which writing it would change.
  if (track->is_cast || corner.bit % 8 != 0 || (track->is_output && track->tile_bits % 8 != 0))
    return false;
  const uintptr_t bytes = (uintptr_t)(track->tile_bits + 7) / 8;
  const uintptr_t alignment = DLW_MIN(bytes & (0 - bytes), sizeof(uint64_t));
  return ((uintptr_t)dlw_bit_pointer_byte(corner) & (alignment - 1)) == 0 && is_run(tiling, track);
}

/// Copies the present tile from an input to its room, or from its room to an output.
static void transfer(const dlw_tiling* tiling, const dlw_tiling_track* track,
                     dlw_bit_pointer corner) {
  const dlw_bit_pointer room = {track->room, 0};
  dlw_walk walk;
  walk.from = track->is_output ? room : corner;
  walk.to = track->is_output ? corner : room;
  walk.ndim = tiling->ndim;
  int64_t dense = track->tile_bits;
  for (int32_t i = tiling->ndim; i-- > 0;) {
    const int64_t extent = extent_along(tiling, i);
    const int64_t own = track->strides_bits[i];
    walk.axes[i] =
        track->is_output ? (dlw_axis){extent, dense, own} : (dlw_axis){extent, own, dense};
    dense *= extent;
  }
  if (track->is_cast) {
    dlw_walk_convert(&walk, &track->cast);
  } else {
    dlw_walk_move(&walk, track->tile_bits);
  }
}

static void* find_tile(const dlw_tiling* tiling, dlw_tiling_track* track, int64_t shift) {
  const dlw_bit_pointer corner =
      dlw_bit_pointer_add(corner_of(tiling, track), shift * track->tensor_bits);
  if (is_usable_in_place(tiling, track, corner)) return dlw_bit_pointer_byte(corner);
  if (track->is_output) return track->room;
  // Two edges may cut boxes to one count but different shapes, so only a whole box is kept.
  bool is_whole = true;
  for (int32_t i = 0; i < tiling->ndim; i++)
    is_whole &= extent_along(tiling, i) == tiling->extents[i];
  if (track->held_count != tiling->count || track->held_bit != corner.bit)
    transfer(tiling, track, corner);
  track->held_bit = corner.bit;
  track->held_count = is_whole ? tiling->count : 0;
  return track->room;
}

static void store_outputs(const dlw_tiling* tiling) {
  for (int i = 0; i < tiling->track_count; i++) {
    const dlw_tiling_track* track = &tiling->tracks[i];
    if (track->is_output && tiling->data[i] == track->room)
      transfer(tiling, track, corner_of(tiling, track));
  }
}

/// False after the last box, when the corner is back at the start.
static bool move_corner(dlw_tiling* tiling) {
  for (int32_t i = tiling->ndim; i-- > 0;) {
    tiling->corner[i] += extent_along(tiling, i);
    if (tiling->corner[i] < tiling->shape[i]) return true;
    tiling->corner[i] = 0;
  }
  return false;
}

bool dlw_tiling_next(dlw_tiling* tiling) {
  if (tiling->ndim == 0) return false;
  if (tiling->count > 0) {
    store_outputs(tiling);
    if (!move_corner(tiling)) {
      tiling->count = 0;
      tiling->first = 0;
      return false;
    }
  }
  tiling->first += (int64_t)tiling->count;
  tiling->count = 1;
  for (int32_t i = 0; i < tiling->ndim; i++) tiling->count *= (size_t)extent_along(tiling, i);
  for (int i = 0; i < tiling->track_count; i++)
    tiling->data[i] = find_tile(tiling, &tiling->tracks[i], 0);
  return true;
}

const void* dlw_tiling_shift(dlw_tiling* tiling, int input, int64_t shift) {
  tiling->data[input] = find_tile(tiling, &tiling->tracks[input], shift);
  return tiling->data[input];
}

dlw_tile_type dlw_tiling_open_exact(const dlw_tensor* tensor, dlw_tile_room room,
                                    dlw_tiling_order order, dlw_tiling* out) {
  const dlw_tile_type type = dlw_tile_type_of(tensor->dtype);
  const dlw_tiled tiled = {.tensor = tensor, .dtype = dlw_tile_dtype(type), .room = room};
  dlw_tiling_open(&tiled, 1, DLW_TILE_ELEMENTS, order, out);
  return type;
}
