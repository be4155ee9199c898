// Post-processing against plain loops. Every input fills its own block exactly, at an odd address,
// so the sanitizers see a kernel that reads past either end or relies on alignment.
#include "dlw/postprocess.h"

#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "core/storage.h"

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
  const dlw_topk_options options = {.smallest = random_below(2)};
  OK(dlw_scores_topk(tensor, k, &options, &results[0], &results[1], NULL));
  OK((options.smallest ? dlw_scores_argmin : dlw_scores_argmax)(tensor, 1, &results[2], NULL));
  double* values = take_values(&results[0]);
  double* indices = take_values(&results[1]);
  double* winners = take_values(&results[2]);
  for (int64_t row = 0; row < rows; row++) {
    CHECK(winners[row] == indices[row * k]);
    int64_t at = row * k;
    for (int rank = 0; rank < 16; rank++) {
      const int value = options.smallest ? rank - 8 : 7 - rank;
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
    OK(dlw_scores_softmax(tensor, axis, &result, NULL));
    double* out = take_values(&result);
    OK(dlw_scores_log_softmax(tensor, axis, &result, NULL));
    double* logs = take_values(&result);
    double* sums = calloc((size_t)(rows + columns), sizeof *sums);
    for (int64_t i = 0; i < rows * columns; i++)
      sums[axis ? i / columns : i % columns] += exp(in[i]);
    for (int64_t i = 0; i < rows * columns; i++) {
      const double expected = exp(in[i]) / sums[axis ? i / columns : i % columns];
      CHECK(fabs(out[i] - expected) < 1e-6);
      CHECK(fabs(logs[i] - log(expected)) < 1e-6 * fmax(1, -log(expected)));
    }
    free(logs);
    free(sums);
    free(out);
  }
}

TEST(softmax_normalizes_either_axis) { each_matrix(check_softmax); }

static void check_elements(const dlw_tensor* tensor, const double* in, int64_t rows,
                           int64_t columns) {
  dlw_tensor results[2];
  double range[2], least = in[0], greatest = in[0];
  OK(dlw_scores_sigmoid(tensor, &results[0], NULL));
  OK(dlw_scores_threshold(tensor, &(dlw_scalar){DLW_SCALAR_INT, .as.integer = 2},
                          dtype(rows % 2 ? "uint1" : "bool"), &results[1], NULL));
  OK(dlw_scores_minmax(tensor, &range[0], &range[1], NULL));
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
    const dlw_sides size = {random_side(), random_side()};
    const dlw_placement placement = {random_side(), 9, 0.01 + random_below(9), 0.7, -3, 1e30};
    dlw_interpolate_options options = {i & 1, i & 2, i & 4, NULL};
    if (i % 7 == 0) options = (dlw_interpolate_options){.mode = DLW_INTERPOLATE_MODE_NEAREST};
    if (i % 7 == 1) options = (dlw_interpolate_options){.placement = &placement};
    const int64_t height = random_side(), width = random_side();
    dlw_tensor tensor = random_tensor(SHAPE(2, height, width));
    OK(dlw_tensor_fill(&tensor, &(dlw_scalar){.as.real = 5}, NULL));
    dlw_tensor result;
    OK(dlw_map_interpolate(&tensor, size, &options, &result, NULL));
    CHECK_LIST(result.shape, 2, size.height, size.width);
    double* out = take_values(&result);
    for (int64_t j = 0; j < 2 * size.height * size.width; j++) CHECK(fabs(out[j] - 5) < 1e-5);
    free(out);
    dlw_tensor_release(&tensor);
  }
}

TEST(segment_is_the_argmax_of_interpolate) {
  for (int i = 0; i < 100; i++) {
    const dlw_sides size = {random_side(), random_side()};
    const dlw_interpolate_options options = {.align_corners = i % 2};
    const int64_t classes = random_side(), height = random_side(), width = random_side();
    dlw_tensor logits = random_tensor(SHAPE(2, classes, height, width));
    dlw_tensor labels, resized, expected;
    OK(dlw_map_segment(&logits, size, &(dlw_segment_options){.align_corners = i % 2}, &labels,
                       NULL));
    OK(dlw_map_interpolate(&logits, size, &options, &resized, NULL));
    OK(dlw_scores_argmax(&resized, 1, &expected, NULL));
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
    const dlw_nms_options options = {
        DLW_BOX_FORMAT_CXCYWH, -9, i % 2 ? 1 : 0.1, 20, true, true, i % 4 < 2, NULL};
    dlw_tensor result;
    OK(dlw_boxes_suppress(&boxes, &scores, &options, &result, NULL));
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

/// Checks each token that stays when the filters are applied to the logits in sorted order.
static void check_sampling(const dlw_tensor* tensor, const double* in, int64_t rows,
                           int64_t columns) {
  if (rows > 5) return;
  dlw_tensor logits = *tensor;
  OK(dlw_tensor_select(&logits, 0, 0, NULL));
  const dlw_sample_options options = {.temperature = 4,
                                      .top_k = random_below(40),
                                      .top_p = 0.31 + 0.2 * random_below(4),
                                      .has_temperature = true,
                                      .has_top_p = true};
  double* weights = calloc((size_t)columns, sizeof *weights);
  double total = 0, kept = 0, sum = 0;
  int least = 8;
  for (int64_t count = 0; least > -8 && (options.top_k == 0 || count < options.top_k);) {
    least--;
    for (int64_t i = 0; i < columns; i++) {
      if (in[i] != least) continue;
      total += exp(least / 4.0);
      count++;
    }
  }
  for (int value = 7; value >= least; value--) {
    for (int64_t i = 0; i < columns && kept < options.top_p * total; i++) {
      if (in[i] == value) kept += weights[i] = exp(value / 4.0);
    }
  }
  for (int64_t i = 0; i < columns; sum += weights[i++]) {
    if (weights[i] == 0 || (columns > 200 && i % 50 != 0)) continue;
    int32_t token;
    OK(dlw_scores_sample(&logits, &options, (sum + weights[i] / 2) / kept, &token, NULL));
    CHECK(token == i);
  }
  free(weights);
}

TEST(sampling_keeps_what_a_sort_would) { each_matrix(check_sampling); }

TEST(ctc_merges_repeats_and_drops_blanks) {
  uint8_t values[] = {0, 5, 0, 6, 7, 0, 0, 8};
  dlw_tensor scores, tokens, offsets;
  OK(dlw_tensor_wrap(values, sizeof values, LIST(4, 2), NULL, 2, dtype("uint8"), NULL, NULL,
                     &scores, NULL));
  OK(dlw_scores_decode_ctc(&scores, NULL, &tokens, &offsets, NULL));
  CHECK_LIST(bytes_of(&offsets), 0, 2);
  const dlw_ctc_token* found = (const dlw_ctc_token*)bytes_of(&tokens);
  CHECK(found[0].score == 5 && found[1].token == 1 && found[1].frame == 3);
  dlw_tensor_release(&tokens);
  dlw_tensor_release(&offsets);
  dlw_tensor_release(&scores);
}

TEST(bad_arguments_for_scores_give_a_status) {
  dlw_tensor t = random_tensor(SHAPE(1, 4)), cube = random_tensor(SHAPE(2, 2, 2)), a, b;
  const dlw_sides size = {2, 2};
  const dlw_scalar zero = {0}, complex_value = {.kind = DLW_SCALAR_COMPLEX};
  const DLDataType flags = dtype("bool");
  double real;
  int32_t token;
  const dlw_status statuses[] = {
      dlw_scores_argmax(NULL, 0, &a, NULL),
      dlw_scores_argmin(&t, 0, NULL, NULL),
      dlw_scores_topk(NULL, 1, NULL, &a, &b, NULL),
      dlw_scores_topk(&t, 1, NULL, NULL, &b, NULL),
      dlw_scores_topk(&t, 1, NULL, &a, NULL, NULL),
      dlw_scores_softmax(NULL, 0, &a, NULL),
      dlw_scores_log_softmax(&t, 0, NULL, NULL),
      dlw_scores_sigmoid(NULL, &a, NULL),
      dlw_scores_sigmoid(&t, NULL, NULL),
      dlw_scores_minmax(NULL, &real, &real, NULL),
      dlw_scores_minmax(&t, &real, NULL, NULL),
      dlw_scores_threshold(NULL, &zero, flags, &a, NULL),
      dlw_scores_threshold(&t, NULL, flags, &a, NULL),
      dlw_scores_threshold(&t, &complex_value, flags, &a, NULL),
      dlw_scores_threshold(&t, &zero, flags, NULL, NULL),
      dlw_scores_sample(NULL, NULL, 0, &token, NULL),
      dlw_scores_sample(&t, NULL, NAN, &token, NULL),
      dlw_scores_sample(&t, NULL, 0, NULL, NULL),
      dlw_scores_sample(&t, &(dlw_sample_options){.previous_count = 1}, 0, &token, NULL),
      dlw_scores_sample(&t, &(dlw_sample_options){.min_p = NAN}, 0, &token, NULL),
      dlw_scores_decode_ctc(NULL, NULL, &a, &b, NULL),
      dlw_scores_decode_ctc(&t, NULL, NULL, &b, NULL),
      dlw_scores_decode_ctc(&t, NULL, &a, NULL, NULL),
      dlw_map_interpolate(NULL, size, NULL, &a, NULL),
      dlw_map_interpolate(&t, size, NULL, NULL, NULL),
      dlw_map_interpolate(&t, (dlw_sides){0}, NULL, &a, NULL),
      dlw_map_interpolate(
          &t, size, &(dlw_interpolate_options){.mode = DLW_INTERPOLATE_MODE_NEAREST + 1}, &a, NULL),
      dlw_map_segment(NULL, size, NULL, &a, NULL),
      dlw_map_segment(&cube, size, &(dlw_segment_options){.placement = &(dlw_placement){0}}, &a,
                      NULL),
      dlw_boxes_suppress(NULL, &t, NULL, &a, NULL),
      dlw_boxes_suppress(&t, NULL, NULL, &a, NULL),
      dlw_boxes_suppress(&t, &t, NULL, NULL, NULL),
      dlw_boxes_suppress(&t, &t, &(dlw_nms_options){.format = DLW_BOX_FORMAT_CXCYWH + 1}, &a, NULL),
      dlw_boxes_suppress(&t, &t, &(dlw_nms_options){.score_threshold = NAN}, &a, NULL),
  };
  for (size_t i = 0; i < COUNT(statuses); i++) CHECK(statuses[i] == DLW_INVALID);
  dlw_tensor_release(&t);
  dlw_tensor_release(&cube);
}
