/**
 * `dlpack-wasm/interop`: to and from other runtimes' tensors. The caller passes the runtime in.
 * Unless told not to, it copies, so a runtime may keep or transfer what it gets.
 */
import { isTypedArray, toBytes, toFlag, toList, toOptions } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { gather } from '../generated/core/data.js';
import { createMeta } from '../runtime/create.js';
import { toDType } from '../runtime/dtype.js';
import { dataViews } from '../runtime/live-arrays.js';
import { consume } from '../runtime/ownership.js';
import { dtypeOfArray } from '../tensor/from-values.js';
import { fromBytes, requireLength } from '../tensor/from-bytes.js';
import { scope } from '../tensor/scope.js';
import { sliceView } from '../tensor/slices.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';
import { widerDType } from '../tensor/wider-dtype.js';

/** @typedef {{readonly type: string, readonly dims: readonly number[], readonly data: unknown}} OnnxLike */
/**
 * @typedef {object} LendOptions
 * @property {boolean} [copy] `false` lends the tensor's `data`, under its rules. Do not dispose of the
 *   tensor, or write to it, during a run.
 */
/**
 * @typedef {object} PartOptions
 * @property {readonly import('../index.js').SliceSpec[]} [slice] The arguments of `Tensor.slice`. Only
 *   that part is copied.
 */

const TYPED_ARRAYS = [
  'int8',
  'uint8',
  'int16',
  'uint16',
  'int32',
  'uint32',
  'int64',
  'uint64',
  'float32',
  'float64',
];
const ONNX = [...TYPED_ARRAYS, 'float16', 'bool', 'int4', 'uint4'];
const TFJS = ['float32', 'int32', 'bool', 'complex64'];

/**
 * @param {Tensor} tensor
 * @param {string} runtime
 * @param {string[]} dtypes Those that it has.
 * @param {unknown} factory Its function that makes a tensor.
 */
function checkExport(tensor, runtime, dtypes, factory) {
  const { name } = viewOf(tensor, 'the first argument').dtype;
  if (typeof factory !== 'function') {
    throw failure('DLW_INVALID', `the second argument must be the ${runtime} module`);
  }
  if (!dtypes.includes(name)) {
    throw failure('DLW_UNSUPPORTED', `${runtime} has no ${name}: ${widerDType(name, dtypes)}`);
  }
}

/**
 * @param {string} dtype
 * @param {string} runtime
 * @param {string[]} dtypes
 */
function checkImport(dtype, runtime, dtypes) {
  if (!dtypes.includes(dtype)) {
    throw failure('DLW_UNSUPPORTED', `there is no dtype for ${runtime}'s ${quote(dtype)}`);
  }
}

/**
 * @template Result
 * @param {Tensor} tensor
 * @param {{Tensor: new (type: any, data: any, dims: number[]) => Result}} module
 * @param {string} runtime
 * @param {unknown} options
 */
function toOnnxLike(tensor, module, runtime, options) {
  const { copy = true } = toOptions(options, ['copy']);
  const lends = !toFlag(copy, 'copy');
  checkExport(tensor, runtime, ONNX, module?.Tensor);
  const data = lends ? tensor.data : tensor.toTypedArray();
  const result = new module.Tensor(tensor.dtype, data, [...tensor.shape]);
  if (lends) {
    // The runtime may have put another array over the same memory, as it does for float16.
    for (const borrower of [result, Object(result).data]) {
      dataViews.set(Object(borrower), viewOf(tensor, 'the tensor'));
    }
  }
  return result;
}

/**
 * @param {OnnxLike} source
 * @param {string} runtime
 * @param {unknown} options The index that `map` passes counts as none.
 */
function fromOnnxLike(source, runtime, options) {
  const { slice } = toOptions(typeof options === 'number' ? undefined : options, ['slice']);
  const { type, dims, location = 'cpu' } = Object(source);
  if (typeof type !== 'string' || !Array.isArray(dims)) {
    throw invalid('the argument', `a tensor of ${runtime}`, source);
  }
  checkImport(type, runtime, ONNX);
  if (location === 'none') throw failure('DLW_DISPOSED', `the ${runtime} tensor is disposed`);
  if (!location.startsWith('cpu')) {
    throw failure(
      'DLW_UNSUPPORTED',
      `the tensor's data is in a ${location}: download it first, with await tensor.getData()`,
    );
  }
  const bytes = toBytes(source.data, "the tensor's data");
  const dtype = toDType(type);
  if (slice === undefined) return wrap(fromBytes(bytes, dims, dtype));
  const specs = Array.from(toList(slice, 'slice'));
  return consume(createMeta(dims, dtype), (whole) => {
    requireLength(bytes, whole);
    return wrap(gather({ layout: sliceView(whole, specs), bytes }).out);
  });
}

/**
 * @template OrtTensor
 * @param {Tensor} tensor
 * @param {{Tensor: new (type: any, data: any, dims: number[]) => OrtTensor}} ort The onnxruntime module.
 * @param {LendOptions} [options]
 * @returns {OrtTensor}
 */
export function toOnnx(tensor, ort, options) {
  return toOnnxLike(tensor, ort, 'onnxruntime', options);
}

/**
 * @param {OnnxLike} ortTensor
 * @param {PartOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Tensor}
 */
export function fromOnnx(ortTensor, options) {
  return fromOnnxLike(ortTensor, 'onnxruntime', options);
}

/**
 * @template Result
 * @param {Tensor} tensor
 * @param {{Tensor: new (type: any, data: any, dims: number[]) => Result}} transformers The transformers.js module.
 * @param {LendOptions} [options]
 * @returns {Result}
 */
export function toTransformers(tensor, transformers, options) {
  return toOnnxLike(tensor, transformers, 'transformers.js', options);
}

/**
 * @param {OnnxLike} source
 * @param {PartOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Tensor}
 */
export function fromTransformers(source, options) {
  return fromOnnxLike(source, 'transformers.js', options);
}

/**
 * @template TfTensor
 * @param {Tensor} tensor
 * @param {{tensor(values: any, shape?: any, dtype?: any): TfTensor, complex(re: any, im: any): unknown, tidy(fn: any): any}} tf The TF.js module.
 * @returns {TfTensor}
 */
export function toTfjs(tensor, tf) {
  checkExport(tensor, 'TF.js', TFJS, tf?.tensor);
  if (tensor.dtype !== 'complex64') {
    return tf.tensor(tensor.toTypedArray(), [...tensor.shape], tensor.dtype);
  }
  const parts = tensor.unsqueeze(-1).bitcast('float32');
  return tf.tidy(() =>
    tf.complex(toTfjs(parts.select(-1, 0), tf), toTfjs(parts.select(-1, 1), tf)),
  );
}

/**
 * @param {{readonly dtype: string, readonly shape: readonly number[], data(): Promise<any>}} source
 * @returns {Promise<Tensor>}
 */
export async function fromTfjs(source) {
  if (typeof source?.data !== 'function') {
    throw invalid('the argument', 'a tensor of TF.js', source);
  }
  const { dtype, shape, isDisposed } = Object(source);
  checkImport(dtype, 'TF.js', TFJS);
  if (isDisposed) throw failure('DLW_DISPOSED', 'the TF.js tensor is disposed');
  const data = await source.data();
  // By value, since TF.js may keep an int32 tensor in the Uint8Array that it was made from.
  return dtype === 'complex64'
    ? Tensor.fromBytes(data, shape, dtype)
    : Tensor.from(data, { shape, dtype });
}

/**
 * @template NdArray
 * @param {Tensor} tensor
 * @param {(data: any, shape: number[]) => NdArray} ndarray The default export of the ndarray package.
 * @returns {NdArray}
 */
export function toNdarray(tensor, ndarray) {
  checkExport(tensor, 'ndarray', TYPED_ARRAYS, ndarray);
  return ndarray(tensor.toTypedArray(), [...tensor.shape]);
}

/**
 * An ndarray over a plain array gives `float64`.
 * @param {{data: unknown, shape: readonly number[], stride: readonly number[], offset: number}} source
 * @returns {Tensor}
 */
export function fromNdarray(source) {
  const { data, shape, stride, offset } = Object(source);
  if (!Array.isArray(shape) || !Array.isArray(stride)) {
    throw invalid('the argument', 'an ndarray', source);
  }
  if (!isTypedArray(data) && !Array.isArray(data)) {
    throw failure(
      'DLW_UNSUPPORTED',
      `the ndarray's data is ${quote(data)}: copy it into one over a typed array`,
    );
  }
  return scope(() => {
    if (Array.isArray(data)) {
      return Tensor.from(data, 'float64').asStrided(shape, stride, offset).clone();
    }
    const layout = Tensor.meta([], dtypeOfArray(data).name).asStrided(shape, stride, offset);
    const bytes = toBytes(data, "the ndarray's data");
    return wrap(gather({ layout: viewOf(layout, 'the layout'), bytes }).out);
  });
}
