#include "contours.h"

#include <stdlib.h>

#include "mask.h"
#include "records.h"

/// Makes room for `room` points, and keeps those that there are.
static dlw_status make_room(dlw_contours* contours, int64_t room, dlw_error* error) {
  void* points;
  DLW_TRY(dlw_allocate(room * (int64_t)sizeof(dlw_pixel), &points, error));
  const size_t used = contours->offsets[contours->count];
  if (used > 0) memcpy(points, contours->points, used * sizeof(dlw_pixel));
  free(contours->points);
  contours->points = points;
  contours->room = (size_t)room;
  return DLW_OK;
}

static dlw_status add_contour(const dlw_bitmap* bitmap, const dlw_bitmap* passed, dlw_pixel start,
                              bool is_hole, dlw_contours* out, dlw_error* error) {
  const size_t used = out->offsets[out->count];
  for (;;) {
    const size_t room = out->room - used;
    const size_t count =
        dlw_border_follow(bitmap, passed, start, is_hole, out->points + used, room);
    if (count <= room) {
      out->offsets[++out->count] = used + count;
      return DLW_OK;
    }
    DLW_TRY(make_room(out, 2 * (int64_t)used + (int64_t)count, error));
  }
}

static bool is_set(const uint64_t* row, int32_t x) { return row[x / 64] >> x % 64 & 1; }

/// Follows the borders that first show in row `y`. `runs` has room for the row's.
static dlw_status scan_row(const dlw_bitmap* bitmap, const dlw_bitmap* passed, int32_t y,
                           dlw_contour_mode mode, dlw_run* runs, dlw_contours* out,
                           dlw_error* error) {
  const uint64_t* edges = dlw_bitmap_row(passed, y);
  const size_t count = dlw_bitmap_find_runs(bitmap, y, runs);
  const bool wants_all = mode == DLW_CONTOUR_MODE_LIST;
  bool is_outside = true;  // of every border that was followed
  for (size_t i = 0; i < count; i++) {
    if (!is_set(edges, runs[i].start) && (wants_all || is_outside)) {
      DLW_TRY(add_contour(bitmap, passed, (dlw_pixel){runs[i].start, y}, false, out, error));
    }
    if (!is_set(edges, runs[i].end) && wants_all) {
      DLW_TRY(add_contour(bitmap, passed, (dlw_pixel){runs[i].end - 1, y}, true, out, error));
    }
    is_outside = is_set(edges, runs[i].end) || (is_outside && !is_set(edges, runs[i].start));
  }
  return DLW_OK;
}

dlw_status dlw_contours_find(const dlw_bitmap* bitmap, dlw_contour_mode mode, dlw_contours* out,
                             dlw_error* error) {
  // A border has two edges or more, so there are no more borders than runs.
  const int64_t run_count = (int64_t)dlw_bitmap_count_runs(bitmap);
  void* offsets;
  DLW_TRY(dlw_allocate((run_count + 1) * (int64_t)sizeof(size_t), &offsets, error));
  out->offsets = offsets;
  out->offsets[0] = 0;
  DLW_TRY(make_room(out, run_count, error));

  dlw_bitmap passed;
  DLW_TRY(dlw_bitmap_create(bitmap->width, bitmap->height, &passed, error));
  void* runs = NULL;
  const int64_t most_runs = DLW_MIN(bitmap->width / 2 + 1, run_count);
  dlw_status status = dlw_allocate(most_runs * (int64_t)sizeof(dlw_run), &runs, error);
  for (int32_t y = 0; status == DLW_OK && y < bitmap->height; y++) {
    status = scan_row(bitmap, &passed, y, mode, runs, out, error);
  }
  free(runs);
  free(passed.words);
  return status;
}

void dlw_contours_release(dlw_contours* contours) {
  free(contours->points);
  free(contours->offsets);
}

static void write_reversed(const dlw_contours* contours, dlw_pixel* points, int64_t* offsets) {
  offsets[0] = 0;
  for (size_t i = 0; i < contours->count; i++) {
    const size_t* range = contours->offsets + (contours->count - 1 - i);
    const size_t count = range[1] - range[0];
    memcpy(points + offsets[i], contours->points + range[0], count * sizeof *points);
    offsets[i + 1] = offsets[i] + (int64_t)count;
  }
}

dlw_status dlw_mask_find_contours(const dlw_tensor* mask, dlw_contour_mode mode, dlw_tensor* points,
                                  dlw_tensor* offsets, dlw_error* error) {
  DLW_REQUIRE(mask);
  DLW_REQUIRE(points);
  DLW_REQUIRE(offsets);
  if ((unsigned)mode > DLW_CONTOUR_MODE_LIST) {
    return DLW_FAIL(error, DLW_INVALID, "mode %d is no dlw_contour_mode", (int)mode);
  }
  dlw_bitmap bitmap;
  DLW_TRY(dlw_bitmap_from_mask(mask, &bitmap, error));
  dlw_contours found = {0};
  dlw_tensor all = {0}, starts = {0};
  dlw_status status = dlw_contours_find(&bitmap, mode, &found, error);
  if (status == DLW_OK) {
    const int64_t shape[] = {(int64_t)found.offsets[found.count], 2};
    status = dlw_tensor_empty(shape, NULL, 2, DLW_INT32, &all, error);
  }
  if (status == DLW_OK) {
    const int64_t length = (int64_t)found.count + 1;
    status = dlw_tensor_empty(&length, NULL, 1, DLW_INT64, &starts, error);
  }
  if (status == DLW_OK) write_reversed(&found, dlw_elements_of(&all), dlw_elements_of(&starts));
  dlw_contours_release(&found);
  free(bitmap.words);
  dlw_hand_over(status, &all, points);
  return dlw_hand_over(status, &starts, offsets);
}
