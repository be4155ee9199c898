// The rectangle of least area around points. One of its sides lies on an edge of their convex hull,
// so it is found by turning calipers once around that.
#include <math.h>
#include <stdlib.h>

#include "checks.h"
#include "core/error.h"
#include "core/storage.h"
#include "rectangle.h"
#include "support/kernels/heap.h"

static dlw_point minus(dlw_point a, dlw_point b) { return (dlw_point){a.x - b.x, a.y - b.y}; }
static double dot(dlw_point a, dlw_point b) { return a.x * b.x + a.y * b.y; }
/// A quarter turn from the x axis towards the y axis.
static dlw_point turned(dlw_point a) { return (dlw_point){-a.y, a.x}; }

/// Half of the hull, from points that are sorted by x: with a `sign` of 1 the half of least y, from
/// left to right, and with -1 the other half, back again. Returns its number of corners.
static size_t write_chain(const double* points, const dlw_heap_entry* sorted, size_t count,
                          double sign, dlw_point* out) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++) {
    const double* pair = points + 2 * (size_t)sorted[sign > 0 ? i : count - 1 - i].index;
    const dlw_point next = {pair[0], pair[1]};
    if (size > 0 && out[size - 1].x == next.x) {
      if (sign * next.y >= sign * out[size - 1].y) continue;
      size--;
    }
    for (; size >= 2; size--) {
      const dlw_point last = out[size - 1];
      if (dot(turned(minus(last, out[size - 2])), minus(next, last)) > 0) break;
    }
    out[size++] = next;
  }
  return size;
}

static bool is_same(dlw_point a, dlw_point b) { return a.x == b.x && a.y == b.y; }

/// `entries` and `hull` each have room for twice `count`. Returns the hull's number of corners.
static size_t write_hull(const double* points, size_t count, dlw_heap_entry* entries,
                         dlw_point* hull) {
  for (size_t i = 0; i < count; i++)
    entries[i] = (dlw_heap_entry){~dlw_key_of(points[2 * i]), (int32_t)i};
  const dlw_heap_entry* sorted = dlw_heap_sort(entries, entries + count, count);
  const size_t first_half = write_chain(points, sorted, count, 1, hull);
  const size_t both = first_half + write_chain(points, sorted, count, -1, hull + first_half);
  size_t size = 1;
  for (size_t i = 1; i < both; i++) {
    if (!is_same(hull[i], hull[size - 1]) && !is_same(hull[i], hull[0])) hull[size++] = hull[i];
  }
  return size;
}

/// Goes on from corner `at` for as long as that leads further in `direction`.
static size_t advance(const dlw_point* hull, size_t size, size_t at, dlw_point direction) {
  for (size_t steps = 0; steps < size; steps++, at++) {
    if (dot(minus(hull[(at + 1) % size], hull[at % size]), direction) <= 0) break;
  }
  return at;
}

static dlw_rectangle fit_hull(const dlw_point* hull, size_t size) {
  dlw_point center = hull[0], along = {1, 0};
  double sides[2] = {0, 0}, least = INFINITY;
  size_t jaws[3] = {0};  // the corners that are furthest ahead of an edge, from it, and behind it
  for (size_t i = 0; size > 1 && i < size; i++) {
    const dlw_point edge = minus(hull[(i + 1) % size], hull[i]);
    const double length = hypot(edge.x, edge.y);
    double reaches[3];
    dlw_point direction = edge;
    for (size_t j = 0, from = i; j < 3; from = jaws[j++], direction = turned(direction)) {
      jaws[j] = advance(hull, size, DLW_MAX(jaws[j], from), direction);
      reaches[j] = dot(minus(hull[jaws[j] % size], hull[i]), direction) / length;
    }
    const double width = reaches[0] + reaches[2], height = DLW_MAX(reaches[1], 0);
    if (width * height > least) continue;
    least = width * height;
    sides[0] = width;
    sides[1] = height;
    along = (dlw_point){edge.x / length, edge.y / length};
    const double ahead = (reaches[0] - reaches[2]) / 2;
    center = (dlw_point){hull[i].x + ahead * along.x - height / 2 * along.y,
                         hull[i].y + ahead * along.y + height / 2 * along.x};
  }
  return dlw_rectangle_make(center, sides[0], sides[1], along);
}

dlw_status dlw_points_fit_rectangle(const double* points, int64_t count, dlw_rectangle* out,
                                    dlw_error* error) {
  if (count < 1 || count > INT32_MAX) {
    return DLW_FAIL(error, count < 1 ? DLW_INVALID : DLW_OVERFLOW,
                    "there are %" PRId64 " points, but must be from 1 to 2^31 - 1", count);
  }
  DLW_REQUIRE(points);
  DLW_REQUIRE(out);
  for (int64_t i = 0; i < 2 * count; i++) {
    DLW_TRY(
        dlw_real_check(points[i], -0x1p53, 0x1p53, "a coordinate", "from -2^53 to 2^53", error));
  }
  void* block;
  DLW_TRY(dlw_allocate(2 * count * (int64_t)(sizeof(dlw_heap_entry) + sizeof(dlw_point)), &block,
                       error));
  dlw_heap_entry* entries = block;
  dlw_point* hull = (dlw_point*)(entries + 2 * count);
  *out = fit_hull(hull, write_hull(points, (size_t)count, entries, hull));
  free(block);
  return DLW_OK;
}
