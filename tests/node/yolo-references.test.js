// decodeYolo against Ultralytics' predictors: every number to the last bit of float32, and every
// pixel of every mask.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scope } from '../../js/index.js';
import { decodeYolo } from '../../js/postprocess/index.js';
import { cases } from '../support/common.js';
import { layoutsOf } from '../support/outputs.js';
import { digest } from '../support/random.js';
import { makePrototypes, makeYoloOutput } from '../support/yolo.js';

const CASES = cases('yolo');

/** As the recorder describes them. */
function describe(objects, { keypoints, rotated, prototypes }) {
  const digestOf = (read) => digest(Float32Array.from(objects.map(read).flat(2)));
  const keys = ['score', 'label', 'index', rotated ? 'rotated' : 'box'];
  if (keypoints) keys.push('keypoints');
  const digests = Object.fromEntries(keys.map((key) => [key, digestOf((object) => object[key])]));
  if (!prototypes) return { count: objects.length, ...digests };
  const masks = objects.map(({ mask }) => mask.values.toTypedArray());
  return {
    count: objects.length,
    ...digests,
    edges: digestOf(({ mask: { left, top, values } }) => [
      [left, top],
      [left + values.size(1), top + values.size(0)],
    ]),
    emptyMasks: masks.filter((mask) => !mask.includes(1)).length,
    masks: digest(Buffer.concat(masks)),
  };
}

/** Ultralytics has the same corners in another order. */
function checkOutline({ box, corners }, outline) {
  const tolerance = 1e-3 + 1e-6 * Math.max(...outline.map(Math.abs));
  const isAt = (values, at) => values.every((v, i) => Math.abs(v - outline[at + i]) < tolerance);
  assert.ok(isAt(box, 0), `${box}`);
  for (const at of [4, 6, 8, 10]) assert.ok(corners.some((corner) => isAt(corner, at)));
}

function check(recipe) {
  const { outline, ...expected } = recipe.expected;
  const inLayouts = (tensor) => [tensor, layoutsOf(tensor)[1 + ((recipe.seed >> 1) % 4)][1]];
  const prototypes = recipe.prototypes && inLayouts(makePrototypes(recipe));
  for (const [i, output] of inLayouts(makeYoloOutput(recipe)).entries()) {
    const options = { ...recipe.options, prototypes: prototypes?.[i] };
    const objects = decodeYolo(output, options);
    const { seed } = recipe;
    assert.deepEqual({ seed, ...describe(objects, options) }, { seed, ...expected });
    if (outline) checkOutline(objects[0], outline);
  }
}

function kindOf({ prototypes, options: { keypoints, rotated, head = 'v8' } }) {
  const extras = (prototypes && 'masks') ?? (keypoints && 'poses') ?? (rotated && 'turned boxes');
  return `${extras ?? 'boxes'} of the head ${head}`;
}

for (const kind of new Set(CASES.map(kindOf))) {
  test(`${kind} are Ultralytics', in any layout`, () => {
    for (const recipe of CASES) if (kindOf(recipe) === kind) scope(() => check(recipe));
  });
}

test('the cases include nothing found, a full list, empty masks and many masks', () => {
  const results = CASES.map(({ expected }) => expected);
  assert.ok(results.some(({ count, masks }) => count === 0 && masks));
  assert.ok(results.some(({ count }) => count === 300));
  assert.ok(results.some(({ count, emptyMasks }) => emptyMasks > 0 && emptyMasks < count));
  assert.ok(results.some(({ count, masks }) => count > 50 && masks));
});
