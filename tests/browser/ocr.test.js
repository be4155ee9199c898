// Runs the program of docs/ocr.md, changed as that page says for a browser, against Python's reading.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { fixture, ROOT, scratchFolder } from '../support/common.js';
import { assertPythonsLines, OCR_PHOTOS, OCR_RECIPE } from '../support/ocr.js';
import { bundleRecipe, linkOnnxRuntime } from '../support/recipe-page.js';
import { recipeCode } from '../support/recipes.js';
import { listen } from '../support/server.js';

function codeForPage() {
  const page = readFileSync(join(ROOT, 'docs', OCR_RECIPE.page), 'utf8');
  const [, diff] = /^```diff\n([^]*?)^```/m.exec(page);
  let code = recipeCode(OCR_RECIPE.heading, OCR_RECIPE.page);
  for (const [, removed, added = ''] of diff.matchAll(/^-(.+)(?:\n\+(.+))?/gm)) {
    assert.ok(code.includes(removed), removed);
    code = code.replace(removed, () => added);
  }
  return code;
}

test('the OCR recipe reads in a page what Python reads', NEEDS_CHROMIUM, async (t) => {
  const folder = scratchFolder(t);
  await bundleRecipe(
    `${codeForPage()}export { lines, readPixels, readText };`,
    join(folder, 'page.js'),
  );
  writeFileSync(join(folder, 'index.html'), '<!doctype html>');
  for (const name of OCR_PHOTOS) symlinkSync(fixture(`ocr/${name}`), join(folder, name));
  symlinkSync(join(ROOT, 'tests/node_modules'), join(folder, 'node_modules'));
  linkOnnxRuntime(folder);

  const page = await openPage(t, await listen(t, staticFiles([''], pathToFileURL(`${folder}/`))));
  const found = await page.evaluate(async (others) => {
    const { lines, readPixels, readText } = await import('/page.js');
    const all = [lines];
    for (const name of others) {
      all.push(await readText(await readPixels(await (await fetch(name)).blob())));
    }
    return all;
  }, OCR_PHOTOS.slice(1));
  assertPythonsLines(found);
});
