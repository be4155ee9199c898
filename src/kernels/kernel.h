// What all kernels share. Kernels trust their arguments, work in their caller's buffers, and touch
// no byte outside them. They assume a little-endian target, and no alignment.
#ifndef DLW_SRC_KERNELS_KERNEL_H_
#define DLW_SRC_KERNELS_KERNEL_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define DLW_SIMD 1
#elif defined(DLW_SIMDE)
#include "native_simd.h"
#define DLW_SIMD 1
#else
#define DLW_SIMD 0
#endif

/// A template: its constant arguments fold away in each caller.
#define DLW_TEMPLATE static inline __attribute__((always_inline))

/// Working tiles stay off the stack, which has 64 KiB by default in Emscripten programs.
#ifdef DLW_MODULE  // thread-local zeros would be stored in the module
#define DLW_SCRATCH static _Alignas(64)
#else
#define DLW_SCRATCH static _Thread_local _Alignas(64)
#endif

#define DLW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define DLW_MAX(a, b) ((a) > (b) ? (a) : (b))

/// A position in memory, to the bit.
typedef struct dlw_bit_pointer {
  uint8_t* base;
  int64_t bit;
} dlw_bit_pointer;

static inline dlw_bit_pointer dlw_bit_pointer_add(dlw_bit_pointer pointer, int64_t bits) {
  return (dlw_bit_pointer){pointer.base, pointer.bit + bits};
}

/// The byte that holds the pointer's bit.
static inline uint8_t* dlw_bit_pointer_byte(dlw_bit_pointer pointer) {
  return pointer.base + (pointer.bit >> 3);
}

/// Before a loop of at most 32 rounds, whose count is a constant once its template is inlined.
#if !DLW_SIMD
#define DLW_UNROLL
#elif defined(__clang__)
#define DLW_UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__SANITIZE_ADDRESS__)  // gcc would take minutes over the checks in each round
#define DLW_UNROLL
#else
#define DLW_UNROLL _Pragma("GCC unroll 32")
#endif

#if DLW_SIMD
/// Alternates the `size`-byte lanes from the low halves of `a` and `b`.
DLW_TEMPLATE v128_t dlw_zip_low(v128_t a, v128_t b, size_t size) {
  if (size == 1) {
    return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }
  if (size == 2) return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  if (size == 4) return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
  return wasm_i64x2_shuffle(a, b, 0, 2);
}

DLW_TEMPLATE v128_t dlw_zip_high(v128_t a, v128_t b, size_t size) {
  if (size == 1) {
    return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  }
  if (size == 2) return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  if (size == 4) return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
  return wasm_i64x2_shuffle(a, b, 1, 3);
}
#endif

#endif  // DLW_SRC_KERNELS_KERNEL_H_
