// The loops behind processors' answers, against the public functions that they fuse.
#include "postprocess/answers.h"

#include <math.h>

#include "check.h"
#include "postprocess/kernels/claims.h"
#include "refusals.h"

static const int64_t SIDES[] = {1, 2, 3, 4, 5, 15, 16, 17, 33};

static dlw_sides random_sides(void) {
  return (dlw_sides){SIDES[random_below(COUNT(SIDES))], SIDES[random_below(COUNT(SIDES))]};
}

static float* floats_of(const dlw_tensor* tensor) { return (float*)bytes_of(tensor); }

/// From -16 up to 16.
static float random_logit(void) { return (float)random_below(1 << 20) / (1 << 15) - 16; }

static dlw_tensor random_logits(const int64_t* shape, int32_t ndim) {
  dlw_tensor logits = empty(shape, ndim, "float32");
  for (int64_t i = 0; i < dlw_tensor_numel(&logits); i++) floats_of(&logits)[i] = random_logit();
  return logits;
}

/// Replaces `maps` with the result.
static void resize(dlw_tensor* maps, dlw_sides size) {
  dlw_tensor resized;
  OK(dlw_map_interpolate(maps, size, NULL, &resized, NULL));
  dlw_tensor_release(maps);
  *maps = resized;
}

TEST(answer_kernels_equal_plain_loops) {
  for (size_t count = 0; count < 20; count++) {
    float given[20], weighed[20], ceded[20];
    int32_t winners[20];
    size_t claimed = 0;
    for (size_t i = 0; i < COUNT(given); i++) {
      given[i] = weighed[i] = ceded[i] = random_below(8) == 0 ? NAN : roundf(random_logit() / 4);
      winners[i] = (int32_t)random_below(3);
      claimed += i < count && given[i] >= 2;
    }
    CHECK(dlw_claims_weigh(weighed, count, 0.5F, 1) == claimed);
    dlw_claims_cede(ceded, count, winners, 1, -1);
    for (size_t i = 0; i < COUNT(given); i++) {
      if (isnan(given[i])) {
        CHECK(isnan(weighed[i]) && isnan(ceded[i]));
        continue;
      }
      CHECK(weighed[i] == (i < count ? given[i] / 2 : given[i]));
      CHECK(ceded[i] == (i < count && winners[i] != 1 ? fminf(given[i], -1) : given[i]));
    }
  }
}

static dlw_mask_route random_route(void) {
  const dlw_sides padded = random_sides();
  const dlw_sides unpadded = {1 + random_below((uint32_t)padded.width),
                              1 + random_below((uint32_t)padded.height)};
  return (dlw_mask_route){random_sides(), padded, unpadded, random_below(2) == 0};
}

TEST(answer_masks_are_two_resizes_with_a_crop_between) {
  for (int round = 0; round < 300; round++) {
    const dlw_sides source = random_sides();
    dlw_tensor masks = random_logits(SHAPE(2, 2, source.height, source.width)), logits, flags;
    dlw_prompt_mask_options options = {random_route(), .threshold = 1.5};
    OK(dlw_prompt_masks_resize(&masks, &options, &logits, NULL));
    options.binarize = true;
    OK(dlw_prompt_masks_resize(&masks, &options, &flags, NULL));
    if (options.route.has_padding) {
      resize(&masks, options.route.padded);
      masks.shape[2] = options.route.unpadded.height;
      masks.shape[3] = options.route.unpadded.width;
    }
    resize(&masks, options.route.size);
    CHECK(memcmp(logits.shape, masks.shape, 4 * sizeof *masks.shape) == 0);
    for (int64_t i = 0; i < dlw_tensor_numel(&masks); i++) {
      CHECK(fabsf(floats_of(&logits)[i] - floats_of(&masks)[i]) < 1e-4);
      CHECK(bytes_of(&flags)[i] == (floats_of(&logits)[i] > 1.5));
    }
    dlw_tensor_release(&masks);
    dlw_tensor_release(&logits);
    dlw_tensor_release(&flags);
  }
}

TEST(answer_masks_cede_each_pixel_to_the_strongest_prompt) {
  for (int round = 0; round < 50; round++) {
    dlw_tensor masks = random_logits(SHAPE(2, 3, 4, 5)), plain, exclusive;
    dlw_prompt_mask_options options = {.route = random_route()};
    OK(dlw_prompt_masks_resize(&masks, &options, &plain, NULL));
    options.is_exclusive = true;
    OK(dlw_prompt_masks_resize(&masks, &options, &exclusive, NULL));
    const int64_t half = dlw_tensor_numel(&plain) / 2;
    for (int64_t i = 0; i < half; i++) {
      const float first = floats_of(&plain)[i], second = floats_of(&plain)[half + i];
      CHECK(floats_of(&exclusive)[i] == (second > first ? fminf(first, -10) : first));
      CHECK(floats_of(&exclusive)[half + i] == (second > first ? second : fminf(second, -10)));
    }
    dlw_tensor_release(&masks);
    dlw_tensor_release(&plain);
    dlw_tensor_release(&exclusive);
  }
}

TEST(answer_pixels_go_to_the_query_with_the_greatest_product) {
  const dlw_query queries[] = {{3, 0.9}, {0, 0.6}, {2, 0.75}};
  for (int round = 0; round < 100; round++) {
    const dlw_sides source = random_sides();
    dlw_tensor maps = random_logits(SHAPE(4, source.height, source.width)), winners, records;
    const dlw_query_mask_options options = {random_sides(), random_sides(), 0.4};
    OK(dlw_query_masks_compete(&maps, queries, COUNT(queries), &options, &winners, &records, NULL));
    resize(&maps, options.sigmoid_size);
    for (int64_t i = 0; i < dlw_tensor_numel(&maps); i++) {
      floats_of(&maps)[i] = 1 / (1 + expf(-floats_of(&maps)[i]));
    }
    resize(&maps, options.size);
    const int64_t area = dlw_tensor_numel(&winners);
    for (size_t own = 0; own < COUNT(queries); own++) {
      int won = 0, surely_claimed = 0, maybe_claimed = 0;
      for (int64_t i = 0; i < area; i++) {
        const size_t winner = (size_t)((const int32_t*)bytes_of(&winners))[i];
        CHECK(winner < COUNT(queries));
        const float* pixel = floats_of(&maps) + i;
        const double product = pixel[queries[own].index * area] * queries[own].score;
        CHECK(product < pixel[queries[winner].index * area] * queries[winner].score + 1e-5);
        won += winner == own;
        surely_claimed += product > options.threshold + 1e-5;
        maybe_claimed += product > options.threshold - 1e-5;
      }
      const dlw_query_area found = ((const dlw_query_area*)bytes_of(&records))[own];
      CHECK(found.won == won && found.claimed >= surely_claimed && found.claimed <= maybe_claimed);
    }
    dlw_tensor_release(&maps);
    dlw_tensor_release(&winners);
    dlw_tensor_release(&records);
  }
}

TEST(answer_peaks_are_the_centres_of_gaussian_hills) {
  const int64_t height = 24, width = 19;
  dlw_tensor map = empty(SHAPE(1, 1, height, width), "float32"), records;
  for (int round = 0; round < 50; round++) {
    const double x = 7 + random_below(400) / 100.0, y = 7 + random_below(900) / 100.0;
    for (int64_t i = 0; i < height * width; i++) {
      const int64_t row = i / width, column = i % width;
      floats_of(&map)[i] = (float)exp(-(pow((double)column - x, 2) + pow((double)row - y, 2)) / 8);
    }
    OK(dlw_heatmaps_find_peaks(&map, 1 + round, &records, NULL));
    const dlw_peak* peak = (const dlw_peak*)bytes_of(&records);
    CHECK(fabs(peak->x - x) < 0.01 && fabs(peak->y - y) < 0.01 && peak->score > 0.9);
    dlw_tensor_release(&records);
  }
  dlw_tensor_release(&map);
}

TEST(answer_peaks_stay_inside_small_maps_with_a_wide_blur) {
  for (int round = 0; round < 100; round++) {
    const int64_t height = 1 + random_below(3), width = 1 + random_below(5);
    dlw_tensor maps = random_logits(SHAPE(2, 1, height, width)), records;
    OK(dlw_heatmaps_find_peaks(&maps, INT64_MAX, &records, NULL));
    float greatest = -INFINITY;
    for (int64_t i = 0; i < height * width; i++) greatest = fmaxf(greatest, floats_of(&maps)[i]);
    CHECK(records.shape[0] == 2 && ((const dlw_peak*)bytes_of(&records))->score == greatest);
    dlw_tensor_release(&maps);
    dlw_tensor_release(&records);
  }
}

TEST(answer_masks_refuse_bad_arguments) {
  const dlw_sides two = {2, 2}, three = {3, 3}, vast = {INT32_MAX, INT32_MAX};
  dlw_tensor masks = random_logits(SHAPE(1, 1, 2, 2)), flat = random_logits(SHAPE(1, 2, 2)), out;
  const dlw_prompt_mask_options good = {.route.size = two};
  INVALID(dlw_prompt_masks_resize, NULL, &good, &out);
  INVALID(dlw_prompt_masks_resize, &flat, &good, &out);
  const struct {
    dlw_status status;
    dlw_prompt_mask_options options;
  } cases[] = {
      {DLW_INVALID, {.route.size = {2, 0}}},
      {DLW_INVALID, {.route.size = two, .threshold = NAN}},
      {DLW_INVALID, {.route = {two, {0, 2}, two, true}}},
      {DLW_INVALID, {.route = {two, two, {2, 0}, true}}},
      {DLW_RANGE, {.route = {two, two, three, true}}},
      {DLW_OVERFLOW, {.route.size = vast}},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    REFUSED(cases[i].status, dlw_prompt_masks_resize, &masks, &cases[i].options, &out);
  }
  dlw_tensor_release(&masks);
  dlw_tensor_release(&flat);
}

TEST(answer_queries_and_peaks_refuse_bad_arguments) {
  const dlw_sides two = {2, 2};
  dlw_tensor logits = random_logits(SHAPE(1, 2, 2)), maps = random_logits(SHAPE(1, 1, 2, 2)), a, b;
  const dlw_query query = {0, 1}, strays[] = {{1, 1}, {-1, 1}};
  const dlw_query_mask_options good = {two, two, 0.5};
  const dlw_query_mask_options bad[] = {{{0, 2}, two, 0.5}, {two, {2, -1}, 0.5}, {two, two, NAN}};
  INVALID(dlw_query_masks_compete, NULL, &query, 1, &good, &a, &b);
  INVALID(dlw_query_masks_compete, &maps, &query, 1, &good, &a, &b);
  INVALID(dlw_query_masks_compete, &logits, &query, 0, &good, &a, &b);
  for (size_t i = 0; i < COUNT(strays); i++) {
    REFUSED(DLW_RANGE, dlw_query_masks_compete, &logits, strays + i, 1, &good, &a, &b);
  }
  for (size_t i = 0; i < COUNT(bad); i++) {
    INVALID(dlw_query_masks_compete, &logits, &query, 1, bad + i, &a, &b);
  }

  INVALID(dlw_heatmaps_find_peaks, NULL, 3, &a);
  INVALID(dlw_heatmaps_find_peaks, &logits, 3, &a);
  INVALID(dlw_heatmaps_find_peaks, &maps, 0, &a);
  dlw_tensor repeated = maps;
  repeated.shape[3] = (1 << 23) + 1;
  repeated.strides[3] = 0;
  REFUSED(DLW_RANGE, dlw_heatmaps_find_peaks, &repeated, 3, &a);
  dlw_tensor_release(&logits);
  dlw_tensor_release(&maps);
}
