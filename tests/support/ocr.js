/** The program of docs/ocr.md, and what Python reads with the same models. */
import { cases } from './common.js';
import { assertNear } from './recipes.js';

export const OCR_RECIPE = { page: 'ocr.md', heading: 'From a photo to its lines' };

const PYTHON = cases('ocr');
export const OCR_PHOTOS = PYTHON.map(({ photo }) => photo);

/** `found` has the lines of each of `OCR_PHOTOS`. */
export function assertPythonsLines(found) {
  const expected = PYTHON.map(({ lines }) =>
    lines.map(({ text, scores, corners }) => ({ text, scores, corners })),
  );
  assertNear(found, expected, { corners: 1, scores: 0.02 });
}
