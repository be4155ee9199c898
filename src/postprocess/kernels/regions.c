#include "regions.h"

#include "kernels/vector.h"

/// Halves the path as it goes, which keeps the trees shallow.
DLW_TEMPLATE int32_t find_root(int32_t* parents, int32_t run) {
  while (parents[run] != run) {
    parents[run] = parents[parents[run]];
    run = parents[run];
  }
  return run;
}

void dlw_regions_join(const dlw_run* runs, int32_t above, int32_t first, int32_t end, int32_t reach,
                      int32_t* parents) {
  for (int32_t run = first; run < end; run++) {
    int32_t root = run;
    while (above < first && runs[above].end <= runs[run].start - reach) above++;
    for (int32_t i = above; i < first && runs[i].start - reach < runs[run].end; i++) {
      const int32_t other = find_root(parents, i);
      parents[DLW_MAX(root, other)] = DLW_MIN(root, other);
      root = DLW_MIN(root, other);
    }
    parents[run] = root;
  }
}

int32_t dlw_regions_number(int32_t* parents, int32_t count) {
  int32_t regions = 0;
  for (int32_t run = 0; run < count; run++) {
    parents[run] = parents[run] == run ? ++regions : parents[parents[run]];
  }
  return regions;
}

DLW_TEMPLATE void fill(int32_t* row, dlw_run run, int32_t label) {
  const dlw_floats lanes = (dlw_floats)((dlw_ints){0} + label);
  int32_t x = run.start;
  for (; run.end - x >= DLW_LANES; x += DLW_LANES) dlw_floats_store(row, (size_t)x, lanes);
  for (; x < run.end; x++) row[x] = label;
}

DLW_TEMPLATE void add_run(dlw_component* component, dlw_run run, double y) {
  const double start = run.start, end = run.end;
  if (component->area == 0) {
    component->left = start;
    component->top = y;
  }
  const double right = DLW_MAX(component->left + component->width, end);
  component->left = DLW_MIN(component->left, start);
  component->width = right - component->left;
  component->height = y + 1 - component->top;
  component->area += end - start;
  component->centroid[0] += (end - start) * (start + end - 1) / 2;
  component->centroid[1] += (end - start) * y;
}

void dlw_regions_paint(const dlw_run* runs, const int32_t* labels, int32_t count, int32_t y,
                       int32_t* row, dlw_component* components) {
  for (int32_t i = 0; i < count; i++) {
    fill(row, runs[i], labels[i]);
    add_run(&components[labels[i] - 1], runs[i], y);
  }
}
