/** The postProcess functions, against tests/fixtures/record/processor_answers.py. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { memoryStats, scope } from '../../js/index.js';
import * as processors from '../../js/processors/index.js';
import { cases, ROOT } from '../support/common.js';
import { layoutsOf } from '../support/outputs.js';
import { assertFloats, assertLabels, assertNear, halvesOf } from '../support/processor-answers.js';
import { runRecipe } from '../support/recipes.js';

const CASES = cases('processor_answers');

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

const COMPARISONS = {
  ObjectDetection(objects, rows) {
    assert.ok(objects.every(({ score }, i) => i === 0 || score <= objects[i - 1].score));
    assert.equal(objects.length, rows.length);
    // Python's order is that of the queries in some classes, and equal scores have none.
    const byPlace = (a, b) => a[5] - b[5] || a[0] - b[0] || a[1] - b[1];
    const ours = objects.map(({ box, score, label }) => [...box, score, label]).sort(byPlace);
    for (const [i, row] of rows.toSorted(byPlace).entries()) {
      assertNear(ours[i].slice(0, 4), row.slice(0, 4), 1e-6 * Math.max(...row));
      assertNear(ours[i].slice(4), row.slice(4), 1e-6);
    }
  },
  SemanticSegmentation: assertLabels,
  PanopticSegmentation({ segmentation, segments }, expected) {
    assertLabels(segmentation, expected.segmentation);
    const numbers = (list) => list.flatMap(({ id, label, score }) => [id, label, score]);
    assertNear(numbers(segments), numbers(expected.segments), 1.1e-6);
  },
  Masks: (masks, expected) =>
    expected.packed ? assertLabels(masks, expected, 'bool') : assertFloats(masks, expected),
  DepthEstimation: assertFloats,
  PoseEstimation(poses, expected) {
    const numbers = (list) => list.flatMap(({ keypoints }) => keypoints.flat());
    assert.equal(poses.length, expected.length);
    assertNear(numbers(poses), numbers(expected), 1e-3);
    const scores = (list) => numbers(list).filter((_, i) => i % 3 === 2);
    assertNear(scores(poses), scores(expected), 1e-5);
  },
};

/** `arrange` gives each output its dtype and its layout. */
function replay(recorded, [name, backend], arrange) {
  const { function: kind, config, expected } = recorded;
  const processor = processors.createProcessor(config, { type: `${name}ImageProcessor`, backend });
  const tensorsOf = (outputs) => mapValues(outputs, (output) => arrange(halvesOf(output)));
  const before = memoryStats().liveBytes;
  scope(() => {
    const outputs = tensorsOf(recorded.outputs);
    const options = { ...recorded.options };
    options.outputsFlipped &&= tensorsOf(options.outputsFlipped);
    const contents = () =>
      mapValues(outputs, (output) => output.toTypedArray({ dtype: 'float32' }));
    const given = contents();
    const items = processors[`postProcess${kind}`](processor, outputs, options);
    assert.equal(items.length, expected.length);
    items.forEach((item, i) => COMPARISONS[kind](item, expected[i]));
    assert.deepEqual(contents(), given);
  });
  assert.equal(memoryStats().liveBytes, before);
}

for (const recorded of CASES) {
  const { function: kind, classes, config, options } = recorded;
  const names = [...new Set(classes.map(([name]) => name))].join(', ');
  const call = JSON.stringify({ ...config, ...options }).replaceAll('"', '');
  test(`postProcess${kind} equals Python for ${names} with ${call}`, () => {
    // A photo's worth of floats takes long to sum, and small results show the rest.
    if (recorded.expected[0].shape?.at(-1) > 1000) return replay(recorded, classes[0], (x) => x);
    for (const type of classes) replay(recorded, type, (halves) => halves.to('float32'));
    replay(recorded, classes[0], (halves) => halves);
    replay(recorded, classes[0], (halves) => halves.to('float64'));
    for (const [layout, dtype] of [
      ['transposed', 'float32'],
      ['flipped', 'float16'],
      ['stepped', 'float32'],
    ]) {
      replay(recorded, classes[0], (halves) => new Map(layoutsOf(halves.to(dtype))).get(layout));
    }
  });
}

test('the recorded cases have every class, and segments to which Python gives one id', () => {
  const pairs = CASES.flatMap((item) => item.classes.map(([name]) => item.function + name));
  assert.equal(new Set(pairs).size, 9 + 8 + 3 + 3 + 4 + 1);
  const panoptic = CASES.flatMap(({ expected }) => expected).filter((item) => item.segments);
  assert.ok(panoptic.some(({ segments, pythonIds }) => new Set(pythonIds).size < segments.length));
  assert.ok(panoptic.some(({ segments, pythonIds }) => pythonIds.length > segments.length));
});

for (const { photo, objects, mask } of cases('processor_recipes')) {
  const files = { 'photo.jpg': join(ROOT, 'examples/photos', photo) };
  const recipe = (heading) => ({ page: 'processor-answers.md', heading, files });

  test(`the docs' DETR finds Python's boxes in ${photo}`, async (t) => {
    const ours = await runRecipe(t, recipe('Boxes from DETR'), 'objects');
    const column = (list, key) => list.flatMap((object) => object[key]);
    assert.ok(objects.length > 1);
    assertNear(column(ours, 'box'), column(objects, 'box'), 0.05);
    assertNear(column(ours, 'score'), column(objects, 'score'), 1e-4);
    assert.deepEqual(column(ours, 'label'), column(objects, 'label'));
  });

  test(`the docs' SAM gives Python's mask of ${photo}`, async (t) => {
    assertLabels(await runRecipe(t, recipe('A mask from SAM'), 'mask'), mask, 'bool');
  });
}
