// Components, contours, rectangles and text boxes, against OpenCV and transformers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import {
  connectedComponents,
  findContours,
  minAreaRect,
  textBoxes,
} from '../../js/postprocess/index.js';
import { cases, range, refuses } from '../support/common.js';
import { makeMask, makePage, makePoints } from '../support/masks.js';
import { layoutsOf } from '../support/outputs.js';
import { digest } from '../support/random.js';

const DTYPES = ['uint8', 'bool', 'uint1', 'float16', 'float32', 'int8', 'int64'];

/** Runs `check` on each case that has `key`. */
function eachCase(key, check) {
  const chosen = cases('regions').filter((item) => key in item);
  assert.ok(chosen.length >= 150);
  chosen.forEach((item, i) => scope(() => void check(item, i, JSON.stringify(item[key]))));
}

const inSomeLayout = (tensor, dtype, i) => layoutsOf(tensor.to(dtype))[i % 5][1];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test("components are OpenCV's, in any dtype and layout", () => {
  eachCase('mask', (item, i, name) => {
    const mask = inSomeLayout(makeMask(item.mask), DTYPES[i % DTYPES.length], i);
    for (const connectivity of [4, 8]) {
      const { labels, components } = connectedComponents(mask, { connectivity });
      const fields = Float64Array.from(components.flatMap((one) => Object.values(one).flat()));
      assert.deepEqual([String(labels.dtype), labels.shape], ['int32', mask.shape]);
      assert.deepEqual(
        [components.length, digest(labels.data), digest(fields)],
        item.components[connectivity],
        name,
      );
    }
  });
});

test("contours are OpenCV's, in its order", () => {
  eachCase('mask', (item, i, name) => {
    const mask = inSomeLayout(makeMask(item.mask), DTYPES[i % DTYPES.length], i);
    for (const mode of ['external', 'list']) {
      const contours = findContours(mask, { mode });
      const all = Int32Array.from(contours.flatMap((contour) => [contour.length, ...contour]));
      assert.deepEqual([contours.length, digest(all)], item.contours[mode], `${mode} ${name}`);
    }
  });
});

test('any value but 0 is in a mask, which may have leading axes of length 1', () => {
  const mask = Tensor.from([[[[NaN, 0, 1e-60, -0, -2, 0, 256]]]], 'float64');
  const { labels } = connectedComponents(mask);
  assert.deepEqual(labels.toArray(), [[1, 0, 2, 0, 3, 0, 4]]);
  assert.equal(findContours(Tensor.from([[256, 0, -1]], 'int16')).length, 2);
});

test('a mask with no pixels has no regions, however long its other side', () => {
  for (const shape of [
    [0, 0],
    [0, 2 ** 31 - 1],
    [2 ** 31 - 1, 0],
  ]) {
    const mask = Tensor.zeros(shape, 'uint8');
    const { labels, components } = connectedComponents(mask);
    assert.deepEqual([labels.shape, components], [shape, []]);
    assert.deepEqual(findContours(mask), []);
    assert.deepEqual(textBoxes(mask, { source: { width: 1, height: 1 } }), []);
  }
});

test('a spiral of half a million pixels is one region with one outline', () => {
  const side = 1001;
  const pixels = new Uint8Array(side * side);
  const steps = [1, side, -1, -side];
  const lengths = [side - 1, ...range(side - 1).map((i) => side - 1 - 2 * (i >> 1))];
  let at = 0;
  pixels[0] = 1;
  lengths.forEach((length, turn) =>
    range(length).forEach(() => (pixels[(at += steps[turn % 4])] = 1)),
  );
  const mask = Tensor.from(pixels).view([side, side]);
  const areas = connectedComponents(mask, { connectivity: 4 }).components.map(({ area }) => area);
  assert.deepEqual(areas, [lengths.reduce((sum, length) => sum + length, 1)]);
  assert.equal(findContours(mask, { mode: 'list' }).length, 1);
});

test("the least rectangle is OpenCV's, or another of the same area", () => {
  let others = 0;
  eachCase('points', (item, i, name) => {
    const points = makePoints(item.points);
    const { center, width, height, angle, corners } = minAreaRect(points.flat());
    assert.ok(Math.abs(width * height - item.area) <= 1e-4 * (1 + item.area), name);
    assert.ok(angle >= -Math.PI / 4 && angle < Math.PI / 4, name);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const local = ([x, y]) => [
      (x - center[0]) * cos + (y - center[1]) * sin,
      (y - center[1]) * cos - (x - center[0]) * sin,
    ];
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].forEach(([x, y], j) => {
      assert.ok(distance(local(corners[j]), [(x * width) / 2, (y * height) / 2]) < 1e-9, name);
    });
    for (const [x, y] of points.map(local)) {
      assert.ok(Math.abs(x) <= width / 2 + 1e-9 && Math.abs(y) <= height / 2 + 1e-9, name);
    }
    const isTheirs = item.corners.every((a) => corners.some((b) => distance(a, b) < 0.01));
    // Around a triangle with no obtuse corner, all three rectangles tie.
    if (!isTheirs && points.length > 9) others++;
  });
  assert.ok(others <= 3, `${others} rectangles differ`);
});

test('a rectangle at half a right angle has the negative one, and a point has none', () => {
  const { width, height, angle } = minAreaRect(Int32Array.of(0, 0, 3, 3));
  assert.deepEqual([width, height, angle], [0, Math.hypot(3, 3), -Math.PI / 4]);
  assert.deepEqual(minAreaRect([2, 5]), {
    center: [2, 5],
    width: 0,
    height: 0,
    angle: 0,
    corners: range(4).map(() => [2, 5]),
  });
});

test("text boxes are transformers'", () => {
  eachCase('page', ({ page, options, boxes }, i) => {
    const map = inSomeLayout(makePage(page), i % 2 ? 'float16' : 'float32', i);
    const found = textBoxes(map.unsqueeze(0).unsqueeze(0), options);
    const name = `page ${page.seed}: ${JSON.stringify([found, boxes])}`;
    assert.equal(found.length, boxes.length, name);
    found.forEach(({ corners, score }, j) => {
      const expected = boxes[j].corners.flat();
      assert.ok(
        corners.flat().every((value, k) => Math.abs(value - expected[k]) <= 1),
        name,
      );
      assert.ok(
        boxes[j].scores.some((other) => Math.abs(score - other) <= 0.001),
        name,
      );
    });
  });
});

test('text boxes lie in the upright image of a frame that is stored turned', () => {
  const map = Tensor.full([1, 1, 16, 8], 1);
  const farCorner = (source) => textBoxes(map, { source })[0].corners[2];
  const frame = { width: 160, height: 80, format: 'I420' };
  for (const rotation of [90, 270, -90]) {
    assert.deepEqual(farCorner({ ...frame, rotation }), [80, 160]);
  }
  assert.deepEqual(farCorner({ ...frame, rotation: 180 }), [160, 80]);
  assert.deepEqual(farCorner({ width: 160, height: 80, rotation: 90 }), [160, 80]);
  map.dispose();
});

test('a value that is not finite spoils no box beside it', () => {
  const map = Tensor.zeros([9, 20]);
  map.slice([2, 7], [8, 18]).fill(0.75);
  const source = { width: 20, height: 9 };
  const expected = textBoxes(map, { source });
  map.slice(3, [0, 3]).copyFrom(Tensor.from([NaN, Infinity, -Infinity]));
  assert.deepEqual(textBoxes(map, { source }), expected);
  assert.equal(expected[0].score, 0.75);
});

test('bad arguments are refused by name, and nothing leaks', () => {
  const mask = Tensor.from([[1, 0]]);
  const batch = Tensor.zeros([2, 3, 4]);
  const complex = Tensor.zeros([2, 2], 'complex64');
  const vast = mask.slice(0, 0).broadcastTo([2 ** 16, 2 ** 15]);
  const source = { width: 4, height: 4 };
  const before = memoryStats().liveStorages;
  for (const call of [connectedComponents, findContours, (map) => textBoxes(map, { source })]) {
    refuses('DLW_INVALID', () => call(batch), /\[H, W\].*\[2, 3, 4\]/);
    refuses('DLW_INVALID', () => call([[1]]), /Tensor/);
    refuses('DLW_UNSUPPORTED', () => call(complex));
    refuses('DLW_OVERFLOW', () => call(vast), /2\^31/);
    scope(() => void call(mask));
  }
  refuses('DLW_INVALID', () => connectedComponents(mask, { connectivity: 0 }), /4 or 8, not 0/);
  refuses('DLW_INVALID', () => findContours(mask, { mode: 'tree' }), /external, list/);
  refuses('DLW_INVALID', () => findContours(mask, { method: 'none' }), /unknown key/);
  refuses('DLW_INVALID', () => textBoxes(mask), /source/);
  refuses(
    'DLW_INVALID',
    () => textBoxes(mask, { source: { width: 0, height: 1 } }),
    /source.width/,
  );
  for (const name of ['unclipRatio', 'minSize', 'limit']) {
    refuses('DLW_INVALID', () => textBoxes(mask, { source, [name]: -1 }), RegExp(`${name}.*-1`));
  }
  for (const points of [
    [],
    [1],
    [1, NaN],
    [1, Infinity],
    [
      [1, 2],
      [3, 4],
    ],
    mask,
    Array(2 ** 31),
  ]) {
    refuses('DLW_INVALID', () => minAreaRect(points));
  }
  assert.ok(memoryStats().liveStorages <= before);
});
