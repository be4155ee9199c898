// From the output of a YOLO model to its objects, in the pixels of the photo.
#include <math.h>

#include "candidates.h"
#include "checks.h"
#include "postprocess/kernels/gaussian.h"
#include "records.h"
#include "rectangle.h"
#include "support/scratch.h"
#include "yolo_layout.h"

/// Ultralytics keeps the classes apart by moving each one's boxes this much farther. The rounding
/// of those sums decides overlaps near the threshold.
static const double CLASS_SPACING = 7680;

typedef struct decoder {
  dlw_yolo_options options;
  dlw_nms_options rules;
  dlw_yolo_layout layout;
  dlw_candidates candidates;
  /// float64 [N], of the one further value that a choice of boxes needs: an objectness, a label or
  /// an angle.
  dlw_tensor column;
  dlw_tensor detections, extras;
} decoder;

static dlw_status resolve_rules(const dlw_yolo_options* options, const dlw_tensor* output,
                                dlw_nms_options* out, dlw_error* error) {
  *out = (dlw_nms_options){
      .format =
          options->head == DLW_YOLO_HEAD_END_TO_END ? DLW_BOX_FORMAT_XYXY : DLW_BOX_FORMAT_CXCYWH,
      .score_threshold =
          options->has_score_threshold ? dlw_round_like(output, options->score_threshold) : 0.25,
      .iou_threshold = options->has_iou_threshold ? options->iou_threshold : 0.7,
      .limit = options->has_limit ? options->limit : 300,
      .class_agnostic = options->class_agnostic,
  };
  return dlw_candidates_check_options(out, error);
}

static dlw_status gather_candidates(decoder* self, dlw_error* error) {
  const dlw_yolo_layout* layout = &self->layout;
  const bool is_v5 = layout->head == DLW_YOLO_HEAD_V5;
  const bool has_labels = layout->head == DLW_YOLO_HEAD_END_TO_END;
  const int64_t first_score = is_v5 ? 5 : 4;
  const int64_t scores_end = has_labels ? 5 : layout->rows.shape[1] - layout->extra_count;
  if (is_v5 || has_labels || self->options.rotated) {
    const dlw_tensor column = dlw_yolo_layout_columns(layout, is_v5 ? 4 : scores_end, 1);
    DLW_TRY(dlw_tensor_to(&column, DLW_FLOAT64, false, &self->column, error));
  }
  const dlw_tensor boxes = dlw_yolo_layout_columns(layout, 0, 4);
  const dlw_tensor scores = dlw_yolo_layout_columns(layout, first_score, scores_end - first_score);
  if (!is_v5) return dlw_candidates_gather(&boxes, &scores, &self->rules, &self->candidates, error);
  return dlw_candidates_gather_likely(&boxes, &scores, dlw_elements_of(&self->column), &self->rules,
                                      &self->candidates, error);
}

static double column_at(const decoder* self, const dlw_detection* box) {
  return ((const double*)dlw_elements_of(&self->column))[(size_t)box->index];
}

/// The four values that the model gave for a box.
static const double* values_of(const decoder* self, const dlw_detection* box) {
  return (const double*)dlw_elements_of(&self->candidates.boxes) + 4 * (size_t)box->index;
}

static double rounded(const decoder* self, double value) {
  return dlw_overlap_round(&self->candidates.rule, value);
}

/// The cosine and the sine, by the series of exp(i x). libm's take 7 kB.
static dlw_point direction_of(double angle) {
  const double turn = 6.283185307179586, turns = angle / turn;
  const double x = (turns - nearbyint(turns)) * turn;
  dlw_point sum = {1, 0};
  for (int n = 28; n > 0; n--) sum = (dlw_point){1 - sum.y * (x / n), sum.x * (x / n)};
  return sum;
}

/// Whether a box stays beside those in `kept`, which it joins if it can suppress later ones.
static bool offer(const decoder* self, const dlw_overlap_rule* rule, const dlw_detection* box,
                  dlw_kept_boxes* kept, dlw_gaussians* gaussians) {
  const double shift = rule->class_agnostic ? 0 : rounded(self, box->label * CLASS_SPACING);
  dlw_detection* moved = kept->boxes + kept->count;
  *moved = *box;
  if (self->options.rotated) {
    const double* values = values_of(self, box);
    const double turned[] = {rounded(self, values[0] + shift), rounded(self, values[1] + shift),
                             values[2], values[3]};
    dlw_gaussians_set(gaussians, kept->count, turned, direction_of(column_at(self, box)), moved);
  } else {
    for (int i = 0; i < 2; i++) {
      moved->low[i] = rounded(self, box->low[i] + shift);
      moved->high[i] = rounded(self, box->high[i] + shift);
    }
  }
  const bool stays = !dlw_overlap_is_suppressed(rule, kept);
  if (stays || self->options.rotated) dlw_overlap_keep(rule, kept);
  return stays;
}

/// Makes `detections`, still in the pixels of the model's input.
static dlw_status choose_boxes(decoder* self, dlw_scratch* scratch, dlw_error* error) {
  dlw_candidates* candidates = &self->candidates;
  const int64_t most = DLW_MIN((int64_t)candidates->count, self->rules.limit);
  const bool is_end_to_end = self->layout.head == DLW_YOLO_HEAD_END_TO_END;
  int64_t most_kept = is_end_to_end ? 0 : most;
  dlw_overlap_rule rule = candidates->rule;
  dlw_gaussians gaussians = {0};
  if (self->options.rotated) {
    rule.are_too_close = dlw_gaussians_are_too_close;
    rule.context = &gaussians;
    most_kept = (int64_t)candidates->count;
    gaussians.items = dlw_scratch_take(scratch, most_kept, sizeof *gaussians.items);
    gaussians.least_distance = dlw_gaussians_distance_at(self->rules.iou_threshold);
  }
  dlw_kept_boxes kept = {0};
  kept.boxes = dlw_scratch_take(scratch, most_kept, sizeof *kept.boxes);
  kept.nodes = dlw_scratch_take(scratch, most_kept, sizeof *kept.nodes);
  DLW_TRY(scratch->status);
  DLW_TRY(dlw_records_create(most, sizeof(dlw_detection), &self->detections, error));

  dlw_detection* boxes = dlw_elements_of(&self->detections);
  int64_t count = 0;
  while (candidates->count > 0 && count < most) {
    dlw_detection box = dlw_candidates_pop(candidates);
    if (is_end_to_end) box.label = column_at(self, &box) + 0;  // which turns -0 into 0
    DLW_TRY(dlw_yolo_layout_check_box(&self->layout, &box, error));
    if (is_end_to_end || offer(self, &rule, &box, &kept, &gaussians)) boxes[count++] = box;
  }
  self->detections.shape[0] = count;
  return DLW_OK;
}

/// Where the photo lies in the model's input, along x and y.
typedef struct letterbox {
  double scale;
  double sides[2];          ///< Of the photo.
  double padding[2];        ///< Whole pixels, as the input had them. Boxes go back by these,
  double exact_padding[2];  ///< and keypoints by these.
} letterbox;

static letterbox letterbox_of(dlw_sides input, dlw_sides source) {
  const double outer[] = {(double)input.width, (double)input.height};
  letterbox out = {.sides = {(double)source.width, (double)source.height}};
  out.scale = DLW_MIN(outer[0] / out.sides[0], outer[1] / out.sides[1]);
  for (int i = 0; i < 2; i++) {
    out.padding[i] = floor((outer[i] - nearbyint(out.sides[i] * out.scale)) / 2);
    out.exact_padding[i] = (outer[i] - out.sides[i] * out.scale) / 2;
  }
  return out;
}

/// Each step rounds as PyTorch's does, since a mask's edge depends on the last bit of its box's.
static double to_source(const decoder* self, const letterbox* frame, double value, double padding) {
  return rounded(self, rounded(self, value - rounded(self, padding)) / rounded(self, frame->scale));
}

/// NaN stays.
static double clipped(double value, double side) {
  return value <= 0 ? 0 : value > side ? side : value;
}

static void place_box(const decoder* self, const letterbox* frame, dlw_detection* box) {
  for (int i = 0; i < 2; i++) {
    box->low[i] = clipped(to_source(self, frame, box->low[i], frame->padding[i]), frame->sides[i]);
    box->high[i] =
        clipped(to_source(self, frame, box->high[i], frame->padding[i]), frame->sides[i]);
  }
}

static void place_keypoints(const decoder* self, const letterbox* frame, double* point) {
  const int64_t* shape = self->options.keypoints;
  for (int64_t n = 0; n < shape[0]; n++, point += shape[1]) {
    for (int i = 0; i < 2; i++) {
      point[i] =
          clipped(to_source(self, frame, point[i], frame->exact_padding[i]), frame->sides[i]);
    }
  }
}

static void place_rotated(const decoder* self, const letterbox* frame, dlw_detection* box,
                          dlw_rectangle* out) {
  double values[4];
  for (int i = 0; i < 4; i++)
    values[i] = to_source(self, frame, values_of(self, box)[i], i < 2 ? frame->padding[i] : 0);
  const double angle = column_at(self, box);
  *out = dlw_rectangle_make((dlw_point){values[0], values[1]}, fabs(values[2]), fabs(values[3]),
                            direction_of(angle));
  out->width = values[2];
  out->height = values[3];
  out->angle = angle;
  for (int i = 0; i < 2; i++) {
    box->low[i] = box->high[i] = out->corners[0][i];
    for (int corner = 1; corner < 4; corner++) {
      box->low[i] = DLW_MIN(out->corners[corner][i], box->low[i]);
      box->high[i] = DLW_MAX(out->corners[corner][i], box->high[i]);
    }
  }
}

/// Moves the detections to the photo, and makes their `extras`.
static dlw_status place_objects(decoder* self, const letterbox* frame, dlw_error* error) {
  const dlw_yolo_layout* layout = &self->layout;
  const int64_t count = layout->extra_count;
  const int64_t shape[] = {
      self->detections.shape[0],
      self->options.rotated ? (int64_t)(sizeof(dlw_rectangle) / sizeof(double)) : count};
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, DLW_FLOAT64, &self->extras, error));
  const dlw_tensor given = dlw_yolo_layout_columns(layout, layout->rows.shape[1] - count, count);
  for (int64_t i = 0; i < shape[0]; i++) {
    dlw_detection* box = (dlw_detection*)dlw_elements_of(&self->detections) + i;
    double* extras = (double*)dlw_elements_of(&self->extras) + i * shape[1];
    if (self->options.rotated) {
      place_rotated(self, frame, box, (dlw_rectangle*)extras);
      continue;
    }
    place_box(self, frame, box);
    if (count == 0) continue;
    dlw_tensor from = given, to = self->extras;
    (void)dlw_tensor_select(&from, 0, (int64_t)box->index, NULL);
    (void)dlw_tensor_select(&to, 0, i, NULL);
    DLW_TRY(dlw_tensor_copy_from(&to, &from, error));
    if (self->options.has_keypoints) place_keypoints(self, frame, extras);
  }
  return DLW_OK;
}

dlw_status dlw_yolo_decode(const dlw_tensor* output, dlw_sides input, dlw_sides source,
                           const dlw_yolo_options* options, dlw_tensor* detections,
                           dlw_tensor* extras, dlw_error* error) {
  DLW_REQUIRE(output);
  DLW_REQUIRE(detections);
  DLW_REQUIRE(extras);
  decoder self = {0};
  if (options != NULL) self.options = *options;
  DLW_TRY(dlw_yolo_layout_open(output, input, &self.options, &self.layout, error));
  DLW_TRY(dlw_sides_validate(source, "source.", error));
  DLW_TRY(resolve_rules(&self.options, output, &self.rules, error));
  const letterbox frame = letterbox_of(input, source);

  dlw_scratch scratch = {.error = error};
  dlw_status status = gather_candidates(&self, error);
  if (status == DLW_OK) status = choose_boxes(&self, &scratch, error);
  if (status == DLW_OK) status = place_objects(&self, &frame, error);
  dlw_scratch_release(&scratch);
  dlw_candidates_release(&self.candidates);
  dlw_tensor_release(&self.column);
  (void)dlw_hand_over(status, &self.extras, extras);
  return dlw_hand_over(status, &self.detections, detections);
}
