// What features share: the tiling, the heap, exp and log.
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "support/kernels/exponential.h"
#include "support/kernels/heap.h"
#include "support/tiling.h"

/// Whole numbers from 0 to 3 in a random dtype, with its axes in any order and direction.
static dlw_tensor scrambled(const int64_t* shape, int32_t ndim) {
  static const char* const NAMES[] = {"float32", "float32", "float16", "int64", "uint4"};
  dlw_tensor values = empty(shape, ndim, "uint8");
  for (int64_t i = 0; i < dlw_tensor_numel(&values); i++)
    bytes_of(&values)[i] = (uint8_t)random_below(4);
  const int64_t axis = ndim > 0 ? random_below((uint32_t)ndim) : 0;
  if (ndim > 0) OK(dlw_tensor_transpose(&values, axis, -1, NULL));
  dlw_tensor tensor;
  OK(dlw_tensor_to(&values, dtype(NAMES[random_below(COUNT(NAMES))]), false, &tensor, NULL));
  if (ndim > 0) OK(dlw_tensor_transpose(&tensor, axis, -1, NULL));
  if (ndim > 0 && random_below(4) == 0) OK(dlw_tensor_flip(&tensor, axis, NULL));
  dlw_tensor_release(&values);
  return tensor;
}

/// A row-major float32 copy, in the shape of `model`.
static dlw_tensor spread(const dlw_tensor* tensor, const dlw_tensor* model) {
  const dlw_tensor copy = empty(model->shape, model->ndim, "float32");
  OK(dlw_tensor_copy_from(&copy, tensor, NULL));
  return copy;
}

static void check_tiling(const dlw_tensor tensors[3], size_t capacity, dlw_tiling_order order) {
  const dlw_tensor* out = &tensors[2];
  dlw_tensor flat[3] = {spread(&tensors[0], out), spread(&tensors[1], out)};
  const float* a = (const float*)bytes_of(&flat[0]);
  const float* b = (const float*)bytes_of(&flat[1]);
  const size_t row = out->ndim > 0 ? (size_t)out->shape[out->ndim - 1] : 1;
  dlw_tiled tiled[3];
  for (int i = 0; i < 3; i++)
    tiled[i] = (dlw_tiled){&tensors[i], DLW_FLOAT32, malloc(4 * capacity), i == 2, false};
  dlw_tiling tiling;
  dlw_tiling_open(tiled, 3, capacity, order, &tiling);
  for (int pass = 0; pass < 2; pass++) {
    int64_t seen = 0;
    for (; dlw_tiling_next(&tiling); seen += (int64_t)tiling.count) {
      CHECK(tiling.count <= capacity && tiling.first == seen);
      if (order == DLW_TILING_ROWS)
        CHECK(row <= capacity ? tiling.count % row == 0 : (size_t)seen % row + tiling.count <= row);
      if (order != DLW_TILING_ANY) CHECK(memcmp(tiling.data[0], a + seen, 4 * tiling.count) == 0);
      for (size_t i = 0; i < tiling.count; i++)
        ((float*)tiling.data[2])[i] = ((float*)tiling.data[0])[i] * 4 + ((float*)tiling.data[1])[i];
    }
    CHECK(seen == dlw_tensor_numel(out));
  }
  flat[2] = spread(out, out);
  for (int64_t i = 0; i < dlw_tensor_numel(out); i++)
    CHECK(((const float*)bytes_of(&flat[2]))[i] == a[i] * 4 + b[i]);
  for (int i = 0; i < 3; i++) {
    free(tiled[i].room);
    dlw_tensor_release(&flat[i]);
  }
}

TEST(tiling_visits_each_element_of_broadcast_tensors_once) {
  static const int64_t SIZES[] = {1, 1, 2, 3, 3, 5, 8, 37, 0};
  for (int i = 0; i < 1500; i++) {
    const int32_t ndim = (int32_t)random_below(4);
    int64_t shapes[3][3];
    for (int32_t axis = 0; axis < ndim; axis++) {
      shapes[2][axis] = SIZES[random_below(COUNT(SIZES) - (i % 10 != 0))];
      for (int j = 0; j < 2; j++) shapes[j][axis] = random_below(3) == 0 ? 1 : shapes[2][axis];
    }
    const int32_t dropped = (int32_t)random_below((uint32_t)ndim + 1);
    dlw_tensor tensors[3];
    tensors[0] = scrambled(shapes[0], ndim);
    tensors[1] = scrambled(shapes[1] + dropped, ndim - dropped);
    tensors[2] = scrambled(shapes[2], ndim);
    check_tiling(tensors, 1 + random_below(i % 2 ? 12 : 300), (dlw_tiling_order)(i % 3));
    for (int j = 0; j < 3; j++) dlw_tensor_release(&tensors[j]);
  }
}

static bool ranks_before(dlw_ranking ranking, float a, float b) {
  if (isnan(a) || isnan(b))
    return ranking == DLW_RANKING_GREATEST_NAN_FIRST ? !isnan(b) : !isnan(a);
  return ranking == DLW_RANKING_LEAST_NAN_LAST ? a < b : a > b;
}

TEST(best_values_follow_a_stable_sort_in_every_ranking) {
  enum { LENGTH = 90, PIECE = 30 };
  static const float VALUES[] = {-INFINITY, -2, -0.0F, 0, 1, 3, INFINITY, NAN};
  for (int trial = 0; trial < 300; trial++) {
    float values[LENGTH];
    uint8_t mask[LENGTH];
    size_t allowed = 0;
    for (size_t i = 0; i < LENGTH; i++) {
      values[i] = VALUES[random_below(COUNT(VALUES))];
      allowed += mask[i] = trial % 2 == 0 || random_below(2);
    }
    dlw_heap_entry entries[2][LENGTH];
    dlw_best best = {entries[0], 1 + random_below(LENGTH), (dlw_ranking)(trial % 3), 0};
    for (size_t at = 0; at < LENGTH; at += PIECE) {
      const dlw_tile tile = {(const uint8_t*)(values + at), PIECE, DLW_TILE_FLOAT32};
      dlw_best_offer(&best, &tile, at, trial % 2 == 0 ? NULL : mask + at);
    }
    CHECK(best.count == DLW_MIN(allowed, best.capacity));
    const dlw_heap_entry* sorted = dlw_heap_sort(entries[0], entries[1], best.count);
    for (size_t rank = 0; rank < best.count; rank++) {
      int32_t winner = -1;
      for (int32_t i = 0; i < LENGTH; i++) {
        if (mask[i] && (winner < 0 || ranks_before(best.ranking, values[i], values[winner])))
          winner = i;
      }
      const double value = dlw_best_value(&best, sorted[rank].key);
      CHECK(sorted[rank].index == winner);
      CHECK(isnan(value) ? isnan(values[winner]) : value == values[winner]);
      mask[winner] = 0;
    }
  }
}

static bool is_near(float actual, double exact) {
  if (isnan(exact)) return isnan(actual);
  return actual == (float)exact || fabs(actual - exact) <= 3e-7 * fabs(exact) + 0x1p-149;
}

TEST(exp_and_log_are_close_to_libm_for_every_kind_of_float) {
  static const float EDGES[] = {0, -0.0F, 1, INFINITY, -INFINITY, NAN, 88.72F, 0x1p-149F, -103};
  for (size_t trial = 0; trial < 20000; trial++) {
    const size_t count = 1 + trial % COUNT(EDGES);
    float* in = malloc(count * sizeof *in);
    float* out = malloc(count * sizeof *out);
    random_fill((uint8_t*)in, count * sizeof *in);
    for (size_t i = 0; i < count; i++) {
      if (trial % 2 == 0) in[i] = (float)random_below(2000000) / 1e4F - 110;
      if (trial < COUNT(EDGES)) in[i] = EDGES[i];
    }
    dlw_exp_run(in, out, count);
    for (size_t i = 0; i < count; i++) CHECK(is_near(out[i], exp((double)in[i])));
    dlw_log_run(in, out, count);
    for (size_t i = 0; i < count; i++) CHECK(is_near(out[i], log((double)in[i])));
    free(in);
    free(out);
  }
}
