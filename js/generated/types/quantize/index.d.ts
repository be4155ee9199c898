export { dequantizeBlocks } from "./blocks.js";
export type DequantizeBlocksOptions = import("./blocks.js").DequantizeBlocksOptions;
export type DequantizeOptions = import("./linear.js").DequantizeOptions;
export type QuantizeOptions = import("./linear.js").QuantizeOptions;
export type Quantized<Scale extends import("./linear.js").Parameter = import("./linear.js").Parameter> = import("./linear.js").Quantized<Scale>;
export { dequantize, quantize } from "./linear.js";
