/** One resize by the arithmetic of three libraries, and where their results differ. */
import { scope, Tensor } from 'dlpack-wasm';
import { preprocess, toPixels } from 'dlpack-wasm/image';
import { literal, showCode } from '../common/code.js';
import { byId, figure, onEdit, showLegend } from '../common/dom.js';
import { checkSizes } from '../common/fields.js';
import { count } from '../common/format.js';
import { Job } from '../common/job.js';
import { currentPhoto, takePhotos, watchPhoto } from '../common/photo.js';

/** @import { PreprocessOptions } from 'dlpack-wasm/image' */
/** @import { Photo } from '../common/photo.js' */

const LIBRARIES = /** @type {const} */ ([
  { name: 'Pillow', resampler: 'pillow', call: 'Image.resize' },
  { name: 'torchvision', resampler: 'torchvision', call: 'v2.Resize' },
  { name: 'OpenCV', resampler: 'opencv', call: 'cv2.resize' },
]);
/** The colours of a difference, each from `least` levels out of 255. */
const BANDS = [
  { least: 0, colour: [18, 20, 38], meaning: 'equal' },
  { least: 1, colour: [74, 96, 200], meaning: '1 or 2 levels' },
  { least: 3, colour: [205, 82, 150], meaning: '3 to 7' },
  { least: 8, colour: [250, 150, 60], meaning: '8 to 31' },
  { least: 32, colour: [255, 245, 170], meaning: '32 or more' },
];
const PALETTE = Array.from(
  { length: 256 },
  (_, levels) => (BANDS.findLast(({ least }) => levels >= least) ?? BANDS[0]).colour,
);

/** @type {HTMLFormElement} */
const form = byId('resampler-options');
const job = new Job(byId('resampler-error'), {
  outputs: [byId('resampler-result'), byId('resampler-aside')],
});

/**
 * A picture of the greatest difference in each pixel, and a sentence on all of them.
 * @param {Tensor} a `uint8 [height, width, 3]`, as is `b`.
 * @param {Tensor} b
 */
function compare(a, b) {
  const gaps = Tensor.zeros(a.shape.slice(0, 2), 'uint8');
  const [left, right, greatest] = [a, b, gaps].map((tensor) => tensor.dataAs('uint8'));
  let differing = 0;
  let most = 0;
  for (let i = 0; i < left.length; i++) {
    const gap = Math.abs(left[i] - right[i]);
    const pixel = Math.floor(i / 3);
    greatest[pixel] = Math.max(greatest[pixel], gap);
    most = Math.max(most, gap);
    if (gap > 0) differing++;
  }
  const percent = Number(((100 * differing) / left.length).toPrecision(2));
  return {
    pixels: toPixels(gaps, { palette: PALETTE }),
    summary: most ? `${percent}% of values differ, by up to ${count(most, 'level')}` : 'are equal',
  };
}

/**
 * @param {Photo} photo
 * @param {PreprocessOptions} options
 */
function show(photo, options) {
  const results = LIBRARIES.map(({ name, resampler, call }) => {
    const tensor = preprocess(photo, { ...options, resampler, layout: 'HWC', dtype: 'uint8' });
    return { name, tensor, picture: figure(toPixels(tensor, { layout: 'HWC' }), name, call) };
  });
  const differences = results.map((a, i) => {
    const b = results[(i + 1) % results.length];
    const { pixels, summary } = compare(a.tensor, b.tensor);
    return figure(pixels, `${a.name} and ${b.name}`, summary);
  });
  byId('resized').replaceChildren(...results.map(({ picture }) => picture));
  byId('differences').replaceChildren(...differences);
}

function update() {
  job.run('Reading the photo', async ({ signal }) => {
    const photo = await currentPhoto(signal);
    checkSizes(form);
    const options = { resize: { longest: form.longest.valueAsNumber }, filter: form.kernel.value };
    scope(() => show(photo, options));
    showCode(byId('resampler-code'), [
      'preprocess(pixels, {',
      ...Object.entries(options).map(([key, value]) => `  ${key}: ${literal(value)},`),
      "  resampler: 'opencv',",
      '});',
    ]);
  });
}

showLegend(byId('difference-legend'), BANDS);
onEdit(form, update);
takePhotos(byId('resamplers'));
watchPhoto(byId('resamplers'), update);
