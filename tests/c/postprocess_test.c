// Post-processing against plain loops. Every input fills its own block exactly, at an odd address,
// so the sanitizers see a kernel that reads past either end or relies on alignment.
#include "postprocess/postprocess.h"

#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "core/storage.h"
#include "postprocess/interpolate.h"

static const char* const DTYPE_NAMES[] = {"float32", "float32", "float16",
                                          "float64", "int64",   "int4"};

/// Small whole numbers, with many ties, in a random dtype and maybe reversed or transposed.
static dlw_tensor random_tensor(const int64_t* shape, int32_t ndim) {
  dlw_tensor values = empty(shape, ndim, "int8");
  for (int64_t i = 0; i < dlw_tensor_numel(&values); i++)
    bytes_of(&values)[i] = (uint8_t)(random_below(16) - 8);
  const bool is_transposed = random_below(3) == 0;
  if (is_transposed) dlw_tensor_reverse_axes(&values);
  dlw_tensor tensor;
  const DLDataType type = dtype(DTYPE_NAMES[random_below(COUNT(DTYPE_NAMES))]);
  OK(dlw_tensor_meta(values.shape, NULL, ndim, type, values.device, &tensor, NULL));
  uint8_t* block = calloc((size_t)dlw_tensor_nbytes(&tensor) + 1, 1);
  OK(dlw_storage_wrap(block + 1, dlw_tensor_numel(&tensor) * type.bits, free, block,
                      &tensor.storage, NULL));
  OK(dlw_tensor_copy_from(&tensor, &values, NULL));
  dlw_tensor_release(&values);
  if (is_transposed) dlw_tensor_reverse_axes(&tensor);
  if (random_below(3) == 0) OK(dlw_tensor_flip(&tensor, random_below((uint32_t)ndim), NULL));
  return tensor;
}

/// The values in row-major order, for free(). Releases the tensor.
static double* take_values(dlw_tensor* tensor) {
  dlw_tensor wide;
  OK(dlw_tensor_to(tensor, dtype("float64"), false, &wide, NULL));
  const size_t nbytes = (size_t)dlw_tensor_nbytes(&wide);
  double* values = malloc(nbytes + 1);
  memcpy(values, bytes_of(&wide), nbytes);
  dlw_tensor_release(&wide);
  dlw_tensor_release(tensor);
  return values;
}

/// Runs `check` on matrices with sizes around a vector, a strip and a tile.
static void each_matrix(void (*check)(const dlw_tensor*, const double*, int64_t, int64_t)) {
  static const int64_t SIZES[] = {1, 2, 3, 4, 5, 7, 8, 9, 17, 129, 2047, 2049, 2053};
  for (size_t i = 0; i < COUNT(SIZES) * COUNT(SIZES); i++) {
    const int64_t rows = SIZES[i / COUNT(SIZES)], columns = SIZES[i % COUNT(SIZES)];
    if (rows * columns > 20000) continue;
    dlw_tensor tensor = random_tensor(SHAPE(rows, columns));
    dlw_tensor shared = dlw_tensor_retain(&tensor);
    double* values = take_values(&shared);
    check(&tensor, values, rows, columns);
    free(values);
    dlw_tensor_release(&tensor);
  }
}

static void check_ranking(const dlw_tensor* tensor, const double* in, int64_t rows,
                          int64_t columns) {
  const int64_t k = 1 + random_below((uint32_t)columns);
  dlw_tensor results[3];
  OK(dlw_topk(tensor, k, results, NULL));
  OK(dlw_argmax(tensor, 1, NULL, &results[2], NULL));
  double* values = take_values(&results[0]);
  double* indices = take_values(&results[1]);
  double* winners = take_values(&results[2]);
  for (int64_t row = 0; row < rows; row++) {
    CHECK(winners[row] == indices[row * k]);
    int64_t at = row * k;
    for (int value = 7; value >= -8; value--) {
      for (int64_t i = 0; i < columns && at < (row + 1) * k; i++) {
        if (in[row * columns + i] != value) continue;
        CHECK(values[at] == value && indices[at] == (double)i);
        at++;
      }
    }
  }
  free(values);
  free(indices);
  free(winners);
}

TEST(topk_and_argmax_follow_a_stable_sort) { each_matrix(check_ranking); }

static void check_softmax(const dlw_tensor* tensor, const double* in, int64_t rows,
                          int64_t columns) {
  for (int axis = 0; axis < 2; axis++) {
    dlw_tensor result;
    OK(dlw_softmax(tensor, axis, &result, NULL));
    double* out = take_values(&result);
    double* sums = calloc((size_t)(rows + columns), sizeof *sums);
    for (int64_t i = 0; i < rows * columns; i++)
      sums[axis ? i / columns : i % columns] += exp(in[i]);
    for (int64_t i = 0; i < rows * columns; i++) {
      CHECK(fabs(out[i] - exp(in[i]) / sums[axis ? i / columns : i % columns]) < 1e-6);
    }
    free(sums);
    free(out);
  }
}

TEST(softmax_normalizes_either_axis) { each_matrix(check_softmax); }

static void check_elements(const dlw_tensor* tensor, const double* in, int64_t rows,
                           int64_t columns) {
  dlw_tensor results[2];
  double range[2], least = in[0], greatest = in[0];
  OK(dlw_sigmoid(tensor, &results[0], NULL));
  OK(dlw_threshold(tensor, &(dlw_exact){2, 0}, dtype(rows % 2 ? "uint1" : "bool"), &results[1],
                   NULL));
  OK(dlw_minmax(tensor, range, NULL));
  double* squashed = take_values(&results[0]);
  double* flags = take_values(&results[1]);
  for (int64_t i = 0; i < rows * columns; i++) {
    CHECK(fabs(squashed[i] - 1 / (1 + exp(-in[i]))) < 1e-6 && flags[i] == (in[i] > 2));
    least = fmin(least, in[i]);
    greatest = fmax(greatest, in[i]);
  }
  CHECK(range[0] == least && range[1] == greatest);
  free(squashed);
  free(flags);
}

TEST(sigmoid_threshold_and_minmax_see_every_element) { each_matrix(check_elements); }

static int64_t random_side(void) { return 1 + random_below(random_below(2) ? 5 : 50); }

TEST(interpolation_keeps_a_constant_and_writes_every_element) {
  for (int i = 0; i < 300; i++) {
    const dlw_interpolate_options options = {random_side(), random_side(), i & 1, i & 2, i & 4};
    const int64_t height = random_side(), width = random_side();
    dlw_tensor tensor = random_tensor(SHAPE(2, height, width));
    OK(dlw_tensor_fill(&tensor, &(dlw_scalar){.as.real = 5}, NULL));
    dlw_tensor result;
    OK(dlw_interpolate(&tensor, &options, &result, NULL));
    CHECK_LIST(result.shape, 2, options.height, options.width);
    double* out = take_values(&result);
    for (int64_t j = 0; j < 2 * options.height * options.width; j++) CHECK(fabs(out[j] - 5) < 1e-5);
    free(out);
    dlw_tensor_release(&tensor);
  }
}

TEST(segment_is_the_argmax_of_interpolate) {
  for (int i = 0; i < 100; i++) {
    const dlw_interpolate_options options = {random_side(), random_side(), .align_corners = i % 2};
    const int64_t classes = random_side(), height = random_side(), width = random_side();
    dlw_tensor logits = random_tensor(SHAPE(2, classes, height, width));
    dlw_tensor labels, resized, expected;
    OK(dlw_segment(&logits, &options, &labels, NULL));
    OK(dlw_interpolate(&logits, &options, &resized, NULL));
    OK(dlw_argmax(&resized, 1, NULL, &expected, NULL));
    CHECK(memcmp(bytes_of(&labels), bytes_of(&expected), (size_t)dlw_tensor_nbytes(&expected)) ==
          0);
    dlw_tensor* const all[] = {&logits, &labels, &resized, &expected};
    for (size_t j = 0; j < COUNT(all); j++) dlw_tensor_release(all[j]);
  }
}

TEST(nms_gives_boxes_best_first_and_keeps_all_that_may_overlap_fully) {
  for (int i = 0; i < 100; i++) {
    const int64_t count = random_side() - 1, classes = random_side();
    dlw_tensor boxes = random_tensor(SHAPE(count, 4));
    dlw_tensor scores = random_tensor(SHAPE(count, classes));
    const dlw_nms_options options = {DLW_BOX_FORMAT_CXCYWH, -9, i % 2 ? 1 : 0.1, 20, i % 4 < 2};
    dlw_tensor result;
    OK(dlw_nms(&boxes, &scores, &options, &result, NULL));
    const int64_t kept = result.shape[0], most = count < 20 ? count : 20;
    CHECK(i % 2 ? kept == most : kept <= most);
    double* rows = take_values(&result);
    double* values = take_values(&scores);
    for (const double* row = rows; row < rows + 7 * kept; row += 7) {
      CHECK(row[4] == values[(int64_t)row[6] * classes + (int64_t)row[5]]);
      CHECK(row == rows || row[4] < row[4 - 7] || (row[4] == row[4 - 7] && row[6] > row[6 - 7]));
    }
    free(rows);
    free(values);
    dlw_tensor_release(&boxes);
  }
}
