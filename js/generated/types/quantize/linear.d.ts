/**
 * The values that codes stand for, as ONNX's `DequantizeLinear` in float32.
 * @param {Tensor} tensor
 * @param {DequantizeOptions} options
 * @returns {Tensor}
 */
export function dequantize(tensor: Tensor, options: DequantizeOptions): Tensor;
/**
 * The nearest codes of `dtype`, as ONNX's `QuantizeLinear` in float32. It saturates.
 * @template {Parameter} [Scale=Tensor]
 * @param {Tensor} tensor
 * @param {DTypeLike} dtype
 * @param {QuantizeOptions & {scale?: Scale}} [options]
 * @returns {Quantized<Scale>}
 */
export function quantize<Scale extends Parameter = Tensor>(tensor: Tensor, dtype: DTypeLike, options?: QuantizeOptions & {
    scale?: Scale;
}): Quantized<Scale>;
/**
 * A Tensor broadcasts, or has an element for each block.
 */
export type Parameter = number | Tensor;
export type QuantizeOptions = {
    /**
     * By default, what takes the greatest magnitude to the dtype's greatest value.
     */
    scale?: Parameter | undefined;
    /**
     * The code that stands for 0: 0.
     */
    zeroPoint?: Parameter | undefined;
    /**
     * How many elements along each axis share a scale and a zero point.
     */
    block?: Integers | undefined;
};
export type DequantizeOptions = {
    scale: Parameter;
    /**
     * The code that stands for 0: 0.
     */
    zeroPoint?: Parameter | undefined;
    /**
     * How many elements along each axis share a scale and a zero point.
     */
    block?: Integers | undefined;
    /**
     * The float dtype of the result: `float32`.
     */
    dtype?: DTypeLike | undefined;
    /**
     * Ignored, so that what `quantize` gives serves as options.
     */
    values?: unknown;
};
export type Quantized<Scale extends Parameter = Parameter> = {
    /**
     * The codes.
     */
    values: Tensor;
    scale: Scale;
    zeroPoint: Parameter;
    block: number[] | undefined;
};
/**
 * Options that both directions read alike.
 */
export type Shared = Pick<Quantized, "zeroPoint" | "block">;
import { Tensor } from '../tensor/tensor.js';
import type { DTypeLike } from '../runtime/dtype.js';
import type { Integers } from '../arguments.js';
