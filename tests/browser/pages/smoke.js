// The main job, in a page or a worker.
import { preprocess, readPixels } from '../../../js/image/index.js';
import { Tensor } from '../../../js/index.js';

export async function smoke() {
  const held = Tensor.from([1, 2, 3], 'int16');
  const { data } = held;
  Tensor.empty([2 ** 28], 'uint8').dispose();
  data[0] = 7;

  const pixels = await readPixels(await (await fetch('/examples/photos/chelsea.png')).blob());
  const recipe = { resize: { shortest: 256 }, crop: { width: 224, height: 224 } };
  const bytes = preprocess(pixels, { ...recipe, dtype: 'uint8', layout: 'HWC' }).toBytes();
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const input = preprocess(pixels, recipe);
  return {
    isolated: crossOriginIsolated,
    afterGrowth: held.get(0),
    halves: [...Tensor.from([0.499994, 7.9999999]).to('float16').data],
    digest: Array.from(hash.slice(0, 8), (byte) => byte.toString(16).padStart(2, '0')).join(''),
    shape: input.shape,
    isScaled: Math.abs(input.get(0, 1, 0, 0) - bytes[1] / 255) < 1e-6,
  };
}

if (!globalThis.document) smoke().then(postMessage, (error) => postMessage(String(error)));
