/** `dlpack-wasm`: tensors, dtypes, devices and lifetimes. */
export { concat, pad, stack } from './tensor/join.js';
export { device, DLDeviceType } from './runtime/device.js';
export { DLPACK_VERSION, releaseDLPack } from './runtime/dlpack.js';
export { dataSize, DLDataTypeCode, dtypeInfo, stridesFromShape } from './runtime/dtype.js';
export { configure, wasmMemory } from './runtime/module.js';
export { memoryStats } from './runtime/storage.js';
export { scope } from './tensor/scope.js';
export { Tensor } from './tensor/tensor.js';

/** @typedef {import('./arguments.js').TypedArray} TypedArray */
/** @typedef {import('./errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./runtime/device.js').Device} Device */
/** @typedef {import('./runtime/dtype.js').DTypeInfo} DTypeInfo */
/** @typedef {import('./runtime/scalar.js').Value} Value */
/** @typedef {import('./runtime/slices.js').SliceSpec} SliceSpec */
