/** A small made-up checkpoint, for visitors who have none at hand. Its weights are waves. */
import { scope, Tensor } from 'dlpack-wasm';
import { encodeSafetensors } from 'dlpack-wasm/files';

/**
 * @param {number[]} shape
 * @param {string} dtype
 * @param {number} pitch
 */
function waves(shape, dtype, pitch) {
  const columns = shape[shape.length - 1];
  const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, i) => {
    const row = Math.floor(i / columns);
    return Math.sin((i % columns) / pitch + row / 9) * Math.cos(row / pitch);
  });
  return Tensor.from(values, { shape, dtype });
}

export function sampleFile() {
  const bytes = scope(() => {
    /** @type {Record<string, Tensor>} */
    const tensors = { 'embed.weight': waves([1000, 256], 'bfloat16', 12) };
    for (let layer = 0; layer < 6; layer++) {
      tensors[`layers.${layer}.attention.weight`] = waves([768, 256], 'float8_e4m3fn', 5 + layer);
      tensors[`layers.${layer}.mlp.weight`] = waves([1024, 256], 'float4_e2m1fn', 20 - layer);
      tensors[`layers.${layer}.norm.weight`] = waves([256], 'float32', 8);
    }
    return encodeSafetensors(tensors, { description: 'Made in this page: its weights are waves' });
  });
  return new File([bytes], 'sample.safetensors');
}
