// YOLO's masks against a whole resized map, and outputs of any bits against what must always hold.
#include <math.h>

#include "check.h"
#include "dlw/postprocess.h"
#include "refusals.h"

static const float ODD_VALUES[] = {NAN, INFINITY, -INFINITY, 0, 1e-45F, 3e38F, -3e38F};

/// Whole numbers up to `end` times `step`, from `low` on, of which one in `rarity` is odd.
static dlw_tensor random_floats(const int64_t* shape, int32_t ndim, uint32_t end, float step,
                                float low, uint32_t rarity) {
  dlw_tensor tensor = empty(shape, ndim, "float32");
  float* values = (float*)bytes_of(&tensor);
  for (int64_t i = 0; i < dlw_tensor_numel(&tensor); i++) {
    values[i] = random_below(rarity) == 0 ? ODD_VALUES[random_below(COUNT(ODD_VALUES))]
                                          : (float)random_below(end) * step + low;
  }
  return tensor;
}

/// [h, w]: the prototypes times the coefficients.
static dlw_tensor sum_prototypes(const dlw_tensor* prototypes, const double* coefficients) {
  dlw_tensor map, plain;
  OK(dlw_tensor_zeros(prototypes->shape + 2, 2, dtype("float32"), &map, NULL));
  OK(dlw_tensor_to(prototypes, dtype("float32"), false, &plain, NULL));
  const int64_t area = dlw_tensor_numel(&map);
  float* sums = (float*)bytes_of(&map);
  const float* values = (const float*)bytes_of(&plain);
  for (int64_t i = 0; i < dlw_tensor_numel(&plain); i++)
    sums[i % area] += values[i] * (float)coefficients[i / area];
  dlw_tensor_release(&plain);
  return map;
}

TEST(yolo_masks_are_parts_of_the_whole_resized_map) {
  for (int round = 0; round < 400; round++) {
    const int64_t count = 1 + random_below(4), cells = 1 + random_below(20);
    const uint32_t side = 1 + random_below(round % 8 == 0 ? 150 : 40);
    const dlw_sides source = {side, side};
    dlw_tensor prototypes =
        random_floats(SHAPE(1, count, cells, cells), 9, 1, (float)random_below(6) - 4, 200);
    if (round % 3 == 0) OK(dlw_tensor_flip(&prototypes, 1 + random_below(3), NULL));
    if (round % 5 == 0) OK(dlw_tensor_transpose(&prototypes, 2, 3, NULL));
    const double coefficients[] = {round % 2 == 0 ? 1 : -1, 0.5, -0.25, 0.125};
    dlw_detection box = {0};
    for (int i = 0; i < 2; i++) {
      box.low[i] = random_below(side) / 2.0 - 2;
      box.high[i] = box.low[i] + random_below(2 * side + 8) / 2.0;
    }

    dlw_tensor mask, whole, map = sum_prototypes(&prototypes, coefficients);
    int64_t left, top;
    OK(dlw_yolo_make_mask(&prototypes, coefficients, count, &box, source, &mask, &left, &top,
                          NULL));
    OK(dlw_map_interpolate(&map, source, NULL, &whole, NULL));
    CHECK((double)left == nearbyint(fmax(box.low[0], 0)));
    CHECK((double)(top + mask.shape[0]) == nearbyint(fmin(fmax(box.high[1], 0), side)));
    const float* expected = (const float*)bytes_of(&whole);
    for (int64_t i = 0; i < dlw_tensor_numel(&mask); i++) {
      const int64_t x = left + i % mask.shape[1], y = top + i / mask.shape[1];
      CHECK(bytes_of(&mask)[i] == (expected[y * side + x] > 0));
    }
    dlw_tensor_release(&mask);
    dlw_tensor_release(&whole);
    dlw_tensor_release(&map);
    dlw_tensor_release(&prototypes);
  }
}

/// ProbIoU of two rows of a centre, a size, a score and an angle, by the mean of their covariances.
static double probable_overlap(const float* a, const float* b) {
  double xx = 0, yy = 0, xy = 0;
  for (int i = 0; i < 2; i++) {
    const float* box = i == 0 ? a : b;
    const double wide = (double)box[2] * box[2] / 24, high = (double)box[3] * box[3] / 24;
    xx += (wide + high + (wide - high) * cos(2.0 * box[5])) / 2;
    yy += (wide + high - (wide - high) * cos(2.0 * box[5])) / 2;
    xy += (wide - high) * sin(2.0 * box[5]) / 2;
  }
  const double x = a[0] - b[0], y = a[1] - b[1], determinant = xx * yy - xy * xy;
  const double distance = (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant / 8 +
                          log(144 * determinant / ((double)a[2] * a[3] * b[2] * b[3])) / 2;
  return 1 - sqrt(fmax(1 - exp(-distance), 0));
}

TEST(yolo_turned_boxes_are_those_of_a_search_of_all_pairs) {
  for (int round = 0; round < 40; round++) {
    enum { BOXES = 80 };
    dlw_tensor output = random_floats(SHAPE(1, BOXES, 6), 400, 0.25F, 1, UINT32_MAX), found, extras;
    float (*rows)[6] = (float (*)[6])bytes_of(&output);
    for (int i = 0; i < BOXES; i++) {
      rows[i][0] *= (float)(1 + round % 4);
      rows[i][4] = 1 - (float)i / 256;
    }
    OK(dlw_tensor_transpose(&output, 1, 2, NULL));
    const dlw_yolo_options options = {
        .rotated = true, .iou_threshold = 0.01 + round % 10 / 10.0, .has_iou_threshold = true};
    const dlw_sides size = {640, 640};
    OK(dlw_yolo_decode(&output, size, size, &options, &found, &extras, NULL));
    int64_t count = 0;
    for (int i = 0; i < BOXES; i++) {
      bool stays = true;
      for (int j = 0; j < i; j++)
        stays &= probable_overlap(rows[i], rows[j]) < options.iou_threshold;
      if (!stays) continue;
      CHECK(count < found.shape[0]);
      CHECK(((const dlw_detection*)bytes_of(&found))[count].index == i);
      CHECK(((const dlw_rectangle*)bytes_of(&extras))[count++].angle == rows[i][5]);
    }
    CHECK(count == found.shape[0]);
    dlw_tensor_release(&found);
    dlw_tensor_release(&extras);
    dlw_tensor_release(&output);
  }
}

static void check_objects(const dlw_tensor* found, const dlw_tensor* extras, dlw_sides source,
                          const dlw_yolo_options* options) {
  CHECK(found->shape[0] <= options->limit && extras->shape[0] == found->shape[0]);
  for (int64_t i = 0; i < found->shape[0]; i++) {
    const dlw_detection* box = (const dlw_detection*)bytes_of(found) + i;
    CHECK(box->score > 0.25 && (i == 0 || box->score <= box[-1].score));
    CHECK(options->rotated || !(box->low[0] < 0 || box->high[1] > (double)source.height));
    if (options->prototypes == NULL) continue;
    dlw_tensor mask;
    int64_t left, top;
    OK(dlw_yolo_make_mask(options->prototypes, (const double*)bytes_of(extras) + 2 * i, 2, box,
                          source, &mask, &left, &top, NULL));
    CHECK(left >= 0 && left + mask.shape[1] <= source.width);
    CHECK(top >= 0 && top + mask.shape[0] <= source.height);
    for (int64_t at = 0; at < dlw_tensor_numel(&mask); at++) CHECK(bytes_of(&mask)[at] <= 1);
    dlw_tensor_release(&mask);
  }
}

TEST(yolo_objects_of_noise_lie_on_the_photo) {
  static const char* const DTYPES[] = {"float32", "float32", "float16", "float64", "int8", "uint1"};
  int decoded = 0;
  for (int round = 0; round < 600; round++) {
    const uint32_t kind = random_below(4);
    dlw_tensor prototypes =
        random_floats(SHAPE(1, 2, 1 + random_below(9), 1 + random_below(9)), 9, 1, -4, 30);
    const dlw_yolo_options options = {.head = kind == 3 ? DLW_YOLO_HEAD_V8 : random_below(3),
                                      .limit = random_below(30),
                                      .has_limit = true,
                                      .class_agnostic = round % 2 == 0,
                                      .prototypes = kind == 1 ? &prototypes : NULL,
                                      .has_keypoints = kind == 2,
                                      .keypoints = {1, 2},
                                      .rotated = kind == 3};
    const int64_t values = kind == 1 || kind == 2 ? 8 : 6;
    dlw_tensor rows = random_floats(SHAPE(1, random_below(40), values), 40, 1, 0, 50);
    if (round % 4 == 0 && rows.shape[1] > 0)
      random_fill(bytes_of(&rows), (size_t)dlw_tensor_nbytes(&rows));
    if (options.head == DLW_YOLO_HEAD_V8) OK(dlw_tensor_transpose(&rows, 1, 2, NULL));
    dlw_tensor output, found, extras;
    OK(dlw_tensor_to(&rows, dtype(DTYPES[random_below(COUNT(DTYPES))]), false, &output, NULL));
    const dlw_sides input = {1 + random_below(64), 1 + random_below(64)};
    const dlw_sides source = {1 + random_below(90), 1 + random_below(90)};
    const dlw_status status =
        dlw_yolo_decode(&output, input, source, &options, &found, &extras, blank_error());
    CHECK(status == DLW_OK || (status == DLW_INVALID && has_message()));
    if (status == DLW_OK) {
      decoded++;
      check_objects(&found, &extras, source, &options);
      dlw_tensor_release(&found);
      dlw_tensor_release(&extras);
    }
    dlw_tensor_release(&output);
    dlw_tensor_release(&rows);
    dlw_tensor_release(&prototypes);
  }
  CHECK(decoded > 400);
}

TEST(yolo_refuses_bad_arguments) {
  dlw_tensor output = random_floats(SHAPE(1, 8, 9), 2, 1, 0, UINT32_MAX), a, b;
  dlw_tensor prototypes = random_floats(SHAPE(1, 2, 3, 3), 2, 1, 0, UINT32_MAX);
  const dlw_sides size = {8, 8}, none = {8, 0}, vast = {INT32_MAX, INT32_MAX};
  OK(dlw_yolo_decode(&output, size, vast, NULL, &a, &b, NULL));
  dlw_tensor_release(&a);
  dlw_tensor_release(&b);
  OK(dlw_yolo_decode(&output, vast, size, NULL, &a, &b, NULL));
  dlw_tensor_release(&a);
  dlw_tensor_release(&b);
  INVALID(dlw_yolo_decode, NULL, size, size, NULL, &a, &b);
  INVALID(dlw_yolo_decode, &prototypes, size, size, NULL, &a, &b);
  INVALID(dlw_yolo_decode, &output, none, size, NULL, &a, &b);
  INVALID(dlw_yolo_decode, &output, size, none, NULL, &a, &b);
  INVALID(dlw_yolo_decode, &output, size, size, NULL, NULL, &b);
  INVALID(dlw_yolo_decode, &output, size, size, NULL, &a, NULL);
  const dlw_yolo_options bad[] = {
      {.head = DLW_YOLO_HEAD_END_TO_END + 1},
      {.head = DLW_YOLO_HEAD_END_TO_END},
      {.head = DLW_YOLO_HEAD_V5, .rotated = true},
      {.score_threshold = NAN, .has_score_threshold = true},
      {.iou_threshold = NAN, .has_iou_threshold = true},
      {.limit = -1, .has_limit = true},
      {.prototypes = &output},
      {.prototypes = &prototypes, .rotated = true},
      {.has_keypoints = true},
      {.has_keypoints = true, .keypoints = {2, 2}},
      {.has_keypoints = true, .keypoints = {INT64_MAX, 3}},
  };
  for (size_t i = 0; i < COUNT(bad); i++)
    INVALID(dlw_yolo_decode, &output, size, size, &bad[i], &a, &b);

  const double weights[] = {1, 1};
  const dlw_detection box = {.high = {INFINITY, INFINITY}};
  int64_t x, y;
  INVALID(dlw_yolo_make_mask, NULL, weights, 2, &box, size, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &output, weights, 2, &box, size, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, NULL, 2, &box, size, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 1, &box, size, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 2, NULL, size, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 2, &box, none, &a, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 2, &box, size, NULL, &x, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 2, &box, size, &a, NULL, &y);
  INVALID(dlw_yolo_make_mask, &prototypes, weights, 2, &box, size, &a, &x, NULL);
  CHECK(dlw_yolo_make_mask(&prototypes, weights, 2, &box, vast, &a, &x, &y, NULL) != DLW_OK);
  dlw_tensor_release(&prototypes);
  dlw_tensor_release(&output);
}
