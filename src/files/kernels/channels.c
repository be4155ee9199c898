// The plain loop of each kernel is its definition. After SIMD, it takes what is left.
#include "files/kernels/channels.h"

#include "core/error.h"
#include "kernels/kernel.h"

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

/// Each code has the next scale and zero point if `step` is 1, and the same if it is 0.
static inline void restore(float* codes, size_t count, const double* scales, const double* zeros,
                           size_t step) {
  size_t i = 0;
#if DLW_SIMD
  for (; i + 2 <= count; i += 2) {
    const v128_t scale = step ? wasm_v128_load(scales + i) : wasm_f64x2_splat(*scales);
    const v128_t zero = step ? wasm_v128_load(zeros + i) : wasm_f64x2_splat(*zeros);
    const v128_t pair = wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(codes + i));
    const v128_t steps = wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(pair, zero));
    const v128_t values = wasm_f64x2_mul(wasm_f64x2_promote_low_f32x4(steps), scale);
    wasm_v128_store64_lane(codes + i, wasm_f32x4_demote_f64x2_zero(values), 0);
  }
#endif
  for (; i < count; i++) {
    const float steps = (float)((double)codes[i] - zeros[i * step]);
    codes[i] = (float)((double)steps * scales[i * step]);
  }
}

dlw_status dlw_channels_restore(float* codes, int64_t numel, const dlw_channels* channels,
                                dlw_error* error) {
  const int64_t period = channels->period, stride = channels->stride, last = channels->count - 1;
  int64_t position = channels->position;
  if (position < 0 || position >= period || stride < 1 || last < 0) {
    return DLW_FAIL(error, DLW_INVALID, "the channels have a bad position, stride or count");
  }
  while (numel > 0) {
    const int64_t channel = least(position / stride, last);
    const double* scales = channels->scales + channel;
    const double* zeros = channels->zero_points + channel;
    int64_t run = least(numel, period - position);
    if (stride == 1 && channel < last) {
      run = least(run, channels->count - channel);
      restore(codes, (size_t)run, scales, zeros, 1);
    } else {
      if (channel < last) run = least(run, stride - position % stride);
      restore(codes, (size_t)run, scales, zeros, 0);
    }
    codes += run;
    numel -= run;
    position = (position + run) % period;
  }
  return DLW_OK;
}
