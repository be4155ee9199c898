/** What the files in tests/fixtures/released/ hold. The code of each release wrote its own. */
import { noise } from './random.js';

/** The commit of each release. */
export const RELEASES = { '0.1.0': '6d2f1d1', '0.2.0': '2192216' };
export const METADATA = { format: 'pt', 'nöte "1"': 'line\nbreak 😀' };

const SHARED_BITS = {
  ...{ int8: 8, uint8: 8, int16: 16, uint16: 16, int32: 32, uint32: 32, int64: 64, uint64: 64 },
  ...{ float16: 16, float32: 32, float64: 64, complex64: 64 },
};

/** Each tensor's `{dtype, shape, bytes}`, by its name. */
function arraysOf(bitsByDType) {
  const seeded = Object.entries(bitsByDType).map(([dtype, bits]) => [
    dtype,
    { dtype, shape: [2, 4], bytes: noise(dtype, bits) },
  ]);
  return {
    ...Object.fromEntries(seeded),
    bool: { dtype: 'bool', shape: [3], bytes: Uint8Array.of(1, 0, 1) },
    scalar: { dtype: 'int16', shape: [], bytes: Uint8Array.of(1, 2) },
    'empty/é': { dtype: 'float32', shape: [0, 3], bytes: Uint8Array.of() },
  };
}

export const IN_NUMPY = arraysOf({ ...SHARED_BITS, complex128: 128 });
export const IN_SAFETENSORS = arraysOf({
  ...SHARED_BITS,
  ...{ bfloat16: 16, float8_e4m3fn: 8, float8_e5m2: 8, float8_e8m0fnu: 8 },
  ...{ float6_e2m3fn: 6, float6_e3m2fn: 6, float4_e2m1fn: 4 },
});
/** Those that also have a .npy file each. */
export const ALONE = ['float16', 'int64', 'complex128', 'bool', 'scalar'];
