#include "overlap.h"

#include <math.h>

/// It is negative if one side is inside out.
DLW_TEMPLATE double area_of(const dlw_overlap_rule* rule, double width, double height) {
  return dlw_overlap_round(rule, dlw_overlap_round(rule, width) * dlw_overlap_round(rule, height));
}

DLW_TEMPLATE double own_area(const dlw_overlap_rule* rule, const dlw_detection* box) {
  return area_of(rule, box->high[0] - box->low[0], box->high[1] - box->low[1]);
}

DLW_TEMPLATE double shared_side(const dlw_detection* a, const dlw_detection* b, int axis) {
  const double side = DLW_MIN(a->high[axis], b->high[axis]) - DLW_MAX(a->low[axis], b->low[axis]);
  return side > 0 ? side : 0;
}

/// False if `box` is clear of the rectangle from `low` to `high`, and that settles it.
DLW_TEMPLATE bool may_suppress(const dlw_overlap_rule* rule, const double* low, const double* high,
                               const dlw_detection* box) {
  const bool meets = (low[0] < box->high[0]) & (high[0] > box->low[0]) & (low[1] < box->high[1]) &
                     (high[1] > box->low[1]);
  return meets | (rule->iou_threshold < 0);
}

static bool suppresses(const dlw_overlap_rule* rule, const dlw_detection* all,
                       const dlw_detection* kept, const dlw_detection* box) {
  if (kept->label != box->label && !rule->class_agnostic) return false;
  if (!may_suppress(rule, kept->low, kept->high, box)) return false;
  if (rule->are_too_close != NULL) {
    return rule->are_too_close(rule->context, (size_t)(kept - all), (size_t)(box - all));
  }
  const double shared = area_of(rule, shared_side(kept, box, 0), shared_side(kept, box, 1));
  const double both = dlw_overlap_round(rule, own_area(rule, kept) + own_area(rule, box));
  return dlw_overlap_round(rule, shared / dlw_overlap_round(rule, both - shared)) >
         rule->iou_threshold;
}

/// Whether a box in the tree under `link` overlaps `box` by more than the threshold.
// NOLINTNEXTLINE(misc-no-recursion): path_bit() bounds the depth
static bool is_suppressed(const dlw_overlap_rule* rule, const dlw_kept_boxes* kept, uint32_t link,
                          const dlw_detection* box) {
  for (; link != 0; link = kept->nodes[link - 1].children[1]) {
    const dlw_overlap_node* node = kept->nodes + link - 1;
    if (!may_suppress(rule, node->low, node->high, box)) return false;
    if (suppresses(rule, kept->boxes, kept->boxes + link - 1, box)) return true;
    if (is_suppressed(rule, kept, node->children[0], box)) return true;
  }
  return false;
}

/// Which child to go to at each depth: the bits of the box's corner, x and y in turn, and then
/// those of its own number. So neighbours share a branch, and in any order of arrival the depth is
/// under 96.
static uint32_t path_bit(const dlw_detection* box, uint32_t number, uint32_t depth) {
  if (depth >= 64) return number >> (depth - 64) & 1;
  const float position = (float)box->low[depth % 2];
  uint32_t bits;
  memcpy(&bits, &position, sizeof bits);
  return bits >> (31 - depth / 2) & 1;
}

/// A NaN widens nothing.
static void enclose(dlw_overlap_node* node, const dlw_detection* box) {
  for (int i = 0; i < 2; i++) {
    node->low[i] = DLW_MIN(box->low[i], node->low[i]);
    node->high[i] = DLW_MAX(box->high[i], node->high[i]);
  }
}

DLW_TEMPLATE int32_t tree_of(const dlw_overlap_rule* rule, const dlw_detection* box) {
  return rule->class_agnostic ? 0 : (int32_t)box->label % DLW_OVERLAP_TREES;
}

bool dlw_overlap_is_suppressed(const dlw_overlap_rule* rule, const dlw_kept_boxes* kept) {
  const dlw_detection* box = kept->boxes + kept->count;
  return is_suppressed(rule, kept, kept->roots[tree_of(rule, box)], box);
}

void dlw_overlap_keep(const dlw_overlap_rule* rule, dlw_kept_boxes* kept) {
  const dlw_detection* box = kept->boxes + kept->count;
  uint32_t* link = kept->roots + tree_of(rule, box);
  for (uint32_t depth = 0; *link != 0; depth++) {
    dlw_overlap_node* node = kept->nodes + *link - 1;
    enclose(node, box);
    link = node->children + path_bit(box, kept->count, depth);
  }
  dlw_overlap_node* leaf = kept->nodes + kept->count;
  *leaf = (dlw_overlap_node){.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
  enclose(leaf, box);
  *link = ++kept->count;
}
