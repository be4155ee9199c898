/**
 * @template OrtTensor
 * @param {Tensor} tensor
 * @param {{Tensor: new (type: any, data: any, dims: number[]) => OrtTensor}} ort The onnxruntime module.
 * @param {LendOptions} [options]
 * @returns {OrtTensor}
 */
export function toOnnx<OrtTensor>(tensor: Tensor, ort: {
    Tensor: new (type: any, data: any, dims: number[]) => OrtTensor;
}, options?: LendOptions): OrtTensor;
/**
 * @param {OnnxLike} ortTensor
 * @param {PartOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Tensor}
 */
export function fromOnnx(ortTensor: OnnxLike, options?: PartOptions | number): Tensor;
/**
 * @template Result
 * @param {Tensor} tensor
 * @param {{Tensor: new (type: any, data: any, dims: number[]) => Result}} transformers The transformers.js module.
 * @param {LendOptions} [options]
 * @returns {Result}
 */
export function toTransformers<Result>(tensor: Tensor, transformers: {
    Tensor: new (type: any, data: any, dims: number[]) => Result;
}, options?: LendOptions): Result;
/**
 * @param {OnnxLike} source
 * @param {PartOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Tensor}
 */
export function fromTransformers(source: OnnxLike, options?: PartOptions | number): Tensor;
/**
 * @template TfTensor
 * @param {Tensor} tensor
 * @param {{tensor(values: any, shape?: any, dtype?: any): TfTensor, complex(re: any, im: any): unknown, tidy(fn: any): any}} tf The TF.js module.
 * @returns {TfTensor}
 */
export function toTfjs<TfTensor>(tensor: Tensor, tf: {
    tensor(values: any, shape?: any, dtype?: any): TfTensor;
    complex(re: any, im: any): unknown;
    tidy(fn: any): any;
}): TfTensor;
/**
 * @param {{readonly dtype: string, readonly shape: readonly number[], data(): Promise<any>}} source
 * @returns {Promise<Tensor>}
 */
export function fromTfjs(source: {
    readonly dtype: string;
    readonly shape: readonly number[];
    data(): Promise<any>;
}): Promise<Tensor>;
/**
 * @template NdArray
 * @param {Tensor} tensor
 * @param {(data: any, shape: number[]) => NdArray} ndarray The default export of the ndarray package.
 * @returns {NdArray}
 */
export function toNdarray<NdArray>(tensor: Tensor, ndarray: (data: any, shape: number[]) => NdArray): NdArray;
/**
 * An ndarray over a plain array gives `float64`.
 * @param {{data: unknown, shape: readonly number[], stride: readonly number[], offset: number}} source
 * @returns {Tensor}
 */
export function fromNdarray(source: {
    data: unknown;
    shape: readonly number[];
    stride: readonly number[];
    offset: number;
}): Tensor;
export type OnnxLike = {
    readonly type: string;
    readonly dims: readonly number[];
    readonly data: unknown;
};
export type LendOptions = {
    /**
     * `false` lends the tensor's `data`, under its rules. Do not dispose of the
     * tensor, or write to it, during a run.
     */
    copy?: boolean | undefined;
};
export type PartOptions = {
    /**
     * The arguments of `Tensor.slice`. Only
     * that part is copied.
     */
    slice?: readonly import("../tensor/slices.js").SliceSpec[] | undefined;
};
import { Tensor } from '../tensor/tensor.js';
