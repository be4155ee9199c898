// Regions of random masks against a plain flood fill, and rectangles against a search of all pairs.
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "dlw/postprocess.h"

static const int64_t SIDES[] = {1, 2, 3, 15, 16, 17, 63, 64, 65, 129};

static dlw_tensor random_mask(void) {
  const int64_t height = SIDES[random_below(6)], width = SIDES[random_below(COUNT(SIDES))];
  dlw_tensor mask = empty(SHAPE(height, width), "uint8");
  const uint32_t density = random_below(11);
  for (int64_t i = 0; i < height * width; i++) {
    bytes_of(&mask)[i] = random_below(10) < density ? (uint8_t)(1 + random_below(255)) : 0;
  }
  return mask;
}

/// Gives `label` to the region of pixel `first`, and returns its area.
static int flood(const dlw_tensor* mask, int connectivity, int first, int32_t label,
                 int32_t* labels) {
  const int height = (int)mask->shape[0], width = (int)mask->shape[1];
  int* queue = malloc((size_t)dlw_tensor_numel(mask) * sizeof *queue);
  int count = 0;
  labels[queue[count++] = first] = label;
  for (int next = 0; next < count; next++) {
    for (int i = 0; i < 9; i++) {
      const int x = queue[next] % width + i % 3 - 1, y = queue[next] / width + i / 3 - 1;
      if (x < 0 || x >= width || y < 0 || y >= height || (connectivity == 4 && i % 2 == 0))
        continue;
      const int at = y * width + x;
      // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): there is a label for each pixel
      if (bytes_of(mask)[at] != 0 && labels[at] == 0) labels[queue[count++] = at] = label;
    }
  }
  free(queue);
  return count;
}

TEST(components_are_those_of_a_flood_fill) {
  for (int round = 0; round < 300; round++) {
    dlw_tensor mask = random_mask(), labels, records;
    const int connectivity = round % 2 == 0 ? 4 : 8;
    const dlw_components_options options = {connectivity};
    OK(dlw_mask_find_components(&mask, connectivity == 8 ? NULL : &options, &labels, &records,
                                NULL));
    const dlw_component* components = (const dlw_component*)bytes_of(&records);
    int32_t* expected = calloc((size_t)dlw_tensor_numel(&mask), sizeof *expected);
    int32_t count = 0;
    for (int i = 0; i < dlw_tensor_numel(&mask); i++) {
      if (bytes_of(&mask)[i] == 0 || expected[i] != 0) continue;
      CHECK(++count <= records.shape[0]);
      CHECK(components[count - 1].area == flood(&mask, connectivity, i, count, expected));
    }
    CHECK(count == records.shape[0]);
    CHECK(memcmp(expected, bytes_of(&labels), (size_t)dlw_tensor_nbytes(&labels)) == 0);
    free(expected);
    dlw_tensor_release(&labels);
    dlw_tensor_release(&records);
    dlw_tensor_release(&mask);
  }
}

static int64_t count_components(const dlw_tensor* mask, int64_t connectivity) {
  dlw_tensor labels, records;
  OK(dlw_mask_find_components(mask, &(dlw_components_options){connectivity}, &labels, &records,
                              NULL));
  const int64_t count = records.shape[0];
  dlw_tensor_release(&labels);
  dlw_tensor_release(&records);
  return count;
}

TEST(each_region_and_each_hole_has_one_contour_on_the_mask) {
  for (int round = 0; round < 300; round++) {
    dlw_tensor mask = random_mask(), points, offsets, inverse;
    OK(dlw_mask_find_contours(&mask, DLW_CONTOUR_MODE_LIST, &points, &offsets, NULL));
    OK(dlw_tensor_pad(&mask, LIST(1, 1, 1, 1), 2, NULL, &inverse, NULL));
    for (int64_t i = 0; i < dlw_tensor_numel(&inverse); i++) {
      bytes_of(&inverse)[i] = bytes_of(&inverse)[i] == 0;
    }
    const int64_t count = offsets.shape[0] - 1;
    CHECK(count == count_components(&mask, 8) + count_components(&inverse, 4) - 1);
    CHECK(((const int64_t*)bytes_of(&offsets))[count] == points.shape[0]);
    const int32_t* xy = (const int32_t*)bytes_of(&points);
    for (int64_t i = 0; i < points.shape[0]; i++) {
      CHECK(bytes_of(&mask)[xy[2 * i + 1] * mask.shape[1] + xy[2 * i]] != 0);
    }
    dlw_tensor_release(&points);
    dlw_tensor_release(&offsets);
    dlw_tensor_release(&inverse);
    dlw_tensor_release(&mask);
  }
}

static double area_along(const double* points, size_t count, double angle) {
  double area = 1;
  for (int side = 0; side < 2; side++) {
    const double turn = angle + side * acos(0), x = cos(turn), y = sin(turn);
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < count; i++) {
      low = fmin(low, points[2 * i] * x + points[2 * i + 1] * y);
      high = fmax(high, points[2 * i] * x + points[2 * i + 1] * y);
    }
    area *= high - low;
  }
  return area;
}

TEST(no_rectangle_along_two_points_is_smaller_than_the_fitted_one) {
  for (int round = 0; round < 1000; round++) {
    double points[2 * 12] = {0};
    const size_t count = 1 + random_below(12);
    const uint32_t span = 1 + random_below(round % 2 == 0 ? 4 : 1000);
    for (size_t i = 0; i < count; i++) {
      points[2 * i] = random_below(span) * 0.1;
      // Tenths on a line are all but in line.
      points[2 * i + 1] = round % 5 == 0 ? points[2 * i] * 0.3 : random_below(span) * 0.1;
    }
    dlw_rectangle fitted;
    OK(dlw_points_fit_rectangle(points, (int64_t)count, &fitted, NULL));
    const double area = fitted.width * fitted.height;
    CHECK(fabs(area - area_along(points, count, fitted.angle)) < 1e-8);
    for (size_t i = 0; i < count * count; i++) {
      const double *a = points + i / count * 2, *b = points + i % count * 2;
      CHECK(area < area_along(points, count, atan2(b[1] - a[1], b[0] - a[0])) + 1e-8);
      const double x = a[0] - fitted.center[0], y = a[1] - fitted.center[1];
      CHECK(hypot(x, y) < hypot(fitted.width, fitted.height) / 2 + 1e-8);
    }
  }
}

TEST(text_boxes_of_noise_lie_on_the_photo) {
  for (int round = 0; round < 200; round++) {
    dlw_tensor map = random_mask(), records;
    const dlw_sides source = {1 + random_below(500), 1 + random_below(500)};
    const dlw_text_box_options loose = {.unclip_ratio = round % 3 == 0 ? 1e30 : 2,
                                        .has_unclip_ratio = true,
                                        .has_min_size = true,
                                        .has_box_threshold = true};
    OK(dlw_map_find_text_boxes(&map, source, round % 4 == 0 ? NULL : &loose, &records, NULL));
    const dlw_text_box* boxes = (const dlw_text_box*)bytes_of(&records);
    for (int64_t i = 0; i < 4 * records.shape[0]; i++) {
      const double* corner = boxes[i / 4].corners[i % 4];
      CHECK(corner[0] >= 0 && corner[0] <= (double)source.width);
      CHECK(corner[1] >= 0 && corner[1] <= (double)source.height);
      CHECK(boxes[i / 4].score >= 0 && boxes[i / 4].score <= 255);
    }
    dlw_tensor_release(&records);
    dlw_tensor_release(&map);
  }
}

TEST(bad_arguments_for_regions_give_a_status) {
  dlw_tensor mask = random_mask(), a, b;
  const dlw_sides source = {4, 4};
  const dlw_text_box_options nan = {.threshold = NAN, .has_threshold = true};
  const double point[] = {0, 0}, far[] = {0, 1e300};
  dlw_rectangle rectangle;
  const dlw_status statuses[] = {
      dlw_mask_find_components(NULL, NULL, &a, &b, NULL),
      dlw_mask_find_components(&mask, NULL, NULL, &b, NULL),
      dlw_mask_find_components(&mask, NULL, &a, NULL, NULL),
      dlw_mask_find_components(&mask, &(dlw_components_options){6}, &a, &b, NULL),
      dlw_mask_find_contours(NULL, DLW_CONTOUR_MODE_LIST, &a, &b, NULL),
      dlw_mask_find_contours(&mask, DLW_CONTOUR_MODE_LIST, NULL, &b, NULL),
      dlw_mask_find_contours(&mask, DLW_CONTOUR_MODE_LIST, &a, NULL, NULL),
      dlw_mask_find_contours(&mask, DLW_CONTOUR_MODE_LIST + 1, &a, &b, NULL),
      dlw_points_fit_rectangle(NULL, 1, &rectangle, NULL),
      dlw_points_fit_rectangle(point, 0, &rectangle, NULL),
      dlw_points_fit_rectangle(point, 1, NULL, NULL),
      dlw_points_fit_rectangle(far, 1, &rectangle, NULL),
      dlw_map_find_text_boxes(NULL, source, NULL, &a, NULL),
      dlw_map_find_text_boxes(&mask, source, NULL, NULL, NULL),
      dlw_map_find_text_boxes(&mask, (dlw_sides){4, 0}, NULL, &a, NULL),
      dlw_map_find_text_boxes(&mask, source, &nan, &a, NULL),
  };
  for (size_t i = 0; i < COUNT(statuses); i++) CHECK(statuses[i] == DLW_INVALID);
  dlw_tensor_release(&mask);
}
