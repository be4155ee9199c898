/** `dlpack-wasm/quantize`: between real values and the few-bit codes that models store. */
export { dequantizeBlocks } from './blocks.js';
export { dequantize, quantize } from './linear.js';

/** @typedef {import('./blocks.js').DequantizeBlocksOptions} DequantizeBlocksOptions */
/** @typedef {import('./linear.js').DequantizeOptions} DequantizeOptions */
/** @typedef {import('./linear.js').QuantizeOptions} QuantizeOptions */
/**
 * @template {import('./linear.js').Parameter} [Scale=import('./linear.js').Parameter]
 * @typedef {import('./linear.js').Quantized<Scale>} Quantized
 */
