// Connected components, found among the runs of a mask rather than among its pixels.
#include <stdlib.h>

#include "mask.h"
#include "postprocess/kernels/regions.h"
#include "records.h"

/// All of a mask's runs, in one block.
typedef struct labelled_runs {
  dlw_run* runs;
  int32_t* labels;  ///< Of each run.
  int32_t* firsts;  ///< The runs of row `y` are from `firsts[y]` up to `firsts[y + 1]`.
  int32_t regions;
} labelled_runs;

/// The caller passes `out->runs` to free().
static dlw_status label_runs(const dlw_bitmap* bitmap, int32_t reach, labelled_runs* out,
                             dlw_error* error) {
  const int64_t count = (int64_t)dlw_bitmap_count_runs(bitmap);
  const int64_t nbytes =
      count * (int64_t)sizeof(dlw_run) + (count + bitmap->height + 1) * (int64_t)sizeof(int32_t);
  void* block;
  DLW_TRY(dlw_allocate(nbytes, &block, error));
  out->runs = block;
  out->labels = (int32_t*)(out->runs + count);
  int32_t* firsts = out->firsts = out->labels + count;
  firsts[0] = 0;
  for (int32_t y = 0; y < bitmap->height; y++) {
    firsts[y + 1] = firsts[y] + (int32_t)dlw_bitmap_find_runs(bitmap, y, out->runs + firsts[y]);
    dlw_regions_join(out->runs, firsts[DLW_MAX(y - 1, 0)], firsts[y], firsts[y + 1], reach,
                     out->labels);
  }
  out->regions = dlw_regions_number(out->labels, (int32_t)count);
  return DLW_OK;
}

static void describe(const dlw_bitmap* bitmap, const labelled_runs* all, int32_t* labels,
                     dlw_component* components) {
  const size_t width = (size_t)bitmap->width;
  memset(components, 0, (size_t)all->regions * sizeof *components);
  for (int32_t y = 0; y < bitmap->height; y++, labels += width) {
    const int32_t first = all->firsts[y];
    memset(labels, 0, width * sizeof *labels);
    dlw_regions_paint(all->runs + first, all->labels + first, all->firsts[y + 1] - first, y, labels,
                      components);
  }
  for (int32_t i = 0; i < all->regions; i++) {
    components[i].centroid[0] /= components[i].area;
    components[i].centroid[1] /= components[i].area;
  }
}

dlw_status dlw_mask_find_components(const dlw_tensor* mask, const dlw_components_options* options,
                                    dlw_tensor* labels, dlw_tensor* components, dlw_error* error) {
  DLW_REQUIRE(mask);
  DLW_REQUIRE(labels);
  DLW_REQUIRE(components);
  const int64_t connectivity = options == NULL ? 0 : options->connectivity;
  if (connectivity != 0 && connectivity != 4 && connectivity != 8) {
    return DLW_FAIL(error, DLW_INVALID, "connectivity must be 4 or 8, not %" PRId64, connectivity);
  }
  dlw_bitmap bitmap;
  DLW_TRY(dlw_bitmap_from_mask(mask, &bitmap, error));
  labelled_runs all = {0};
  dlw_tensor image = {0}, records = {0};
  dlw_status status = label_runs(&bitmap, connectivity == 4 ? 0 : 1, &all, error);
  if (status == DLW_OK) {
    status = dlw_tensor_empty(mask->shape + mask->ndim - 2, NULL, 2, DLW_INT32, &image, error);
  }
  if (status == DLW_OK) {
    status = dlw_records_create(all.regions, sizeof(dlw_component), &records, error);
  }
  if (status == DLW_OK) describe(&bitmap, &all, dlw_elements_of(&image), dlw_elements_of(&records));
  free(all.runs);
  free(bitmap.words);
  dlw_hand_over(status, &image, labels);
  return dlw_hand_over(status, &records, components);
}
