/** `dlpack-wasm`: tensors, dtypes, devices and lifetimes. */
export { device, DLDeviceType } from './runtime/device.js';
export { DLPACK_VERSION, releaseDLPack } from './runtime/dlpack.js';
export { DLDataTypeCode, dtypeInfo } from './runtime/dtype.js';
export { dataSize, stridesFromShape } from './runtime/measures.js';
export { configure, wasmMemory } from './runtime/module.js';
export { memoryStats } from './runtime/storage.js';
export { allClose, concat, equals, pad, stack, take, unfold } from './tensor/operations.js';
export { scope } from './tensor/scope.js';
export { Tensor } from './tensor/tensor.js';

/**
 * @template {ArrayBufferLike} [Buffer=ArrayBufferLike]
 * @typedef {import('./arguments.js').TypedArray<Buffer>} TypedArray
 */
/** @typedef {import('./errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./runtime/device.js').Device} Device */
/** @typedef {import('./runtime/dtype.js').DTypeInfo} DTypeInfo */
/** @typedef {import('./tensor/scalars.js').Value} Value */
/** @typedef {import('./tensor/slices.js').SliceSpec} SliceSpec */
/** @typedef {import('./runtime/device.js').DeviceLike} DeviceLike */
/** @typedef {import('./runtime/dtype.js').DTypeLike} DTypeLike */
/** @typedef {import('./runtime/dtype.js').DTypeName} DTypeName */
/** @typedef {import('./runtime/dlpack.js').ExportOptions} ExportOptions */
/** @typedef {import('./runtime/dlpack.js').ImportOptions} ImportOptions */
/** @typedef {import('./runtime/module.js').ConfigureOptions} ConfigureOptions */
/** @typedef {import('./tensor/operations.js').AllCloseOptions} AllCloseOptions */
/** @typedef {import('./tensor/operations.js').PadOptions} PadOptions */
/** @typedef {import('./tensor/tensor.js').CastOptions} CastOptions */
/** @typedef {import('./tensor/tensor.js').FromOptions} FromOptions */
/** @typedef {import('./tensor/tensor.js').MetaOptions} MetaOptions */
/**
 * @template {DTypeLike} [Name=DTypeLike]
 * @typedef {import('./tensor/tensor.js').TypedArrayOptions<Name>} TypedArrayOptions
 */
