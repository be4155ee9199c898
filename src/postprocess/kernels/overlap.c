#include "overlap.h"

/// The area that two boxes share. A box shares all of its own, which is negative if it is inside
/// out.
static __attribute__((noinline)) double shared_area(const dlw_overlap_rule* rule,
                                                    const dlw_detection* a,
                                                    const dlw_detection* b) {
  double area = 1;
  for (int i = 0; i < 2; i++) {
    const double side = DLW_MIN(a->high[i], b->high[i]) - DLW_MAX(a->low[i], b->low[i]);
    area *= a == b || side > 0 ? dlw_overlap_round(rule, side) : 0;
  }
  return dlw_overlap_round(rule, area);
}

bool dlw_overlap_suppresses(const dlw_overlap_rule* rule, const dlw_detection* detections,
                            size_t count) {
  const dlw_detection* box = detections + count - 1;
  const bool needs_contact = rule->iou_threshold >= 0;
  for (const dlw_detection* kept = detections; kept < box; kept++) {
    if (kept->label != box->label && !rule->class_agnostic) continue;
    const bool is_apart = (kept->low[0] >= box->high[0]) | (kept->high[0] <= box->low[0]) |
                          (kept->low[1] >= box->high[1]) | (kept->high[1] <= box->low[1]);
    if (is_apart & needs_contact) continue;
    const double shared = shared_area(rule, kept, box);
    const double both =
        dlw_overlap_round(rule, shared_area(rule, kept, kept) + shared_area(rule, box, box));
    const double iou = dlw_overlap_round(rule, shared / dlw_overlap_round(rule, both - shared));
    if (iou > rule->iou_threshold) return true;
  }
  return false;
}
