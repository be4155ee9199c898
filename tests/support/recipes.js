/** The programs of docs/recipes.md, and what Python makes for them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './common.js';
import { samplesOf } from './random.js';

/** The first program under the heading that starts with `title`. */
export function recipeCode(title) {
  const page = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8');
  return new RegExp(`^## ${title}[^]*?^\`\`\`js\\n([^]*?)^\`\`\``, 'm').exec(page)[1];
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
