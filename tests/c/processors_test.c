// The processors' kernels against plain references. tests/node compares their results with
// Python's.
#include <math.h>

#include "check.h"
#include "processors/floats.h"
#include "processors/thumbnail.h"

static dlw_tensor noise(int64_t height, int64_t width, int64_t channels) {
  dlw_tensor image = empty(SHAPE(height, width, channels), "uint8");
  random_fill(bytes_of(&image), (size_t)dlw_tensor_nbytes(&image));
  return image;
}

static dlw_axis_weights weigh(const dlw_axis_steps* steps) {
  dlw_tensor blur = empty(SHAPE(3), "float32");
  memcpy(bytes_of(&blur), (const float[]){0.25F, 0.5F, 0.25F}, 3 * sizeof(float));
  dlw_axis_weights table;
  OK(dlw_axis_weigh(steps, &blur, &table, NULL));
  dlw_tensor_release(&blur);
  return table;
}

/// Any region, spacing and crop. Each may reach outside what it is a part of.
static dlw_axis_weights random_axis(int64_t source) {
  return weigh(&(dlw_axis_steps){
      .source = source,
      .region = {(int64_t)random_below(9) - 6, source + random_below(9)},
      .reflects = random_below(2) == 0,
      .resized = 1 + random_below(12),
      .spacing = (dlw_spacing)random_below(3),
      .filter = {.is_cubic = random_below(2) == 0, .antialias = random_below(2) == 0},
      .start = -1.5,
      .step = 0.7,
      .crop = {(int64_t)random_below(5) - 2, 1 + random_below(13)},
  });
}

static double weight_of(const dlw_axis_weights* table, int64_t output, int64_t pixel) {
  const int32_t* window = (const int32_t*)dlw_first_element(&table->windows) + 2 * output;
  if (pixel < window[0] || pixel >= window[0] + window[1]) return 0;
  const float* weights = dlw_first_element(&table->weights);
  return weights[output * table->weights.shape[1] + pixel - window[0]];
}

static double plain_sum(const dlw_tensor* image, const dlw_axis_weights tables[2], int64_t c,
                        int64_t y, int64_t x) {
  const uint8_t* level = bytes_of(image) + c;
  double sum = 0;
  for (int64_t row = 0; row < image->shape[0]; row++) {
    for (int64_t column = 0; column < image->shape[1]; column++, level += image->shape[2])
      sum += *level * weight_of(&tables[0], x, column) * weight_of(&tables[1], y, row);
  }
  return sum;
}

TEST(processors_resample_floats_as_plain_sums) {
  const dlw_level_line line = {{1, 2, 3}, {-4, 5, 6}, false};
  for (int64_t round = 0; round < 140; round++) {
    const int64_t channels = round % 2 == 0 ? 1 : 3;
    dlw_tensor image = noise(1 + random_below(6), 1 + round / 2, channels);
    dlw_axis_weights tables[] = {random_axis(image.shape[1]), random_axis(image.shape[0])};
    const int64_t width = tables[0].windows.shape[0];
    const int64_t height = tables[1].windows.shape[0];
    dlw_tensor target = empty(SHAPE(channels, height, width), "float32");
    OK(dlw_floats_resample(&(dlw_image_part){image, 0, 0}, &tables[0], &tables[1], &line, &target,
                           NULL));
    const float* values = dlw_first_element(&target);
    for (int64_t i = 0; i < channels * height * width; i++) {
      const int64_t c = i / (height * width);
      const double sum = plain_sum(&image, tables, c, i / width % height, i % width);
      CHECK(fabs(values[i] - (sum * line.slope[c] + line.offset[c])) < 1e-3);
    }
    for (int i = 0; i < 2; i++) {
      dlw_tensor_release(&tables[i].windows);
      dlw_tensor_release(&tables[i].weights);
    }
    dlw_tensor_release(&target);
    dlw_tensor_release(&image);
  }
}

TEST(processors_refuse_an_axis_of_a_bad_size) {
  dlw_axis_steps steps = {.source = 1, .region = {0, 1}, .resized = 0, .crop = {0, 1}};
  dlw_axis_weights table;
  CHECK(dlw_axis_weigh(&steps, NULL, &table, NULL) == DLW_INVALID);
  steps.resized = INT64_C(1) << 40;
  CHECK(dlw_axis_weigh(&steps, NULL, &table, NULL) == DLW_OVERFLOW);
}

TEST(processors_thumbnail_of_one_grey_is_that_grey) {
  for (int round = 0; round < 200; round++) {
    const int64_t channels = round % 2 == 0 ? 1 : 3;
    const int64_t height = 1 + random_below(round % 4 < 2 ? 40 : 900);
    dlw_tensor image = empty(SHAPE(height, 1 + random_below(2000) / height, channels), "uint8");
    dlw_tensor target = noise(1 + random_below(150), 1 + random_below(5), channels);
    memset(bytes_of(&image), 77, (size_t)dlw_tensor_nbytes(&image));
    const dlw_page pages[] = {dlw_page_of(&image), dlw_page_of(&target)};
    OK(dlw_page_thumbnail(&pages[0], &pages[1], NULL));
    for (int64_t i = 0; i < dlw_tensor_nbytes(&target); i++) CHECK(pages[1].levels[i] == 77);
    dlw_tensor_release(&target);
    dlw_tensor_release(&image);
  }
}
