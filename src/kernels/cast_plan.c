// Chooses the steps of a cast. Every chain is exact until its last rounding.
#include "cast.h"
#include "core/dtype.h"
#include "core/error.h"

#define F32_MAX_BITS UINT64_C(0x7f7fffff)
#define F64_MAX_BITS UINT64_C(0x7fefffffffffffff)

/// A plan being written, and the type of the elements after its last step.
typedef struct planner {
  dlw_cast* cast;
  int bytes;
  bool is_float;
  bool is_signed;
} planner;

static dlw_step* add_step(planner* plan, int op, int out_bytes) {
  dlw_step* step = &plan->cast->steps[plan->cast->step_count++];
  step->op = (dlw_op)op;
  step->in_bytes = (uint8_t)plan->bytes;
  step->out_bytes = (uint8_t)out_bytes;
  step->is_signed = plan->is_signed;
  step->format = NULL;
  step->simd = NULL;
  plan->bytes = out_bytes;
  return step;
}

/// The index of the present width in a run of ops that starts at 8 bits.
static int width_rank(const planner* plan) { return __builtin_ctz((unsigned)plan->bytes); }

static int container_bytes(DLDataType dtype) { return (dtype.bits + 7) / 8; }

static void resize_integer(planner* plan, int bytes) {
  while (plan->bytes < bytes) add_step(plan, DLW_OP_WIDEN_8 + width_rank(plan), plan->bytes * 2);
  while (plan->bytes > bytes)
    add_step(plan, DLW_OP_NARROW_16 + width_rank(plan) - 1, plan->bytes / 2);
}

static void add_nonzero(planner* plan, uint64_t mask) {
  add_step(plan, DLW_OP_NONZERO_8 + width_rank(plan), 1)->mask = mask;
}

static void add_narrow_float(planner* plan, const dlw_float_format* format, bool encode) {
  int op = encode ? DLW_OP_ENCODE_8 : DLW_OP_DECODE_8;
  if (format->dtype_code == kDLFloat) op = encode ? DLW_OP_ENCODE_F16 : DLW_OP_DECODE_F16;
  if (format->dtype_code == kDLBfloat) op = encode ? DLW_OP_ENCODE_BF16 : DLW_OP_DECODE_BF16;
  if (encode && format->family == DLW_FLOAT_POWER_OF_TWO) op = DLW_OP_ENCODE_POWER_OF_TWO;
  add_step(plan, op, encode ? (format->bits + 7) / 8 : 4)->format = format;
}

static void plan_to_bool(planner* plan, DLDataType from) {
  if (from.code == kDLBool) return;
  uint64_t signs = 0;
  if (plan->is_float) signs = UINT64_C(1) << (plan->bytes == 4 ? 31 : 63);
  if (from.code == kDLComplex && from.bits == 64) signs |= UINT64_C(1) << 31;
  add_nonzero(plan, ~signs);
}

static void plan_to_integer(planner* plan, DLDataType from, DLDataType to, bool saturate) {
  int64_t min = dlw_dtype_min(to);
  uint64_t max = dlw_dtype_max(to);
  dlw_step* clamp = NULL;
  if (plan->is_float) {
    if (max > INT32_MAX) {
      if (plan->bytes == 4) add_step(plan, DLW_OP_F32_TO_F64, 8);
      clamp = add_step(plan, DLW_OP_F64_TO_I64, 8);
    } else if (plan->bytes == 8) {
      clamp = add_step(plan, DLW_OP_F64_TO_I32, 4);
    } else {
      clamp =
          to.bits <= 8 ? add_step(plan, DLW_OP_F32_TO_I8, 1) : add_step(plan, DLW_OP_F32_TO_I32, 4);
    }
  } else if (saturate && (min > dlw_dtype_min(from) || max < dlw_dtype_max(from))) {
    min = DLW_MAX(min, dlw_dtype_min(from));
    max = DLW_MIN(max, dlw_dtype_max(from));
    resize_integer(plan, DLW_MAX(plan->bytes, 4));
    clamp = add_step(plan, plan->bytes == 4 ? DLW_OP_CLAMP_32 : DLW_OP_CLAMP_64, plan->bytes);
  }
  if (clamp != NULL) {
    clamp->min = min;
    clamp->max = max;
  }
  resize_integer(plan, container_bytes(to));
}

/// Gives float32 or float64: exact, or rounded as a float of `to_bits` needs it.
static void integer_to_float(planner* plan, int to_bits) {
  if (plan->bytes == 1) {
    add_step(plan, DLW_OP_I8_TO_F32, 4);
  } else if (plan->bytes == 2 || (plan->bytes == 4 && plan->is_signed && to_bits == 32)) {
    resize_integer(plan, 4);
    add_step(plan, DLW_OP_I32_TO_F32, 4);
  } else if (plan->bytes == 4) {
    add_step(plan, DLW_OP_I32_TO_F64, 8);
  } else {
    add_step(plan, to_bits == 64 ? DLW_OP_I64_TO_F64 : DLW_OP_I64_TO_F64_ODD, 8);
  }
}

static void plan_to_float(planner* plan, DLDataType to, bool saturate) {
  const dlw_float_format* format = dlw_float_format_of(to);
  if (!plan->is_float) integer_to_float(plan, to.bits);
  if (to.bits == 64) {
    if (plan->bytes == 4) add_step(plan, DLW_OP_F32_TO_F64, 8);
    if (saturate) add_step(plan, DLW_OP_CLAMP_F64, 8)->max = F64_MAX_BITS;
    return;
  }
  if (plan->bytes == 8)
    add_step(plan, format != NULL ? DLW_OP_F64_TO_F32_ODD : DLW_OP_F64_TO_F32, 4);
  if (saturate) {
    add_step(plan, DLW_OP_CLAMP_F32, 4)->max =
        format != NULL ? dlw_float_decode(format, format->max_code) : F32_MAX_BITS;
  }
  if (format != NULL) add_narrow_float(plan, format, true);
}

static void plan_to_complex(planner* plan, DLDataType from, DLDataType to, bool saturate) {
  if (from.code == kDLComplex) {
    plan->cast->parts = 2;
    plan->bytes /= 2;
  }
  plan_to_float(plan, DLW_DTYPE(kDLFloat, to.bits / 2), saturate);
  if (from.code != kDLComplex) {
    plan->is_signed = false;  // so that widening the bits appends an imaginary part of +0
    resize_integer(plan, plan->bytes * 2);
  }
}

dlw_status dlw_cast_plan(DLDataType from, DLDataType to, bool saturate, dlw_cast* out,
                         dlw_error* error) {
  DLW_TRY(dlw_dtype_require_values(from, error));
  DLW_TRY(dlw_dtype_require_values(to, error));
  if (from.code == kDLComplex && to.code != kDLComplex && to.code != kDLBool) {
    return DLW_FAIL(
        error, DLW_UNSUPPORTED,
        "a cast from %s to %s would drop the imaginary part: bitcast to reach the parts",
        dlw_dtype_name(from).text, dlw_dtype_name(to).text);
  }
  out->from_bits = from.bits;
  out->to_bits = to.bits;
  out->from_signed = from.code == kDLInt;
  out->parts = 1;
  out->step_count = 0;
  planner plan = {out, container_bytes(from), dlw_dtype_is_float(from) || from.code == kDLComplex,
                  from.code == kDLInt};
  const dlw_float_format* format = dlw_float_format_of(from);
  if (format != NULL) add_narrow_float(&plan, format, false);
  if (from.code == kDLBool) add_nonzero(&plan, UINT64_MAX);  // raw bytes may be above 1

  if (to.code == kDLBool) {
    plan_to_bool(&plan, from);
  } else if (dlw_dtype_is_integer(to)) {
    plan_to_integer(&plan, from.code == kDLBool ? DLW_DTYPE(kDLUInt, 1) : from, to, saturate);
  } else if (to.code == kDLComplex) {
    plan_to_complex(&plan, from, to, saturate);
  } else {
    plan_to_float(&plan, to, saturate);
  }
  return DLW_OK;
}
