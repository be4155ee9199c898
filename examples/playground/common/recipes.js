/** Well-known ways to prepare an image, and the options and the code that each comes to. */
import { CLIP, IMAGENET } from 'dlpack-wasm/image';
import { literal } from './code.js';

/** @import { PreprocessOptions } from 'dlpack-wasm/image' */

/** @typedef {Record<string, string>} Recipe The values of the first panel's fields, by name. */

const LETTERBOX_GREY = 114;
/** @type {Record<string, number[] | undefined>} */
const BACKGROUNDS = { white: [255, 255, 255], grey: [128, 128, 128], black: [0, 0, 0] };
/** @type {Record<string, typeof IMAGENET | undefined>} */
const STATISTICS = { IMAGENET, CLIP };
/** @type {Recipe} The options that a recipe gives as they are, with the library's defaults. */
const PLAIN = {
  resampler: 'pillow',
  filter: 'bilinear',
  color: 'RGB',
  layout: 'NCHW',
  dtype: 'float32',
};
const BASE = { ...PLAIN, crop: '', rounding: 'floor', pad: '', statistics: '' };
const CENTRE = { ...BASE, fit: 'shortest', crop: '224', rounding: 'torchvision' };

/** @type {Record<string, {python: string, recipe: Recipe}>} */
export const RECIPES = {
  ImageNet: {
    python: "torchvision's Resize(256), CenterCrop(224) and Normalize on a Pillow image.",
    recipe: { ...CENTRE, size: '256', statistics: 'IMAGENET' },
  },
  'torchvision v2': {
    python: 'The ImageNet steps in transforms.v2, on a uint8 tensor.',
    recipe: { ...CENTRE, size: '256', statistics: 'IMAGENET', resampler: 'torchvision' },
  },
  CLIP: {
    python: "OpenAI's CLIP: a bicubic resize, a centre crop and its own statistics.",
    recipe: { ...CENTRE, size: '224', statistics: 'CLIP', filter: 'bicubic' },
  },
  'YOLO letterbox': {
    python: "Ultralytics' LetterBox: cv2.resize to fit, then a grey border.",
    recipe: { ...BASE, fit: 'contain', size: '640', pad: '640', resampler: 'opencv' },
  },
  OpenCV: {
    python: 'cv2.resize(image, (224, 224)) / 255, in the BGR order of cv2.imread.',
    recipe: { ...BASE, fit: 'fill', size: '224', resampler: 'opencv', color: 'BGR' },
  },
};

/**
 * A recipe's options but for its statistics, leaving out the defaults.
 * @param {Recipe} recipe
 */
function stepsOf({ background, fit, size, crop, rounding, pad, statistics, ...plain }) {
  const square = (/** @type {string} */ side) => ({ width: Number(side), height: Number(side) });
  /** @type {Record<string, unknown>} */
  const steps = {};
  if (BACKGROUNDS[background]) steps.background = BACKGROUNDS[background];
  if (fit === 'shortest') steps.resize = { shortest: Number(size) };
  else if (fit !== 'none') steps.resize = { ...square(size), fit };
  if (crop) steps.crop = { ...square(crop), ...(rounding !== 'floor' && { rounding }) };
  if (pad) steps.pad = { ...square(pad), value: LETTERBOX_GREY };
  for (const key of Object.keys(PLAIN)) if (plain[key] !== PLAIN[key]) steps[key] = plain[key];
  if (statistics === 'none' && plain.dtype.includes('float')) steps.scale = 1;
  return steps;
}

/**
 * @param {Recipe} recipe
 * @returns {PreprocessOptions}
 */
export function optionsOf(recipe) {
  const statistics = STATISTICS[recipe.statistics];
  if (!statistics) return stepsOf(recipe);
  // The lists are for red, green and blue, and the library applies them in the output's order.
  const [mean, std] = [statistics.mean, statistics.std].map((list) =>
    recipe.color === 'BGR' ? list.toReversed() : list,
  );
  return { ...stepsOf(recipe), mean, std };
}

/**
 * Lines that import `preprocessFrom` and define the recipe's `options`.
 * @param {Recipe} recipe
 */
export function codeOf(recipe) {
  const name = recipe.statistics;
  const entries = Object.entries(stepsOf(recipe)).map(([key, step]) => `${key}: ${literal(step)}`);
  if (name in STATISTICS) {
    const reversed = ['mean', 'std'].map((key) => `${key}: ${name}.${key}.toReversed()`);
    entries.push(...(recipe.color === 'BGR' ? reversed : [`...${name}`]));
  }
  return [
    `import { ${name in STATISTICS ? `${name}, ` : ''}preprocessFrom } from 'dlpack-wasm/image';`,
    '',
    'const options = {',
    ...entries.map((entry) => `  ${entry},`),
    '};',
  ];
}
