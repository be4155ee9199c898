#include "fft.h"

#include "support/kernels/exponential.h"

typedef dlw_complex_lanes value;

enum { MAX_RADIX = 5 };

DLW_TEMPLATE value add(value a, value b) { return (value){a.re + b.re, a.im + b.im}; }
DLW_TEMPLATE value subtract(value a, value b) { return (value){a.re - b.re, a.im - b.im}; }
DLW_TEMPLATE value scale(value a, dlw_floats by) { return (value){a.re * by, a.im * by}; }
DLW_TEMPLATE value conjugate(value a) { return (value){a.re, -a.im}; }
/// a + ib, and a - ib.
DLW_TEMPLATE value add_turned(value a, value b) { return (value){a.re - b.im, a.im + b.re}; }
DLW_TEMPLATE value subtract_turned(value a, value b) { return (value){a.re + b.im, a.im - b.re}; }

DLW_TEMPLATE value multiply(value a, const dlw_complex* factor) {
  const dlw_floats re = dlw_floats_repeat(factor->re);
  const dlw_floats im = dlw_floats_repeat(factor->im);
  return (value){a.re * re - a.im * im, a.re * im + a.im * re};
}

// Field by field, since a copy of the struct would go through memory.
DLW_TEMPLATE value load(const value* in) { return (value){in->re, in->im}; }
DLW_TEMPLATE void store(value* out, value a) {
  out->re = a.re;
  out->im = a.im;
}

/// The cosines and sines of one and two turns of 2 pi / radix.
typedef struct turns {
  dlw_floats cos1, sin1, cos2, sin2;
} turns;

DLW_TEMPLATE turns turns_of(size_t radix) {
  if (radix == 3) {
    return (turns){.cos1 = dlw_floats_constant(-0.5F), .sin1 = dlw_floats_constant(0.866025404F)};
  }
  if (radix != 5) return (turns){0};
  return (turns){dlw_floats_constant(0.309016994F), dlw_floats_constant(0.951056516F),
                 dlw_floats_constant(-0.809016994F), dlw_floats_constant(0.587785252F)};
}

/// The transform of `radix` values, in place.
DLW_TEMPLATE void butterfly(size_t radix, const turns* t, value x[MAX_RADIX]) {
  const value first = x[0];
  if (radix == 2) {
    x[0] = add(first, x[1]);
    x[1] = subtract(first, x[1]);
  } else if (radix == 3) {
    const value sum = add(x[1], x[2]);
    const value even = add(first, scale(sum, t->cos1));
    const value odd = scale(subtract(x[1], x[2]), t->sin1);
    x[0] = add(first, sum);
    x[1] = subtract_turned(even, odd);
    x[2] = add_turned(even, odd);
  } else if (radix == 4) {
    const value sum02 = add(first, x[2]);
    const value difference02 = subtract(first, x[2]);
    const value sum13 = add(x[1], x[3]);
    const value difference13 = subtract(x[1], x[3]);
    x[0] = add(sum02, sum13);
    x[1] = subtract_turned(difference02, difference13);
    x[2] = subtract(sum02, sum13);
    x[3] = add_turned(difference02, difference13);
  } else {
    const value sum14 = add(x[1], x[4]);
    const value difference14 = subtract(x[1], x[4]);
    const value sum23 = add(x[2], x[3]);
    const value difference23 = subtract(x[2], x[3]);
    const value even1 = add(first, add(scale(sum14, t->cos1), scale(sum23, t->cos2)));
    const value even2 = add(first, add(scale(sum14, t->cos2), scale(sum23, t->cos1)));
    const value odd1 = add(scale(difference14, t->sin1), scale(difference23, t->sin2));
    const value odd2 = subtract(scale(difference14, t->sin2), scale(difference23, t->sin1));
    x[0] = add(first, add(sum14, sum23));
    x[1] = subtract_turned(even1, odd1);
    x[2] = subtract_turned(even2, odd2);
    x[3] = add_turned(even2, odd2);
    x[4] = add_turned(even1, odd1);
  }
}

/// Butterflies that share their twiddle factors, which are powers of root number `step`.
typedef struct row {
  const value* in;  ///< A butterfly's inputs are `span` apart.
  value* out;       ///< Its outputs are `count` apart.
  size_t count, span;
  const dlw_complex* roots;
  size_t step;
} row;

DLW_TEMPLATE void run_row(size_t radix, bool has_twiddles, const turns* t, row r) {
  for (size_t left = r.count; left > 0; left--, r.in++, r.out++) {
    value x[MAX_RADIX];
    DLW_UNROLL
    for (size_t j = 0; j < radix; j++) x[j] = load(r.in + j * r.span);
    butterfly(radix, t, x);
    DLW_UNROLL
    for (size_t j = 0; j < radix; j++) {
      store(r.out + j * r.count,
            has_twiddles && j > 0 ? multiply(x[j], r.roots + j * r.step) : x[j]);
    }
  }
}

DLW_TEMPLATE void run_pass(size_t radix, row r) {
  const turns t = turns_of(radix);
  run_row(radix, false, &t, r);
  for (r.step = r.count; r.step < r.span; r.step += r.count) {
    r.in += r.count;
    r.out += radix * r.count;
    run_row(radix, true, &t, r);
  }
}

// Functions of their own, so that an engine gives each loop all of its registers.
#define DEFINE_PASS(radix)                                                   \
  __attribute__((noinline)) static void run_pass_##radix(const row* first) { \
    run_pass(radix, *first);                                                 \
  }
DEFINE_PASS(3)
DEFINE_PASS(4)
DEFINE_PASS(5)

/// The first pass has rows of one butterfly, which need no loop of their own.
#define DEFINE_FIRST_PASS(radix)                                                    \
  __attribute__((noinline)) static void run_first_pass_##radix(const row* first) {  \
    run_pass(radix, (row){first->in, first->out, 1, first->span, first->roots, 0}); \
  }
DEFINE_FIRST_PASS(2)
DEFINE_FIRST_PASS(4)

value* dlw_fft_passes(size_t size, const dlw_complex* roots, value* data, value* spare) {
  size_t count = 1;
  for (size_t radix = dlw_fft_radix_of(size); radix != 0; radix = dlw_fft_radix_of(size / count)) {
    const row first = {data, spare, count, size / radix, roots, 0};
    if (radix == 2) run_first_pass_2(&first);
    if (radix == 3) run_pass_3(&first);
    if (radix == 4 && count == 1) run_first_pass_4(&first);
    if (radix == 4 && count > 1) run_pass_4(&first);
    if (radix == 5) run_pass_5(&first);
    spare = data;
    data = first.out;
    count *= radix;
  }
  return data;
}

void dlw_fft_multiply(const value* in, const dlw_complex* factors, bool conjugates, value* out,
                      size_t count) {
  for (size_t i = 0; i < count; i++) {
    const value product = multiply(load(in + i), factors + i);
    store(out + i, conjugates ? conjugate(product) : product);
  }
}

/// Bins `k` and `half` - `k`. The transforms of the even and of the odd values are the parts of the
/// pairs' transform that are, and are not, their own mirror image.
DLW_TEMPLATE void split_pair(const value* in, const dlw_complex* roots, size_t half, size_t k,
                             dlw_floats one_half, value bins[2]) {
  const value a = load(in + k);
  const value b = load(in + (k == 0 ? 0 : half - k));
  const value even = scale((value){a.re + b.re, a.im - b.im}, one_half);
  const value odd = multiply(scale((value){a.im + b.im, b.re - a.re}, one_half), roots + k);
  bins[0] = add(even, odd);
  bins[1] = (value){even.re - odd.re, odd.im - even.im};
}

void dlw_fft_split(const value* in, const dlw_complex* roots, size_t half, value* out) {
  const dlw_floats one_half = dlw_floats_constant(0.5F);
  for (size_t k = 0; k <= half / 2; k++) {
    value bins[2];
    split_pair(in, roots, half, k, one_half, bins);
    store(out + k, bins[0]);
    store(out + half - k, bins[1]);
  }
}

void dlw_fft_split_powers(const value* in, const dlw_complex* roots, size_t half, dlw_lanes* out) {
  const dlw_floats one_half = dlw_floats_constant(0.5F);
  for (size_t k = 0; k <= half / 2; k++) {
    value bins[2];
    split_pair(in, roots, half, k, one_half, bins);
    out[k] = bins[0].re * bins[0].re + bins[0].im * bins[0].im;
    out[half - k] = bins[1].re * bins[1].re + bins[1].im * bins[1].im;
  }
}

void dlw_fft_join(const value* in, const dlw_complex* roots, size_t half, value* out) {
  // The first and last bins of real values are real, whatever else they hold.
  store(out, (value){in[0].re + in[half].re, in[half].re - in[0].re});
  for (size_t k = 1; k <= half / 2; k++) {
    const value a = conjugate(load(in + k));
    const value b = load(in + half - k);
    const value even = add(a, b);
    const value odd = multiply(subtract(a, b), roots + k);
    store(out + k, subtract_turned(even, odd));
    store(out + half - k, conjugate(add_turned(even, odd)));
  }
}
