#include "yolo_layout.h"

#include <math.h>

#include "checks.h"
#include "core/reals.h"
#include "core/text.h"

static const struct {
  char name[11];
  char before[16], after[8];  ///< Its shape, on either side of E.
  int8_t box_axis;
  int8_t least_values;  ///< Of a box, without E.
} HEADS[] = {
    [DLW_YOLO_HEAD_V8] = {"v8", "[1, 4 + C", ", N]", 2, 5},
    [DLW_YOLO_HEAD_V5] = {"v5", "[1, N, 5 + C", "]", 1, 6},
    [DLW_YOLO_HEAD_END_TO_END] = {"end-to-end", "[1, N, 6", "]", 1, 6},
};

/// Fewer values than this are taken for those of one box, whatever else their number could mean.
enum { MANY_VALUES = 256 };

/// The cells of the usual three grids over the input. A v8 head has one box in each, and v5 three.
static int64_t count_cells(dlw_sides input) {
  int64_t count = 0;
  for (int64_t side = 8; side <= 32; side *= 2)
    count += ((input.width + side - 1) / side) * ((input.height + side - 1) / side);
  return count;
}

static bool has_room(const dlw_yolo_layout* layout, dlw_yolo_head head) {
  const int64_t values = layout->output->shape[3 - HEADS[head].box_axis];
  const int64_t least = HEADS[head].least_values + layout->extra_count;
  return head == DLW_YOLO_HEAD_END_TO_END ? values == least : values >= least;
}

/// Whether the axis that `head` takes for a box's values is plainly that of the boxes. As C and N
/// are free, nearly any shape could otherwise be read either way.
static bool is_sideways(const dlw_yolo_layout* layout, dlw_yolo_head head) {
  const int64_t boxes = layout->output->shape[HEADS[head].box_axis];
  const int64_t values = layout->output->shape[3 - HEADS[head].box_axis];
  const int64_t cells = count_cells(layout->input);
  if (values < MANY_VALUES || values <= boxes || boxes == cells || boxes == 3 * cells) return false;
  return values == cells || values == 3 * cells ||
         (head == DLW_YOLO_HEAD_V8 && has_room(layout, DLW_YOLO_HEAD_END_TO_END));
}

static bool fits(const dlw_yolo_layout* layout, dlw_yolo_head head) {
  return layout->output->ndim == 3 && layout->output->shape[0] == 1 && has_room(layout, head) &&
         !is_sideways(layout, head);
}

/// What to do about an output that the layout's head does not fit.
static const char* advise(const dlw_yolo_layout* layout) {
  const dlw_tensor* output = layout->output;
  if (output->ndim != 3) return "no head fits";
  if (output->shape[0] != 1) return "no head fits a batch, so slice it";
  const int64_t cells = count_cells(layout->input);
  bool others[3];
  for (dlw_yolo_head head = 0; head < 3; head++)
    others[head] = head != layout->head && fits(layout, head);
  // With one class, v5 has six values too.
  if (others[DLW_YOLO_HEAD_END_TO_END] &&
      !(others[DLW_YOLO_HEAD_V5] && output->shape[1] == 3 * cells)) {
    return "head 'end-to-end' would fit";
  }
  if (others[DLW_YOLO_HEAD_V8] && output->shape[1] <= output->shape[2])
    return "head 'v8' would fit";
  if (!others[DLW_YOLO_HEAD_V5]) return "no head fits";
  if (output->shape[1] == cells) return "head 'v5' would fit, or 'v8' after transpose(1, 2)";
  // What v5 takes for more classes may be the masks or poses of an end-to-end model.
  const bool may_have_extras =
      layout->extra_count == 0 && output->shape[2] > HEADS[DLW_YOLO_HEAD_END_TO_END].least_values;
  if (may_have_extras && output->shape[1] != 3 * cells)
    return "head 'end-to-end' with prototypes or keypoints would fit, or else 'v5'";
  return "head 'v5' would fit";
}

static dlw_status refuse_shape(const dlw_yolo_layout* layout, dlw_error* error) {
  char extra[24] = "";
  if (layout->extra_count > 0)
    dlw_text_format(extra, sizeof extra, " + %" PRId64, layout->extra_count);
  return DLW_FAIL(error, DLW_INVALID,
                  "head '%s' needs an output of %s%s%s %s prototypes, keypoints or rotated, "
                  "not %s: %s",
                  HEADS[layout->head].name, HEADS[layout->head].before, extra,
                  HEADS[layout->head].after, layout->extra_count > 0 ? "with these" : "without",
                  dlw_list_format(layout->output->shape, layout->output->ndim).text,
                  advise(layout));
}

dlw_status dlw_yolo_check_prototypes(const dlw_tensor* prototypes, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(prototypes, error));
  const int64_t* shape = prototypes->shape;
  if (prototypes->ndim == 4 && shape[0] == 1 && !dlw_tensor_is_empty(prototypes) &&
      (shape[1] | shape[2] | shape[3]) <= INT32_MAX) {
    return DLW_OK;
  }
  return DLW_FAIL(error, DLW_INVALID,
                  "prototypes must be [1, E, h, w], each from 1 to 2^31 - 1, not %s",
                  dlw_list_format(shape, prototypes->ndim).text);
}

static dlw_status count_extras(const dlw_yolo_options* options, int64_t* out, dlw_error* error) {
  if ((options->prototypes != NULL) + options->has_keypoints + options->rotated > 1) {
    return DLW_FAIL(error, DLW_INVALID, "give only one of prototypes, keypoints and rotated");
  }
  if (options->rotated && options->head != DLW_YOLO_HEAD_V8) {
    return DLW_FAIL(error, DLW_INVALID, "rotated is only for head 'v8', not '%s'",
                    HEADS[options->head].name);
  }
  *out = options->rotated;
  if (options->prototypes != NULL) {
    DLW_TRY(dlw_yolo_check_prototypes(options->prototypes, error));
    *out = options->prototypes->shape[1];
  }
  if (options->has_keypoints) {
    const int64_t* shape = options->keypoints;
    if (shape[0] < 1 || shape[0] > INT32_MAX || shape[1] < 2 || shape[1] > 3) {
      return DLW_FAIL(error, DLW_INVALID,
                      "keypoints must be [count, 2 or 3], with a count from 1 to 2^31 - 1, not %s",
                      dlw_list_format(shape, 2).text);
    }
    *out = shape[0] * shape[1];
  }
  return DLW_OK;
}

dlw_status dlw_yolo_layout_open(const dlw_tensor* output, dlw_sides input,
                                const dlw_yolo_options* options, dlw_yolo_layout* out,
                                dlw_error* error) {
  if ((unsigned)options->head > DLW_YOLO_HEAD_END_TO_END) {
    return DLW_FAIL(error, DLW_INVALID, "head %d is no dlw_yolo_head", (int)options->head);
  }
  DLW_TRY(dlw_tensor_require_reals(output, error));
  DLW_TRY(dlw_sides_validate(input, "input.", error));
  *out = (dlw_yolo_layout){output, options->head, input, 0, *output};
  DLW_TRY(count_extras(options, &out->extra_count, error));
  if (!fits(out, out->head)) return refuse_shape(out, error);
  (void)dlw_tensor_squeeze(&out->rows, 0, NULL);
  if (HEADS[out->head].box_axis == 2) (void)dlw_tensor_transpose(&out->rows, 0, 1, NULL);
  return DLW_OK;
}

dlw_tensor dlw_yolo_layout_columns(const dlw_yolo_layout* layout, int64_t first, int64_t count) {
  dlw_tensor view = layout->rows;
  const dlw_slice slices[] = {{DLW_OPEN, DLW_OPEN, 1, false}, {first, first + count, 1, false}};
  (void)dlw_tensor_slice(&view, slices, 2, NULL);
  return view;
}

dlw_status dlw_yolo_layout_check_box(const dlw_yolo_layout* layout, const dlw_detection* box,
                                     dlw_error* error) {
  // An output that is read sideways has pixels where its scores should be.
  const bool is_wide = layout->rows.shape[1] > layout->rows.shape[0];
  const dlw_yolo_head across =
      layout->head == DLW_YOLO_HEAD_V8 ? DLW_YOLO_HEAD_V5 : DLW_YOLO_HEAD_V8;
  if (is_wide && box->score > 1 && isfinite(box->score) && fits(layout, across)) {
    return refuse_shape(layout, error);
  }
  if (box->label >= 0 && box->label <= INT32_MAX && box->label == floor(box->label)) return DLW_OK;
  dlw_name label;
  dlw_text_spell_real(box->label, &label);
  return DLW_FAIL(error, DLW_INVALID,
                  "box %d has the label %s, where head 'end-to-end' needs a class's number: %s",
                  (int)box->index, label.text, advise(layout));
}
