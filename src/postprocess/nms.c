#include "candidates.h"
#include "checks.h"
#include "records.h"

static dlw_status resolve_options(const dlw_nms_options* given, dlw_nms_options* out,
                                  dlw_error* error) {
  *out = given == NULL ? (dlw_nms_options){0} : *given;
  if (!out->has_iou_threshold) out->iou_threshold = 0.5;
  if (!out->has_limit) out->limit = 300;
  if ((unsigned)out->format > DLW_BOX_FORMAT_CXCYWH) {
    return DLW_FAIL(error, DLW_INVALID, "format %d is no dlw_box_format", (int)out->format);
  }
  DLW_TRY(dlw_candidates_check_options(out, error));
  return out->placement == NULL ? DLW_OK : dlw_placement_validate(out->placement, error);
}

static void move_to_source(double point[2], const dlw_placement* placement) {
  point[0] = (point[0] - placement->offset_x) / placement->scale_x;
  point[1] = (point[1] - placement->offset_y) / placement->scale_y;
}

dlw_status dlw_boxes_suppress(const dlw_tensor* boxes, const dlw_tensor* scores,
                              const dlw_nms_options* options, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(boxes);
  DLW_REQUIRE(scores);
  DLW_REQUIRE(out);
  if (boxes->ndim != 2 || boxes->shape[1] != 4 || scores->ndim < 1 || scores->ndim > 2 ||
      scores->shape[0] != boxes->shape[0]) {
    return DLW_FAIL(error, DLW_INVALID,
                    "boxes must be [N, 4] and scores [N] or [N, C], not %s and %s",
                    dlw_list_format(boxes->shape, boxes->ndim).text,
                    dlw_list_format(scores->shape, scores->ndim).text);
  }
  dlw_nms_options rules;
  DLW_TRY(resolve_options(options, &rules, error));
  dlw_tensor by_class = *scores, kept = {0};
  if (scores->ndim == 1) (void)dlw_tensor_unsqueeze(&by_class, 1, NULL);
  dlw_candidates all = {0};
  dlw_status status = dlw_candidates_gather(boxes, &by_class, &rules, &all, error);
  if (status == DLW_OK) {
    const int64_t most = DLW_MIN((int64_t)all.count, rules.limit);
    status = dlw_records_create(most, sizeof(dlw_detection), &kept, error);
  }
  if (status == DLW_OK) status = dlw_candidates_suppress(&all, &kept, error);
  for (int64_t i = 0; status == DLW_OK && rules.placement != NULL && i < kept.shape[0]; i++) {
    dlw_detection* box = (dlw_detection*)dlw_elements_of(&kept) + i;
    move_to_source(box->low, rules.placement);
    move_to_source(box->high, rules.placement);
  }
  dlw_candidates_release(&all);
  return dlw_hand_over(status, &kept, out);
}
