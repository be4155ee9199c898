// A user's program, for Node and for bundlers. It goes through every entry point.
import { scope, Tensor } from 'dlpack-wasm';
import { resample } from 'dlpack-wasm/audio';
import { encodeNpy, openNpy } from 'dlpack-wasm/files';
import { preprocess } from 'dlpack-wasm/image';
import { toNdarray } from 'dlpack-wasm/interop';
import { sum } from 'dlpack-wasm/math';
import { argmax } from 'dlpack-wasm/postprocess';
import { createProcessor } from 'dlpack-wasm/processors';
import { dequantize, quantize } from 'dlpack-wasm/quantize';

const pixels = { data: new Uint8Array([0, 0, 0, 255, 0, 0, 0, 0]), width: 8, height: 1 };
const input = scope(() =>
  preprocess(pixels, { color: 'L', resize: { width: 2, height: 1 }, scale: 1 }),
);

openNpy(encodeNpy(input)).then(async (file) => {
  const tensor = await file.read();
  const processor = createProcessor({ image_processor_type: 'ViTImageProcessor', size: 2 });
  const codes = quantize(tensor, 'int8', { scale: 2 });
  const text = [
    tensor instanceof Tensor,
    toNdarray(tensor, (data, shape) => `[${shape}] ${data}`),
    argmax(tensor).data,
    `[${processor.process(pixels).pixel_values.shape}]`,
    dequantize(codes.values, codes).data,
    sum(tensor).data,
    `[${resample(new Float32Array(9), { from: 3, to: 1 }).shape}]`,
  ].join(' ');
  if (globalThis.document) {
    document.body.append(Object.assign(document.createElement('output'), { textContent: text }));
  } else console.log(text);
});
