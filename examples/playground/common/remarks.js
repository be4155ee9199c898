/** What a user should know about a result before trusting it. */
import { element } from './dom.js';

/** @import { Photo } from './photo.js' */

/** @typedef {string | (Node | string)[]} Remark */

const EXIF_TRANSPOSE =
  'https://pillow.readthedocs.io/en/stable/reference/ImageOps.html#PIL.ImageOps.exif_transpose';

export const NEAREST_EXACT =
  "This nearest is torchvision's NEAREST_EXACT. For its NEAREST, which picks other pixels, use the opencv resampler.";

/**
 * Where Python may see a photo in another way than its owner does.
 * @param {Photo} photo
 * @param {string} [remedy] For transparency.
 * @returns {Remark[]}
 */
export function remarksOn({ isTransparent, isTurned }, remedy = '') {
  const alpha = `This photo has transparent parts. Alpha is dropped, as by Pillow's convert('RGB'), so the colour under them shows, which is often black. ${remedy}`;
  const link = { href: EXIF_TRANSPOSE, target: '_blank', rel: 'noreferrer' };
  const turned = [
    "This photo was turned upright, as its EXIF tag says. Pillow's Image.open does not do that: for the same numbers, call ",
    element('a', link, 'ImageOps.exif_transpose'),
    ' there.',
  ];
  return [...(isTransparent ? [alpha.trim()] : []), ...(isTurned ? [turned] : [])];
}

/**
 * @param {HTMLElement} list
 * @param {(Remark | false | undefined)[]} remarks
 */
export function showRemarks(list, remarks) {
  const items = remarks.flatMap((remark) => (remark ? element('li', {}, ...[remark].flat()) : []));
  list.replaceChildren(...items);
}
