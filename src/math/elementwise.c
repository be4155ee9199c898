#include "elementwise.h"

#include "core/value.h"
#include "promotion.h"
#include "support/tiling.h"

/// The dtypes that values pass through, in their order.
typedef struct dtype_plan {
  DLDataType operands;  ///< What they are rounded to, and what must hold an integer scalar.
  dlw_work_type work_type;
  DLDataType work;
  DLDataType result;  ///< Before the cast that the options ask for.
} dtype_plan;

/// An operand as a tensor, which may be a copy of the caller's or stand for a scalar.
typedef struct input {
  dlw_tensor tensor;
  bool is_copy;
  dlw_storage storage;
  _Alignas(uint64_t) dlw_element element;
} input;

static dlw_status check_operands(const dlw_elementwise* call, dlw_error* error) {
  bool has_tensor = false;
  for (int i = 0; i < call->count; i++) {
    const dlw_operand* operand = &call->operands[i];
    if (operand->tensor != NULL) {
      DLW_TRY(dlw_math_require_reals(operand->tensor, error));
      has_tensor = true;
      continue;
    }
    const dlw_scalar* scalar = &operand->scalar;
    DLW_TRY(dlw_scalar_require_real(scalar, error));
    if (operand->is_bool && (scalar->kind == DLW_SCALAR_FLOAT || scalar->as.uinteger > 1))
      return DLW_FAIL(error, DLW_INVALID, "a truth value must be the integer 0 or 1");
  }
  return has_tensor ? DLW_OK
                    : DLW_FAIL(error, DLW_INVALID, "at least one operand must be a tensor");
}

static dlw_work_type work_type_of(DLDataType dtype) {
  if (dlw_dtype_is_float(dtype)) return dtype.bits == 64 ? DLW_WORK_FLOAT64 : DLW_WORK_FLOAT32;
  if (dtype.code != kDLUInt) return dtype.bits == 64 ? DLW_WORK_INT64 : DLW_WORK_INT32;
  if (dtype.bits == 64) return DLW_WORK_UINT64;
  return dtype.bits == 32 ? DLW_WORK_INT64 : DLW_WORK_INT32;
}

static dlw_status plan_dtypes(const dlw_elementwise* call, dtype_plan* out, dlw_error* error) {
  static const DLDataType WORK_DTYPES[DLW_WORK_TYPES] = {
      {kDLFloat, 32, 1}, {kDLFloat, 64, 1}, {kDLInt, 32, 1}, {kDLInt, 64, 1}, {kDLUInt, 64, 1}};
  const dlw_dtype_rule rule = call->row->rule;
  DLDataType promoted =
      dlw_operands_promote(call->operands + call->has_condition, call->count - call->has_condition);
  if (rule == DLW_RULE_SAME_BUT_BOOL && promoted.code == kDLBool) {
    return DLW_FAIL(error, DLW_INVALID,
                    "bool cannot be subtracted or negated: cast it to an integer, or use ne or eq");
  }
  if (rule == DLW_RULE_FLOAT) promoted = dlw_dtype_floated(promoted);
  out->work_type = work_type_of(promoted);
  out->work = WORK_DTYPES[out->work_type];
  out->operands = rule != DLW_RULE_BOOL && dlw_dtype_is_float(promoted) ? out->work : promoted;
  out->result = rule == DLW_RULE_BOOL ? DLW_BOOL : promoted;
  return DLW_OK;
}

/// Sets `ndim` and `shape` of `out`.
static dlw_status broadcast_shapes(const dlw_elementwise* call, dlw_tensor* out, dlw_error* error) {
  out->ndim = 0;
  for (int i = 0; i < call->count; i++) {
    const dlw_tensor* tensor = call->operands[i].tensor;
    if (tensor == NULL) continue;
    const int32_t ndim = DLW_MAX(out->ndim, tensor->ndim);
    int64_t shape[DLW_MAX_NDIM];
    for (int32_t back = 1; back <= ndim; back++) {
      const int64_t a = back <= out->ndim ? out->shape[out->ndim - back] : 1;
      const int64_t b = back <= tensor->ndim ? tensor->shape[tensor->ndim - back] : 1;
      if (a != b && a != 1 && b != 1) {
        return DLW_FAIL(error, DLW_INVALID, "the shapes %s and %s do not broadcast",
                        dlw_list_format(out->shape, out->ndim).text,
                        dlw_list_format(tensor->shape, tensor->ndim).text);
      }
      shape[ndim - back] = a == 1 ? b : a;
    }
    out->ndim = ndim;
    memcpy(out->shape, shape, (size_t)ndim * sizeof *shape);
  }
  return DLW_OK;
}

/// The tensor to write, with a reference of its own.
static dlw_status open_target(const dlw_elementwise* call, const dlw_elementwise_options* options,
                              DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  const dlw_tensor* target = options->target;
  dlw_tensor model;
  DLW_TRY(broadcast_shapes(call, &model, error));
  if (!dlw_dtype_is_absent(options->dtype)) {
    if (target != NULL) return DLW_FAIL(error, DLW_INVALID, "give out or dtype, but not both");
    dtype = options->dtype;
    DLW_TRY(dlw_dtype_require_reals(dtype, error));
  }
  if (target == NULL) return dlw_tensor_empty(model.shape, NULL, model.ndim, dtype, out, error);
  DLW_TRY(dlw_tensor_require_writable(target, error));
  DLW_TRY(dlw_dtype_require_reals(target->dtype, error));
  if (!dlw_tensor_same_shape(target, &model)) {
    return DLW_FAIL(error, DLW_INVALID, "out has the shape %s, but the result has %s",
                    dlw_list_format(target->shape, target->ndim).text,
                    dlw_list_format(model.shape, model.ndim).text);
  }
  *out = dlw_tensor_retain(target);
  return DLW_OK;
}

/// Whether writing a tile of `target` may change what a later tile reads of `tensor`.
static bool is_overwritten(const dlw_tensor* tensor, const dlw_tensor* target) {
  if (!dlw_tensor_intersects(tensor, target)) return false;
  if (tensor->storage != target->storage || tensor->offset != target->offset ||
      tensor->dtype.bits != target->dtype.bits || !dlw_tensor_same_shape(tensor, target))
    return true;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] > 1 && tensor->strides[i] != target->strides[i]) return true;
  }
  return false;
}

static dlw_status open_input(const dlw_operand* operand, const dtype_plan* plan,
                             const dlw_tensor* target, input* out, dlw_error* error) {
  const dlw_tensor* tensor = operand->tensor;
  if (tensor == NULL) {
    out->tensor.dtype = plan->operands;
    dlw_tensor_borrow(&out->tensor, &out->storage, out->element.bytes);
    return dlw_element_encode(&operand->scalar, plan->operands, &out->element, error);
  }
  out->tensor = *tensor;
  if (dlw_tensor_is_empty(target)) return DLW_OK;
  // Only integers that are compared with 16-bit floats lose digits before the work.
  const bool is_rounded = dlw_dtype_is_integer(tensor->dtype) &&
                          dlw_dtype_is_float(plan->operands) && plan->operands.bits == 16;
  if (!is_rounded && !is_overwritten(tensor, target)) return DLW_OK;
  DLW_TRY(dlw_tensor_to(tensor, is_rounded ? plan->operands : tensor->dtype, false, &out->tensor,
                        error));
  out->is_copy = true;
  return DLW_OK;
}

/// Kernels take whole vectors, so the bytes that are left over go through one of their own.
static void run_kernel(dlw_lanewise_kernel* kernel, void* const* tiles, int count, size_t nbytes,
                       uint8_t* out) {
  const void* in[DLW_MAX_OPERANDS];
  for (int i = 0; i < DLW_MAX_OPERANDS; i++) in[i] = tiles[i < count ? i : 0];
  kernel(in, out, nbytes / DLW_VECTOR_BYTES);
  const size_t rest = nbytes % DLW_VECTOR_BYTES;
  if (rest == 0) return;
  dlw_ints last[DLW_MAX_OPERANDS] = {0};
  for (int i = 0; i < DLW_MAX_OPERANDS; i++)
    in[i] = memcpy(&last[i], (const uint8_t*)in[i] + nbytes - rest, rest);
  kernel(in, last, 1);
  memcpy(out + nbytes - rest, last, rest);
}

static void run_tiles(const dlw_elementwise* call, const dtype_plan* plan, const input* inputs,
                      const dlw_tensor* target) {
  DLW_SCRATCH dlw_tile_room rooms[DLW_MAX_TILED];
  DLW_SCRATCH uint8_t unrounded[sizeof(dlw_tile_room)];
  const int count = call->count;
  dlw_tiled tiled[DLW_MAX_TILED];
  for (int i = 0; i < count; i++)
    tiled[i] = (dlw_tiled){&inputs[i].tensor, plan->work, rooms[i], false, false};
  tiled[count] = (dlw_tiled){target, plan->result, rooms[count], true, false};
  dlw_tiling tiling;
  dlw_tiling_open(tiled, count + 1, DLW_TILE_ELEMENTS, DLW_TILING_ANY, &tiling);

  const bool rounds = !dlw_dtype_equal(plan->work, plan->result);
  dlw_cast rounding;
  (void)dlw_cast_plan(plan->work, plan->result, false, &rounding, NULL);
  dlw_cast_vectorize(&rounding, dlw_tensor_numel(target));
  while (dlw_tiling_next(&tiling)) {
    run_kernel(call->row->kernels[plan->work_type], tiling.data, count,
               tiling.count * plan->work.bits / 8, rounds ? unrounded : tiling.data[count]);
    if (rounds) {
      dlw_cast_run(&rounding, (dlw_bit_pointer){unrounded, 0},
                   (dlw_bit_pointer){tiling.data[count], 0}, (int64_t)tiling.count);
    }
  }
}

dlw_status dlw_elementwise_apply(const dlw_elementwise* call,
                                 const dlw_elementwise_options* options, dlw_tensor* out,
                                 dlw_error* error) {
  static const dlw_elementwise_options DEFAULTS = {0};
  if (options == NULL) options = &DEFAULTS;
  if (options->target == NULL) DLW_REQUIRE(out);
  dtype_plan plan;
  dlw_tensor target;
  DLW_TRY(check_operands(call, error));
  DLW_TRY(plan_dtypes(call, &plan, error));
  DLW_TRY(open_target(call, options, plan.result, &target, error));

  input inputs[DLW_MAX_OPERANDS] = {0};
  dlw_status status = DLW_OK;
  for (int i = 0; i < call->count && status == DLW_OK; i++)
    status = open_input(&call->operands[i], &plan, &target, &inputs[i], error);
  if (status == DLW_OK) run_tiles(call, &plan, inputs, &target);
  for (int i = 0; i < call->count; i++) {
    if (inputs[i].is_copy) dlw_tensor_release(&inputs[i].tensor);
  }
  if (status == DLW_OK && options->target == NULL) {
    *out = target;
  } else {
    dlw_tensor_release(&target);
  }
  return status;
}
