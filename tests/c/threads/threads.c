// Two threads preprocess one image at once. ThreadSanitizer watches, and each result must equal
// what one thread gave alone.
#include <dlw/image.h>
#include <pthread.h>
#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 200, JOBS = 4, ROUNDS = 3 };

static const dlw_image_warp TURN = {
    .matrix = {0.8, -0.6, 40, 0.6, 0.8, -30}, .width = 64, .height = 64};
static const dlw_image_options OPTIONS[JOBS] = {
    {.resize = {.width = 96, .height = 96}},
    {.resize = {.shortest = 50}, .filter = DLW_FILTER_LANCZOS, .dtype = {kDLFloat, 16, 1}},
    {.resize = {.width = 80, .height = 80, .fit = DLW_FIT_CONTAIN},
     .resampler = DLW_RESAMPLER_OPENCV,
     .pad = {.width = 80, .height = 80}},
    {.warp = &TURN, .layout = DLW_AXES_HWC, .dtype = {kDLUInt, 8, 1}},
};

static dlw_tensor photo;
static dlw_tensor expected[JOBS];

/// A transposed view and a cast of the result bring in the scratch of the copy engine too.
static bool run_job(int job, dlw_tensor* out) {
  dlw_tensor view = dlw_tensor_retain(&photo);
  dlw_tensor input = {0};
  const dlw_image image = {.tensor = &view};
  const bool is_done =
      (job % 2 == 0 || dlw_tensor_transpose(&view, 0, 1, NULL) == DLW_OK) &&
      dlw_image_preprocess(&image, &OPTIONS[job], &input, NULL) == DLW_OK &&
      dlw_tensor_transpose(&input, -1, -2, NULL) == DLW_OK &&
      dlw_tensor_to(&input, (DLDataType){kDLFloat, 64, 1}, false, out, NULL) == DLW_OK;
  dlw_tensor_release(&view);
  dlw_tensor_release(&input);
  return is_done;
}

static void* count_matches(void* count) {
  for (int i = 0; i < ROUNDS * JOBS; i++) {
    dlw_tensor result = {0};
    bool is_same = false;
    if (run_job(i % JOBS, &result))
      (void)dlw_tensor_equals(&result, &expected[i % JOBS], &is_same, NULL);
    *(int*)count += is_same;
    dlw_tensor_release(&result);
  }
  return NULL;
}

int main(void) {
  static uint8_t pixels[HEIGHT * WIDTH * 3];
  for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = (uint8_t)(i * i / 7);
  if (dlw_tensor_wrap(pixels, sizeof pixels, (int64_t[]){HEIGHT, WIDTH, 3}, NULL, 3,
                      (DLDataType){kDLUInt, 8, 1}, NULL, NULL, &photo, NULL) != DLW_OK) {
    return 1;
  }
  for (int job = 0; job < JOBS; job++) {
    if (!run_job(job, &expected[job])) return 1;
  }

  pthread_t threads[2];
  int matches[2] = {0};
  for (int i = 0; i < 2; i++) {
    if (pthread_create(&threads[i], NULL, count_matches, &matches[i]) != 0) return 1;
  }
  for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);

  for (int job = 0; job < JOBS; job++) dlw_tensor_release(&expected[job]);
  dlw_tensor_release(&photo);
  printf("%d and %d of %d match, %zu storages live\n", matches[0], matches[1], ROUNDS * JOBS,
         dlw_memory_get_stats().live_storages);
  return 0;
}
