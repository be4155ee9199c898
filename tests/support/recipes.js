/** The programs of the docs' recipes, and what Python makes for them. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, scratchFolder } from './common.js';
import { samplesOf } from './random.js';

/** The first program under the heading that starts with `title`. */
export function recipeCode(title, name = 'recipes.md') {
  const page = readFileSync(join(ROOT, 'docs', name), 'utf8');
  return new RegExp(`^## ${title}[^]*?^\`\`\`js\\n([^]*?)^\`\`\``, 'm').exec(page)[1];
}

function locate(name) {
  return import.meta.resolve(name.replace(/^dlpack-wasm(\/.+)?$/, '../../js$1/index.js'));
}

/**
 * Runs the program under a heading, among the files that the docs speak of. `files` has the paths
 * of others, by the names that they are to have. Gives the value of `expression`.
 */
export async function runRecipe(t, { page, heading, files }, expression) {
  const folder = scratchFolder(t);
  const usual = join(ROOT, 'tests/docs/files');
  const links = Object.fromEntries(readdirSync(usual).map((name) => [name, join(usual, name)]));
  for (const [name, path] of Object.entries({ ...links, ...files })) {
    symlinkSync(path, join(folder, name));
  }
  const code = recipeCode(heading, page).replace(
    / from '(.+)';/g,
    (_, name) => ` from "${locate(name)}";`,
  );
  writeFileSync(join(folder, 'recipe.mjs'), `${code}export default ${expression};`);
  process.chdir(folder);
  try {
    return (await import(pathToFileURL('recipe.mjs'))).default;
  } finally {
    process.chdir(ROOT);
  }
}

/** The same structure and strings, with numbers no further apart than `tolerance` says by key. */
export function assertNear(actual, expected, tolerances, tolerance = 0) {
  if (typeof expected === 'string') return assert.equal(actual, expected);
  if (typeof expected === 'number') {
    return assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
  }
  assert.deepEqual(Object.keys(actual), Object.keys(expected));
  for (const key of Object.keys(expected)) {
    assertNear(actual[key], expected[key], tolerances, tolerances[key] ?? tolerance);
  }
}

export function assertSamples(data, samples, tolerance) {
  samplesOf(data, samples.length).forEach((actual, i) => {
    const expected = samples[i];
    assert.ok(
      Math.abs(actual - expected) <= tolerance,
      `sample ${i} is ${actual}, not ${expected}`,
    );
  });
}
