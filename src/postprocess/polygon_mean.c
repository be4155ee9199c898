// A convex polygon covers, in each row, the span between the outermost pixels of its sides.
#include "polygon_mean.h"

#include "core/tensor.h"

/// A corner, as x and then y, so that a line is drawn alike along either axis.
typedef struct corner {
  int64_t at[2];
} corner;

static void cover(const dlw_summed_map* map, corner pixel) {
  if (pixel.at[1] < 0 || pixel.at[1] >= map->height) return;
  dlw_run* span = &map->spans[pixel.at[1]];
  span->start = (int32_t)DLW_MIN(span->start, DLW_MAX(pixel.at[0], 0));
  span->end = (int32_t)DLW_MAX(span->end, DLW_MIN(pixel.at[0] + 1, map->width));
}

/// Bresenham's line, drawn from its left end, which decides where a half rounds to.
static void cover_line(const dlw_summed_map* map, corner a, corner b) {
  corner pixel = a.at[0] <= b.at[0] ? a : b;
  const corner end = a.at[0] <= b.at[0] ? b : a;
  int64_t lengths[2], steps[2];
  for (int i = 0; i < 2; i++) {
    lengths[i] = dlw_magnitude(end.at[i] - pixel.at[i]);
    steps[i] = end.at[i] < pixel.at[i] ? -1 : 1;
  }
  const int major = lengths[1] > lengths[0], minor = 1 - major;
  int64_t slack = lengths[major];
  for (int64_t i = 0; i <= lengths[major]; i++) {
    cover(map, pixel);
    pixel.at[major] += steps[major];
    slack -= 2 * lengths[minor];
    if (slack >= 0) continue;
    slack += 2 * lengths[major];
    pixel.at[minor] += steps[minor];
  }
}

/// Moves the ends of a line onto the map, first along y and then along x. False if it misses that.
static bool clip_line(const dlw_summed_map* map, corner ends[2]) {
  for (int axis = 1; axis >= 0; axis--) {
    const int64_t last = (axis == 1 ? map->height : map->width) - 1;
    const int64_t *a = ends[0].at, *b = ends[1].at;
    if (DLW_MAX(a[axis], b[axis]) < 0 || DLW_MIN(a[axis], b[axis]) > last) return false;
    for (int i = 0; i < 2; i++) {
      int64_t* end = ends[i].at;
      const int64_t move = DLW_MIN(DLW_MAX(end[axis], 0), last) - end[axis];
      if (move == 0) continue;
      end[1 - axis] += move * (b[1 - axis] - a[1 - axis]) / (b[axis] - a[axis]);
      end[axis] += move;
    }
  }
  return true;
}

/// Clipping bends a side a little, which in a thin box changes the mean by a few hundredths.
static void cover_side(const dlw_summed_map* map, const corner ends[2]) {
  corner clipped[] = {ends[0], ends[1]};
  if (!clip_line(map, clipped)) {
    cover_line(map, ends[0], ends[1]);
    return;
  }
  cover_line(map, clipped[0], clipped[1]);
  for (int i = 0; i < 2; i++) {
    // In these rows the side runs beside the map.
    const int64_t stop = clipped[i].at[1];
    for (corner pixel = ends[i]; pixel.at[1] != stop; pixel.at[1] += pixel.at[1] < stop ? 1 : -1) {
      cover(map, pixel);
    }
  }
}

double dlw_polygon_mean(const dlw_summed_map* map, const dlw_point corners[4]) {
  corner whole[4];
  int64_t top = map->height, bottom = 0;
  for (int i = 0; i < 4; i++) {
    whole[i] = (corner){{(int64_t)corners[i].x, (int64_t)corners[i].y}};
    top = DLW_MIN(top, DLW_MAX(whole[i].at[1], 0));
    bottom = DLW_MAX(bottom, DLW_MIN(whole[i].at[1] + 1, map->height));
  }
  for (int64_t y = top; y < bottom; y++) map->spans[y] = (dlw_run){map->width, 0};
  for (int i = 0; i < 4; i++) cover_side(map, (corner[]){whole[i], whole[(i + 1) % 4]});

  double sum = 0, count = 0;
  for (int64_t y = top; y < bottom; y++) {
    const dlw_run span = map->spans[y];
    if (span.start >= span.end) continue;
    const double* sums = map->sums + y * map->width;
    sum += sums[span.end - 1] - (span.start > 0 ? sums[span.start - 1] : 0);
    count += span.end - span.start;
  }
  return count > 0 ? sum / count : 0;
}
