// Runs the program of docs/ocr.md with the real PP-OCRv4 models, against Python's reading.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { readPixels } from '../../js/image/index.js';
import { memoryStats } from '../../js/index.js';
import { fixture, ROOT } from '../support/common.js';
import { assertPythonsLines, OCR_PHOTOS, OCR_RECIPE } from '../support/ocr.js';
import { runRecipe } from '../support/recipes.js';

test('the OCR recipe reads what Python reads, and leaves no tensor behind', async (t) => {
  const files = { node_modules: join(ROOT, 'tests/node_modules') };
  const { lines, readText } = await runRecipe(t, { ...OCR_RECIPE, files }, '{ lines, readText }');
  const found = [lines];
  for (const name of OCR_PHOTOS.slice(1)) {
    found.push(await readText(await readPixels(fixture(`ocr/${name}`), { sharp })));
  }
  assertPythonsLines(found);
  assert.equal(memoryStats().liveStorages, 0);
});
