// Each engine compiles SIMD in its own way, and ties and NaN depend on the order of operands.
import assert from 'node:assert/strict';
import { testInEngines } from '../support/engines.js';

/** The results of every function as text, which keeps NaN. */
async function results(base) {
  const { Tensor } = await import(`${base}/index.js`);
  const post = await import(`${base}/postprocess/index.js`);
  const values = Array.from({ length: 6 * 9 * 21 }, (_, i) => ((i * 7919) % 23) / 3 - 4);
  Object.assign(values, { 5: NaN, 13: NaN, 30: -0, 200: Infinity, 700: -Infinity, 900: NaN });
  const logits = Tensor.from(values).view([6, 9, 21]);
  const rows = logits.view([-1, 21]);
  const size = { width: 37, height: 5 };
  const tensors = [
    post.interpolate(logits, { ...size, mode: 'bicubic', antialias: true }),
    post.segment(logits, size),
    ...[0, -1].flatMap((axis) => [post.argmax(logits, axis), post.softmax(logits, axis)]),
    post.topk(logits, 3).indices,
    post.sigmoid(logits),
    post.threshold(logits, 0),
    post.decodeYolo(Tensor.from([[[0, 0, 64, 64, 1, 0, 1, -1, 0.5]]]), {
      head: 'end-to-end',
      input: { width: 21, height: 9 },
      source: { width: 70, height: 30 },
      prototypes: logits.slice([0, 3]).unsqueeze(0),
    })[0].mask.values,
  ];
  return [
    ...tensors.map((tensor) => tensor.data.join()),
    JSON.stringify(post.minmax(logits.slice(0))),
    JSON.stringify(post.nms(rows.slice(null, [0, 4]), rows, { format: 'cxcywh' })),
  ];
}

testInEngines('post-processing', {
  'gives the same values as in Node': async (evaluate) =>
    assert.deepEqual(await evaluate(results, '/js'), await results('../../js')),
});
