/** The arguments, limits and costs of the postProcess functions. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import {
  createProcessor,
  postProcessDepthEstimation as depth,
  postProcessMasks as masks,
  postProcessObjectDetection as detect,
  postProcessPanopticSegmentation as panoptic,
  postProcessPoseEstimation as pose,
  postProcessSemanticSegmentation as semantic,
} from '../../js/processors/index.js';
import { refuses, ROOT } from '../support/common.js';

const MB = 2 ** 20;
const SIZE = { width: 6, height: 5 };
const SIZES = { sizes: [SIZE] };
const BOXES = { boxes: [[0, 0, 6, 5]] };
const QUERIES = { logits: [1, 2, 3], pred_masks: [1, 2, 4, 4] };
const BOXED = { logits: [1, 2, 3], pred_boxes: [1, 2, 4] };
const PROMPTED = { pred_masks: [1, 2, 3, 4, 4] };

/** A function, one of its classes, the shapes of its outputs, and options. */
const CALLS = [
  [detect, 'Detr', BOXED, SIZES],
  [detect, 'RfDetr', BOXED, SIZES],
  [detect, 'Owlv2', BOXED, SIZES],
  [semantic, 'Segformer', { logits: [1, 3, 4, 4] }, SIZES],
  [semantic, 'Detr', QUERIES, SIZES],
  [panoptic, 'Detr', QUERIES, { ...SIZES, threshold: 0, maskThreshold: 0 }],
  [masks, 'Sam', PROMPTED, SIZES],
  [masks, 'Sam2', PROMPTED, { ...SIZES, applyNonOverlappingConstraints: true }],
  [depth, 'DPT', { predicted_depth: [1, 4, 4] }, SIZES],
  [depth, 'ZoeDepth', { predicted_depth: [1, 4, 4] }, SIZES],
  [pose, 'VitPose', { heatmaps: [1, 2, 4, 4] }, BOXES],
];

const processorOf = (name, config = {}) =>
  createProcessor(config, { type: `${name}ImageProcessor` });

function outputsOf(shapes, make = (shape) => Tensor.zeros(shape)) {
  return Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, make(shape)]));
}

/** Also checks that the refusal leaves no memory behind. */
function refusesCleanly(code, call, message) {
  const before = memoryStats().liveBytes;
  refuses(code, call, message);
  assert.ok(memoryStats().liveBytes <= before);
}

// First, as the heap never shrinks.
test('masks and segments need little memory beyond their result, however many there are', () => {
  const sizes = [{ width: 1920, height: 1080 }];
  scope(() => {
    const outputs = outputsOf({ logits: [1, 30, 3], pred_masks: [1, 30, 64, 64] });
    panoptic(processorOf('Detr'), outputs, { sizes, threshold: 0 });
    assert.ok(memoryStats().heapBytes < 40 * MB);
  });
  scope(() => {
    const outputs = outputsOf({ pred_masks: [1, 8, 3, 256, 256] });
    const [result] = masks(processorOf('Sam'), outputs, { sizes });
    assert.ok(memoryStats().heapBytes < result.nbytes * 1.25 + 20 * MB);
  });
});

for (const [run, name, shapes, options] of CALLS) {
  const processor = processorOf(name);
  const title = `${run.name} for ${name}`;

  test(`${title} names an output that is missing or misshapen`, () => {
    const outputs = outputsOf(shapes);
    refuses('DLW_INVALID', () => run(processor, undefined, options), /outputs must be an object/);
    for (const [key, shape] of Object.entries(shapes)) {
      const foreign = { dims: shape, data: new Float32Array(1) };
      const [flat, deep] = [Tensor.zeros(shape.slice(1)), Tensor.zeros([...shape, 1])];
      for (const wrong of [undefined, null, foreign, flat, deep, Tensor.zeros(shape.with(-1, 0))]) {
        const call = () => run(processor, { ...outputs, [key]: wrong }, options);
        refusesCleanly('DLW_INVALID', call, new RegExp(key));
      }
    }
  });

  test(`${title} refuses outputs that hold no real numbers`, () => {
    for (const [key, shape] of Object.entries(shapes)) {
      const disposed = Tensor.zeros(shape);
      disposed.dispose();
      for (const wrong of [Tensor.zeros(shape, 'complex64'), Tensor.meta(shape), disposed]) {
        const call = () => run(processor, { ...outputsOf(shapes), [key]: wrong }, options);
        assert.throws(call, { code: /^DLW_/ });
      }
    }
  });

  test(`${title} refuses other processors and options`, () => {
    const outputs = outputsOf(shapes);
    const listed = new RegExp(`ViTImageProcessor.*${run.name}.*${name}`);
    refuses('DLW_UNSUPPORTED', () => run(processorOf('ViT'), outputs, options), listed);
    refuses('DLW_INVALID', () => run({ type: processor.type }, outputs, options), /processor/);
    const call = (changes) => () => run(processor, outputs, { ...options, ...changes });
    refuses('DLW_INVALID', call({ target_sizes: [[5, 6]] }), /target_sizes/);
    for (const sizes of [SIZE, [], [SIZE, SIZE], [[5, 6]], [{ width: 1.5, height: 5 }], [null]]) {
      refusesCleanly('DLW_INVALID', call({ sizes }), /sizes/);
    }
    refusesCleanly('DLW_INVALID', call({ sizes: [{ width: 0, height: 5 }] }));
  });

  test(`${title} leaves only its result in memory, and takes NaN and infinities`, () => {
    for (const value of [0, NaN, Infinity, -Infinity]) {
      const outputs = outputsOf(shapes, (shape) => Tensor.empty(shape).fill(value));
      const before = memoryStats().liveBytes;
      const [item] = run(processor, outputs, options);
      if (!Array.isArray(item)) (item.segmentation ?? item).dispose();
      assert.ok(memoryStats().liveBytes <= before);
    }
  });

  test(`${title} takes an empty batch`, () => {
    const outputs = outputsOf(shapes, (shape) => Tensor.zeros(shape.with(0, 0)));
    if (run === pose) assert.deepEqual(run(processor, outputs, { boxes: [[], []] }), [[], []]);
    else assert.deepEqual(run(processor, outputs, { sizes: [] }), []);
  });

  if (run === detect || run === pose) continue;
  test(`${title} frees the first image's result if the second's is too large`, () => {
    const outputs = outputsOf(shapes, (shape) => Tensor.zeros(shape.with(0, 2)));
    const sizes = [SIZE, { width: 70_000, height: 70_000 }];
    refusesCleanly('DLW_NO_MEMORY', () => run(processor, outputs, { ...options, sizes }));
  });
}

test('a lone Tensor or a Promise in the place of outputs is named', () => {
  const dpt = processorOf('DPT');
  refuses('DLW_INVALID', () => depth(dpt, Tensor.zeros([1, 2, 2])), /of Tensors, not a Tensor$/);
  refuses('DLW_INVALID', () => depth(dpt, Promise.resolve({})), /of Tensors, not a Promise$/);
});

test('outputs must agree on their images and queries', () => {
  const detr = processorOf('Detr');
  for (const [run, shapes, message] of [
    [detect, { ...BOXED, pred_boxes: [2, 2, 4] }, /pred_boxes must be \[1, 2, 4\]/],
    [detect, { ...BOXED, pred_boxes: [1, 2, 5] }, /pred_boxes must be \[1, 2, 4\]/],
    [detect, { ...BOXED, logits: [1, 2, 1] }, /classes \+ 1/],
    [panoptic, { ...QUERIES, pred_masks: [1, 3, 4, 4] }, /\[1, 2, height, width\]/],
  ]) {
    refuses('DLW_INVALID', () => run(detr, outputsOf(shapes)), message);
  }
});

test('no queries and no prompts give empty answers', () => {
  const [detr, none] = [processorOf('Detr'), (shape) => Tensor.zeros(shape.with(1, 0))];
  for (const name of ['Detr', 'RTDetr', 'OwlViT']) {
    assert.deepEqual(detect(processorOf(name), outputsOf(BOXED, none)), [[]]);
  }
  const [{ segmentation, segments }] = panoptic(detr, outputsOf(QUERIES, none), SIZES);
  assert.deepEqual([segmentation.get(4, 5), segments], [-1, []]);
  assert.equal(semantic(detr, outputsOf(QUERIES, none), SIZES)[0].get(4, 5), 0);
  assert.deepEqual(
    masks(processorOf('Sam'), outputsOf(PROMPTED, none), SIZES)[0].shape,
    [0, 3, 5, 6],
  );
});

test('a score must be above the threshold, and NaN is not', () => {
  const outputs = { ...outputsOf(BOXED), logits: Tensor.from([[[NaN], [0]]]) };
  const rfDetr = processorOf('RfDetr');
  assert.deepEqual(detect(rfDetr, outputs), [[]]);
  assert.deepEqual(detect(rfDetr, outputs, { threshold: 0.49, topK: Infinity }), [
    [{ box: [0, 0, 0, 0], score: 0.5, label: 0 }],
  ]);
});

test('a bad option is named, as is one that only other classes have', () => {
  const [depths, heatmaps] = [{ predicted_depth: [1, 4, 4] }, { heatmaps: [1, 2, 4, 4] }];
  for (const [run, name, shapes, options, message = new RegExp(Object.keys(options).at(-1))] of [
    [detect, 'Detr', BOXED, { threshold: '0.5' }],
    [detect, 'Detr', BOXED, { topK: 5 }],
    [detect, 'RTDetr', BOXED, { useFocalLoss: false }],
    [detect, 'RfDetr', BOXED, { topK: 1.5 }],
    [panoptic, 'Detr', QUERIES, { maskThreshold: NaN }],
    [panoptic, 'Detr', QUERIES, { overlapMaskAreaThreshold: null }],
    [panoptic, 'Detr', QUERIES, { labelIdsToFuse: 3 }],
    [panoptic, 'Detr', QUERIES, { labelIdsToFuse: new Set(['sky']) }, /label/],
    [masks, 'Sam', PROMPTED, { binarize: 0 }],
    [masks, 'Sam', PROMPTED, { applyNonOverlappingConstraints: true }],
    [masks, 'Sam2', PROMPTED, { maxHoleArea: '1' }],
    [depth, 'DPT', depths, { doRemovePadding: true }],
    [depth, 'ZoeDepth', depths, {}, /needs sizes/],
    [
      depth,
      'ZoeDepth',
      depths,
      { ...SIZES, outputsFlipped: outputsOf({ predicted_depth: [1, 4, 5] }) },
    ],
    [pose, 'VitPose', heatmaps, {}, /boxes/],
    [pose, 'VitPose', heatmaps, { boxes: [] }, /0 boxes, but heatmaps for 1/],
    [pose, 'VitPose', heatmaps, { ...BOXES, kernelSize: 0 }, /kernel/],
    [pose, 'VitPose', heatmaps, { ...BOXES, threshold: 0.3 }],
  ]) {
    const outputs = outputsOf(shapes);
    refusesCleanly('DLW_INVALID', () => run(processorOf(name), outputs, options), message);
  }
});

test("the size of a video's frame is the upright one, as in process", () => {
  const frame = { width: 6, height: 4, format: 'I420', rotation: 90 };
  const outputs = outputsOf({ predicted_depth: [1, 4, 4] });
  assert.deepEqual(depth(processorOf('DPT'), outputs, { sizes: [frame] })[0].shape, [6, 4]);
});

test('a bundle of createProcessor has none of the post-processing', async () => {
  const filesOf = async (name) => {
    const { metafile } = await build({
      stdin: { contents: `export { ${name} } from 'dlpack-wasm/processors';`, resolveDir: ROOT },
      bundle: true,
      format: 'esm',
      write: false,
      metafile: true,
    });
    const files = Object.keys(Object.values(metafile.outputs)[0].inputs);
    return files.filter((file) =>
      /processors\/answers|postprocess\/(answer_masks|peaks|scores)|matmul/.test(file),
    );
  };
  assert.deepEqual(await filesOf('createProcessor'), []);
  const ofMasks = (await filesOf('postProcessMasks')).join();
  assert.match(ofMasks, /answer_masks/);
  assert.doesNotMatch(ofMasks, /detection|peaks|matmul/);
});
