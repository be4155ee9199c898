/** One resize by the arithmetic of three libraries, and where their results differ. */
import { scope, Tensor } from 'dlpack-wasm';
import { preprocess, toPixels } from 'dlpack-wasm/image';
import { literal, showCode } from '../common/code.js';
import { byId, figure, onEdit, showLegend } from '../common/dom.js';
import { checkSizes } from '../common/fields.js';
import { count } from '../common/format.js';
import { afterPaint, Job } from '../common/job.js';
import { currentPhoto, takePhotos, watchPhoto } from '../common/photo.js';
import { NEAREST_EXACT, remarksOn, showRemarks } from '../common/remarks.js';

/** @import { PreprocessOptions } from 'dlpack-wasm/image' */
/** @import { Photo } from '../common/photo.js' */

const LIBRARIES = /** @type {const} */ ([
  { name: 'Pillow', resampler: 'pillow', call: 'Image.resize' },
  { name: 'torchvision', resampler: 'torchvision', call: 'v2.Resize' },
  { name: 'OpenCV', resampler: 'opencv', call: 'cv2.resize' },
]);
/** @type {Record<string, Record<string, string>>} What each library calls each filter. */
const FILTER_NAMES = {
  bilinear: { pillow: 'BILINEAR', torchvision: 'BILINEAR', opencv: 'INTER_LINEAR' },
  bicubic: { pillow: 'BICUBIC', torchvision: 'BICUBIC', opencv: 'INTER_CUBIC' },
  nearest: { pillow: 'NEAREST', torchvision: 'NEAREST_EXACT', opencv: 'INTER_NEAREST' },
};
const CUBIC_REMARK = "With bicubic, cv2's own result may be a level from the one here.";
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
  outputs: [byId('resampler-result')],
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
    const tensor = preprocess(photo, { ...options, resampler });
    const detail = `${call}, ${FILTER_NAMES[String(options.filter)][resampler]}`;
    return { name, tensor, picture: figure(toPixels(tensor, options), name, detail) };
  });
  const differences = results.map((a, i) => {
    const b = results[(i + 1) % results.length];
    const { pixels, summary } = compare(a.tensor, b.tensor);
    return figure(pixels, `${a.name} and ${b.name}`, summary);
  });
  byId('resized').replaceChildren(...results.map(({ picture }) => picture));
  byId('differences').replaceChildren(...differences);
}

/** @param {PreprocessOptions} options */
function codeOf(options) {
  return [
    "import { preprocess, readPixels } from 'dlpack-wasm/image';",
    '',
    'const photo = await readPixels(file);',
    `const options = ${literal(options)};`,
    ...LIBRARIES.map(
      ({ resampler }) =>
        `const ${resampler} = preprocess(photo, { ...options, resampler: '${resampler}' });`,
    ),
  ];
}

function update() {
  job.run('Resizing the photo', async ({ signal }) => {
    const photo = await currentPhoto(signal);
    checkSizes(form);
    const filter = form.kernel.value;
    /** @type {PreprocessOptions} */
    const options = {
      resize: { longest: form.longest.valueAsNumber },
      filter,
      layout: 'HWC',
      dtype: 'uint8',
    };
    await afterPaint(signal);
    scope(() => show(photo, options));
    showRemarks(byId('resampler-remarks'), [
      filter === 'nearest' && NEAREST_EXACT,
      filter === 'bicubic' && CUBIC_REMARK,
      ...remarksOn(photo),
    ]);
    showCode(byId('resampler-code'), codeOf(options));
  });
}

showLegend(byId('difference-legend'), BANDS);
onEdit(form, update);
takePhotos(byId('resamplers'));
watchPhoto(byId('resamplers'), update);
