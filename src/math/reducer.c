// Every reduction is seen as [groups, rows, columns], and folds the rows of each group. The rows
// are the reduced axes. The columns are one axis that stays, or none, chosen so that memory is read
// in order; a long one goes strip by strip.
#include "reducer.h"

#include "support/tiling.h"

enum {
  /// A group of fewer values than this does not repay the work of starting and ending it.
  SMALL_GROUP = 64,
  /// Shorter rows than this are folded several side by side, to fill whole vectors.
  NARROW_ROW = 64,
  /// A tile of this size holds four of the longest rows, so totals are stored a quarter as often.
  DEEP_TILE = 4 * DLW_TILE_ELEMENTS,
};

/// The tensors of the tiling that takes the results.
enum { SINK_RESULT, SINK_CENTERS, SINK_TENSORS };

/// The tensor as [...groups, ...rows, columns], and the result with the same axes.
typedef struct arrangement {
  dlw_tensor values, result;
  int64_t rows;
  bool has_columns;
  int64_t strip;  ///< The most columns to take at once.
} arrangement;

/// The state of one strip.
typedef struct folding {
  const dlw_reducer* reducer;
  dlw_tile_type type;
  size_t columns;
  size_t abreast;  ///< How many rows go side by side, each with totals of its own.
  dlw_tiling sink;
  size_t sunk;  ///< Results in the sink's tile.
} folding;

DLW_SCRATCH dlw_total totals[DLW_MAX_FOLDS][DLW_TILE_ELEMENTS];
DLW_SCRATCH dlw_total centers[DLW_TILE_ELEMENTS];

static bool is_reduced(uint32_t axes, int32_t axis) { return (axes >> axis & 1) != 0; }

/// Whether axis `a` is farther apart in memory than `b`. Repeats count as farthest.
static bool is_sparser(const dlw_tensor* tensor, int32_t a, int32_t b) {
  return dlw_sparseness(tensor->strides[a]) > dlw_sparseness(tensor->strides[b]);
}

/// Merges neighbours that stay, where the values allow it, as a row-major result always does.
/// That leaves the first with a size of 1.
static void merge_kept_axes(dlw_tensor* values, dlw_tensor* result, uint32_t axes) {
  int32_t outer = -1;
  for (int32_t i = 0; i < values->ndim; i++) {
    if (is_reduced(axes, i) || values->shape[i] == 1) continue;
    if (outer >= 0 && values->strides[outer] == values->strides[i] * values->shape[i]) {
      result->shape[i] = values->shape[i] *= values->shape[outer];
      result->shape[outer] = values->shape[outer] = 1;
    }
    outer = i;
  }
}

/// The axis of the columns, or -1.
static int32_t choose_columns(const dlw_tensor* values, uint32_t axes, arrangement* out) {
  int32_t densest = -1, longest = -1;
  for (int32_t i = 0; i < values->ndim; i++) {
    if (values->shape[i] == 1) continue;
    if (densest < 0 || !is_sparser(values, i, densest)) densest = i;
    if (is_reduced(axes, i)) continue;
    if (longest < 0 || values->shape[i] >= values->shape[longest]) longest = i;
  }
  const int32_t natural = densest >= 0 && !is_reduced(axes, densest) ? densest : -1;
  const int64_t group = out->rows * (natural < 0 ? 1 : values->shape[natural]);
  // Where the columns cut across memory, a tile takes all the rows, and so whole lines of the
  // cache.
  out->strip = DLW_TILE_ELEMENTS / (group < SMALL_GROUP ? out->rows : 1);
  return group < SMALL_GROUP ? longest : natural;
}

/// For a tensor that has elements.
static void arrange(const dlw_tensor* tensor, uint32_t axes, const dlw_tensor* result,
                    arrangement* out) {
  dlw_tensor values = *tensor, results = *result;
  merge_kept_axes(&values, &results, axes);
  out->rows = dlw_tensor_numel(tensor) / dlw_tensor_numel(result);
  const int32_t columns = choose_columns(&values, axes, out);

  // The groups, and then the rows, each in the order of memory.
  int32_t order[DLW_MAX_NDIM];
  int32_t count = 0;
  for (int32_t i = 0; i < values.ndim; i++) {
    if (i == columns || values.shape[i] == 1) continue;
    int32_t at = count++;
    for (; at > 0; at--) {
      const int32_t other = order[at - 1];
      const bool is_alike = is_reduced(axes, i) == is_reduced(axes, other);
      if (is_alike ? !is_sparser(&values, i, other) : is_reduced(axes, i)) break;
      order[at] = other;
    }
    order[at] = i;
  }
  if (columns >= 0) order[count++] = columns;
  out->values = values;
  out->result = results;
  out->values.ndim = out->result.ndim = count;
  for (int32_t i = 0; i < count; i++) {
    out->values.shape[i] = values.shape[order[i]];
    out->values.strides[i] = values.strides[order[i]];
    out->result.shape[i] = results.shape[order[i]];
    out->result.strides[i] = results.strides[order[i]];
  }
  out->has_columns = columns >= 0;
}

static dlw_tile_type type_of_totals(dlw_tile_type type) {
  return type == DLW_TILE_FLOAT32 ? DLW_TILE_FLOAT64 : type;
}

static int count_folds(const dlw_reducer* reducer) { return reducer->folds[1] != NULL ? 2 : 1; }

/// Repeats the first row of totals for those that go beside it.
static void repeat_abreast(const folding* self, dlw_total* row) {
  for (size_t i = self->columns; i < self->columns * self->abreast; i++)
    row[i] = row[i - self->columns];
}

static void start_group(const folding* self, const void* first_row) {
  const size_t nbytes = self->columns * sizeof(dlw_total);
  for (int i = 0; i < count_folds(self->reducer); i++) memset(totals[i], 0, nbytes * self->abreast);
  if (self->reducer->centers != NULL) {
    memcpy(centers, (const dlw_total*)self->sink.data[SINK_CENTERS] + self->sunk, nbytes);
    repeat_abreast(self, centers);
  }
  if (!self->reducer->starts_from_first) return;
  if (self->type == DLW_TILE_FLOAT32) {
    for (size_t i = 0; i < self->columns; i++) totals[0][i].real = ((const float*)first_row)[i];
  } else {
    memcpy(totals[0], first_row, nbytes);
  }
  repeat_abreast(self, totals[0]);
}

static void fold_rows(const folding* self, const dlw_tile* rows) {
  const size_t width = self->columns * self->abreast;
  const size_t rest = rows->count % width;
  const uint8_t* last = rows->data + (rows->count - rest) * dlw_tile_itemsize(rows);
  for (int i = 0; i < count_folds(self->reducer); i++) {
    dlw_fold_kernel* kernel = (*self->reducer->folds[i])[self->type];
    kernel(&(dlw_fold_input){rows->data, rows->count / width, width, centers, NULL}, totals[i]);
    if (rest > 0) kernel(&(dlw_fold_input){last, 1, rest, centers, NULL}, totals[i]);
  }
}

static void end_group(folding* self, int64_t rows) {
  const dlw_reducer* reducer = self->reducer;
  const size_t columns = self->columns;
  for (int i = 0; i < count_folds(self->reducer) && self->abreast > 1; i++) {
    const dlw_fold_input others = {totals[i] + columns, self->abreast - 1, columns, NULL, NULL};
    (*reducer->merge)[type_of_totals(self->type)](&others, totals[i]);
  }
  dlw_total* out = (dlw_total*)self->sink.data[SINK_RESULT] + self->sunk;
  if (reducer->finish == NULL) {
    memcpy(out, totals[0], columns * sizeof *out);
  } else {
    reducer->finish((dlw_totals){totals[0], totals[1], columns, (double)rows}, reducer->parameter,
                    (double*)out);
  }
  self->sunk += columns;
  if (self->sunk < self->sink.count) return;
  (void)dlw_tiling_next(&self->sink);
  self->sunk = 0;
}

/// Tiles of values and of results hold whole rows.
static dlw_tiling_order order_for(size_t columns) {
  return columns > 1 ? DLW_TILING_ROWS : DLW_TILING_FLAT;
}

static void open_folding(const dlw_reducer* reducer, dlw_tile_type type, size_t columns,
                         int64_t rows, const dlw_tensor* result, folding* out) {
  DLW_SCRATCH dlw_tile_room rooms[SINK_TENSORS];
  out->reducer = reducer;
  out->type = type;
  out->columns = columns;
  out->abreast = 1;
  while (columns < NARROW_ROW && columns * out->abreast % DLW_FOLD_COLUMNS != 0 &&
         (int64_t)out->abreast < rows)
    out->abreast *= 2;
  dlw_tensor center_view = *result;  // the two are laid out alike
  center_view.dtype = DLW_FLOAT64;
  if (reducer->centers != NULL) center_view.storage = reducer->centers->storage;
  const dlw_tiled sink[SINK_TENSORS] = {
      {result, dlw_tile_dtype(type_of_totals(type)), rooms[SINK_RESULT], true, false},
      {&center_view, DLW_FLOAT64, rooms[SINK_CENTERS], false, false}};
  dlw_tiling_open(sink, reducer->centers != NULL ? 2 : 1, DLW_TILE_ELEMENTS, order_for(columns),
                  &out->sink);
  (void)dlw_tiling_next(&out->sink);
  out->sunk = 0;
}

static void reduce_strip(const dlw_reducer* reducer, dlw_tile_type type, size_t columns,
                         const arrangement* strip, size_t capacity) {
  DLW_SCRATCH uint64_t room[DEEP_TILE];
  folding self;
  open_folding(reducer, type, columns, strip->rows, &strip->result, &self);
  const dlw_tiled source = {&strip->values, dlw_tile_dtype(type), room, false, false};
  dlw_tiling tiling;
  dlw_tiling_open(&source, 1, capacity, order_for(columns), &tiling);
  const int64_t group = strip->rows * (int64_t)columns;
  int64_t done = 0;  // of the present group
  while (dlw_tiling_next(&tiling)) {
    dlw_tile rows = dlw_tiling_tile(&tiling, type);
    for (size_t left = tiling.count; left > 0; left -= rows.count) {
      rows.count = (size_t)DLW_MIN((int64_t)left, group - done);
      if (done == 0) start_group(&self, rows.data);
      fold_rows(&self, &rows);
      rows.data += rows.count * dlw_tile_itemsize(&rows);
      done += (int64_t)rows.count;
      if (done < group) continue;
      end_group(&self, strip->rows);
      done = 0;
    }
  }
}

static void fill_result(const dlw_reducer* reducer, const dlw_tensor* tensor, dlw_tile_type type,
                        uint32_t axes, const dlw_tensor* result) {
  if (dlw_tensor_is_empty(tensor)) {
    const dlw_total zero = {0};
    dlw_scalar value = {.as.real = 0};
    if (reducer->finish != NULL)
      reducer->finish((dlw_totals){&zero, &zero, 1, 0}, reducer->parameter, &value.as.real);
    (void)dlw_tensor_fill(result, &value, NULL);
    return;
  }
  arrangement whole;
  arrange(tensor, axes, result, &whole);
  if (!whole.has_columns) {
    reduce_strip(reducer, type, 1, &whole, DLW_TILE_ELEMENTS);
    return;
  }
  const int32_t last = whole.values.ndim - 1;
  for (int64_t first = 0; first < whole.values.shape[last]; first += whole.strip) {
    const int64_t columns = DLW_MIN(whole.values.shape[last] - first, whole.strip);
    arrangement strip = whole;
    dlw_tensor_narrow(&strip.values, last, first, columns);
    dlw_tensor_narrow(&strip.result, last, first, columns);
    // The rows of a strip that is cut from longer ones can be read in place only one at a time.
    const bool is_cut = columns < whole.values.shape[last];
    reduce_strip(reducer, type, (size_t)columns, &strip, is_cut ? DLW_TILE_ELEMENTS : DEEP_TILE);
  }
}

dlw_status dlw_reducer_run(const dlw_reducer* reducer, const dlw_tensor* tensor, dlw_tile_type type,
                           uint32_t axes, DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  int64_t shape[DLW_MAX_NDIM];
  for (int32_t i = 0; i < tensor->ndim; i++) shape[i] = is_reduced(axes, i) ? 1 : tensor->shape[i];
  DLW_TRY(dlw_tensor_empty(shape, NULL, tensor->ndim, dtype, out, error));
  fill_result(reducer, tensor, type, axes, out);
  return DLW_OK;
}
