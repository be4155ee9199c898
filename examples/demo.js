// Usage: node examples/demo.js [PHOTO]
// From a photo to the input of an ImageNet classifier, as torchvision makes it.
import { fileURLToPath } from 'node:url';
import { Tensor } from 'dlpack-wasm';
import { IMAGENET, preprocess, readPixels } from 'dlpack-wasm/image';
import sharp from 'sharp';

const RECIPE = {
  resize: { shortest: 256 },
  crop: { width: 224, height: 224, rounding: 'torchvision' },
  ...IMAGENET,
};
const RUNS = 101;

function show(title, tensor) {
  const { dtype, shape, strides, device, nbytes } = tensor;
  console.log(`\n${title}`);
  console.log(`  ${dtype} [${shape.join(', ')}] on ${device}, strides [${strides.join(', ')}]`);
  console.log(
    `  ${tensor.numel()} elements in ${nbytes} bytes, ${tensor.is_contiguous() ? '' : 'not '}contiguous`,
  );
}

function showStatistics(name, { data }) {
  const mean = data.reduce((sum, x) => sum + x) / data.length;
  const std = Math.sqrt(data.reduce((sum, x) => sum + (x - mean) ** 2, 0) / data.length);
  const min = data.reduce((a, b) => Math.min(a, b));
  const max = data.reduce((a, b) => Math.max(a, b));
  const figures = Object.entries({ min, max, mean, std }).map(
    ([key, x]) => `${key} ${x.toFixed(4).padStart(7)}`,
  );
  console.log(`  ${name}  ${figures.join('  ')}`);
}

async function decode(path) {
  try {
    return await readPixels(path, { sharp });
  } catch (error) {
    console.error(`Cannot read ${path}: ${error.message.split('\n')[0]}`);
    process.exit(1);
  }
}

const { data, width, height } = await decode(
  process.argv[2] ?? fileURLToPath(new URL('photos/chelsea.png', import.meta.url)),
);
const rgba = Tensor.fromBytes(data, [height, width, 4], 'uint8');
const photo = rgba.slice(null, null, [0, 3]).contiguous();
show('The photo', photo);

const middle = (size) => [size >> 2, size - (size >> 2)];
show(
  'Its middle, channels first: a view, so nothing is copied',
  photo.slice(middle(height), middle(width)).permute(2, 0, 1),
);

const input = preprocess(photo, RECIPE);
show('The model input: shortest side to 256, centre crop to 224, ImageNet statistics', input);
[...'RGB'].forEach((name, channel) => showStatistics(name, input.slice(0, channel)));

const times = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  preprocess(photo, { ...RECIPE, out: input });
  return performance.now() - start;
});
console.log(
  `\npreprocess took ${times.sort((a, b) => a - b)[RUNS >> 1].toFixed(2)} ms (median of ${RUNS} runs)`,
);
