// The intrinsics of wasm_simd128.h on other processors, through SIMDe.
#ifndef DLW_SRC_KERNELS_NATIVE_SIMD_H_
#define DLW_SRC_KERNELS_NATIVE_SIMD_H_

#define SIMDE_WASM_SIMD128_ENABLE_NATIVE_ALIASES
#include <simde/wasm/simd128.h>

#endif  // DLW_SRC_KERNELS_NATIVE_SIMD_H_
