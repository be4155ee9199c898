/** The panel's three calls on the library, each beside the code that the page shows for it. */
import { scope } from 'dlpack-wasm';
import { preprocess, readPixels, toPixels } from 'dlpack-wasm/image';
import { le } from 'dlpack-wasm/math';
import { connectedComponents, findContours, threshold } from 'dlpack-wasm/postprocess';
import { literal } from '../common/code.js';

/** @import { PreprocessOptions } from 'dlpack-wasm/image' */
/** @import { Point } from './corners.js' */

/** @typedef {{pixels: ReturnType<typeof toPixels>, options: PreprocessOptions}} Photo */
/** @typedef {{level: number, isDark: boolean, mode: 'external' | 'list'}} Settings */

/** A larger photo is shrunk, so that the results keep up with a drag. */
const LONGEST_SIDE = 1024;

/**
 * @param {File} file
 * @returns {Promise<Photo>}
 */
export async function readPhoto(file) {
  const source = await readPixels(file);
  const isLarge = Math.max(source.width, source.height) > LONGEST_SIDE;
  /** @type {PreprocessOptions} */
  const options = {
    background: [255, 255, 255],
    ...(isLarge && { resize: { longest: LONGEST_SIDE } }),
    layout: 'HWC',
    dtype: 'uint8',
  };
  return { pixels: scope(() => toPixels(preprocess(source, options), options)), options };
}

/** @param {Photo} photo */
function codeToRead({ options }) {
  return [
    'const pixels = await readPixels(file);',
    `const photo = preprocess(pixels, ${literal(options)});`,
  ];
}

/**
 * @param {Photo} photo
 * @param {Settings} settings
 */
export function findShapes({ pixels }, { level, isDark, mode }) {
  const grey = preprocess(pixels, { color: 'L', dtype: 'uint8' });
  const mask = isDark ? le(grey, level) : threshold(grey, level);
  return { mask, ...connectedComponents(mask), outlines: findContours(mask, { mode }) };
}

/**
 * @param {Photo} photo
 * @param {Settings} settings
 */
export function codeToFind(photo, { level, isDark, mode }) {
  return [
    "import { preprocess, readPixels } from 'dlpack-wasm/image';",
    ...(isDark ? ["import { le } from 'dlpack-wasm/math';"] : []),
    `import { connectedComponents, findContours${isDark ? '' : ', threshold'} } from 'dlpack-wasm/postprocess';`,
    '',
    ...codeToRead(photo),
    "const grey = preprocess(photo, { color: 'L', dtype: 'uint8' });",
    `const mask = ${isDark ? 'le' : 'threshold'}(grey, ${level});`,
    'const { labels, components } = connectedComponents(mask);',
    `const outlines = findContours(mask, ${literal({ mode })});`,
  ];
}

/**
 * @param {Photo} photo
 * @param {Point[]} corners
 */
export function straighten({ pixels }, corners) {
  return preprocess(pixels, { warp: { corners }, dtype: 'uint8' });
}

/**
 * @param {Photo} photo
 * @param {Point[]} corners
 */
export function codeToStraighten(photo, corners) {
  return [
    "import { preprocess, readPixels } from 'dlpack-wasm/image';",
    '',
    ...codeToRead(photo),
    `const corners = ${literal(corners)};`,
    "const straight = preprocess(photo, { warp: { corners }, dtype: 'uint8' });",
  ];
}
