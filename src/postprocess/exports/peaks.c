// The export for the keypoints of a pose.
#include "postprocess/answers.h"
#include "wasm/export.h"

DLW_EXPORT(find_peaks, const dlw_tensor* heatmaps, int64_t kernel_size, dlw_tensor* out) {
  return dlw_heatmaps_find_peaks(heatmaps, kernel_size, out, error);
}
