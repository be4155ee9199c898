// Every case that PyTorch, torchvision and NumPy recorded, on every layout of its input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scope } from '../../js/index.js';
import {
  argmax,
  argmin,
  interpolate,
  logSoftmax,
  minmax,
  nms,
  segment,
  sigmoid,
  softmax,
  threshold,
  topk,
} from '../../js/postprocess/index.js';
import { cases } from '../support/common.js';
import { layoutsOf, makeOutput } from '../support/outputs.js';
import { digest } from '../support/random.js';

const CASES = cases('postprocess');

/** Calls `check(view, item, label)` on each layout of the input of each case of a kind. */
function eachCase(call, check) {
  const items = CASES.filter((item) => item.call === call);
  assert.ok(items.length > 30);
  for (const item of items) {
    scope(() => {
      const { input = item.scores, options, axis } = item;
      for (const [layout, view] of layoutsOf(makeOutput(input))) {
        check(view, item, `${layout} ${JSON.stringify({ input, options, axis })}`);
      }
    });
  }
}

function assertExact(result, dtype, expected, label) {
  assert.deepEqual([result.dtype, result.shape], [dtype, expected.shape], label);
  assert.equal(digest(result.data), expected.digest, label);
}

function assertSamples(result, { shape, samples }, tolerance, label, relative = 0) {
  assert.deepEqual([result.dtype, result.shape], ['float32', shape], label);
  const { data } = result;
  samples.map(Number).forEach((expected, i) => {
    const actual = data[Math.floor((i * (data.length - 1)) / Math.max(samples.length - 1, 1))];
    const limit = Math.max(
      tolerance,
      Number.isFinite(expected) ? relative * Math.abs(expected) : 0,
    );
    const isClose = Object.is(actual, expected) || Math.abs(actual - expected) <= limit;
    assert.ok(isClose, `sample ${i} is ${actual}, not ${expected}: ${label}`);
  });
}

const valuesOf = (tensor) => tensor.flatten().toArray();

test('interpolate gives the values of PyTorch, and its NaN and infinities', () => {
  const kindOf = (value) => [NaN, Infinity, -Infinity].findIndex((odd) => Object.is(odd, value));
  eachCase('interpolate', (view, item, label) => {
    const result = interpolate(view, item.options);
    const { levels, step = 1 } = item.input;
    assertSamples(result, item, 1e-6 * levels * step, label);
    assert.equal(digest(Uint8Array.from(result.data, (x) => kindOf(x) + 1)), item.kinds, label);
  });
});

test('nearest picks the positions that PyTorch does, and keeps the dtype', () => {
  eachCase('nearest', (view, item, label) => {
    const numbered = view.to('int32');
    numbered.data.forEach((_, i, data) => (data[i] = i));
    const positions = interpolate(numbered, item.options);
    assertExact(positions, 'int32', item, label);
    const result = interpolate(view, item.options);
    const values = valuesOf(view);
    assert.deepEqual([result.dtype, result.shape], [view.dtype, item.shape], label);
    assert.deepEqual(
      valuesOf(result),
      Array.from(positions.data, (position) => values[position]),
      label,
    );
  });
});

test("segment gives NumPy's argmax of PyTorch's interpolation", () => {
  eachCase('segment', (view, item, label) =>
    assertExact(segment(view, item.options), 'int32', item, label),
  );
});

test("a placement samples as PyTorch's grid_sample does, also for segment", () => {
  eachCase('placement', (view, item, label) => {
    const result = interpolate(view, item.options);
    const { levels, step = 1 } = item.input;
    assertSamples(result, item, 1e-6 * levels * step, label);
    assert.ok(segment(view, item.options).data.join() === argmax(result, 0).data.join(), label);
  });
});

test("argmax and argmin give NumPy's indices", () => {
  eachCase('scores', (view, item, label) => {
    for (const call of [argmax, argmin]) {
      if (item.argmax) assertExact(call(view, item.axis), 'int32', item[call.name], label);
      else assert.throws(() => call(view, item.axis), { code: 'DLW_INVALID' });
    }
  });
});

test("topk follows NumPy's stable sort, and gives the values at its indices", () => {
  eachCase('scores', (view, { topk: expected, smallest }, label) => {
    assertExact(topk(view, expected.k, { largest: false }).indices, 'int32', smallest, label);
    const { values, indices } = topk(view, expected.k);
    assertExact(indices, 'int32', expected, label);
    assert.deepEqual([values.dtype, values.shape], [view.dtype, expected.shape], label);
    const all = valuesOf(view);
    const at = (index, i) => all[Math.floor(i / expected.k) * view.shape.at(-1) + index];
    assert.deepEqual(valuesOf(values), Array.from(indices.data, at), label);
  });
});

test("softmax, logSoftmax and sigmoid are within 1e-6 of PyTorch's in float64", () => {
  eachCase('scores', (view, item, label) => {
    assertSamples(softmax(view, item.axis), item.softmax, 1e-6, label);
    assertSamples(logSoftmax(view, item.axis), item.logSoftmax, 1e-6, label, 1e-6);
    assertSamples(sigmoid(view), item.sigmoid, 1e-6, label);
  });
});

test("minmax gives NumPy's nanmin and nanmax", () => {
  eachCase('scores', (view, item, label) => {
    const { min, max } = minmax(view);
    const unsigned = (value) => Number(value) + 0;
    assert.deepEqual([min, max].map(unsigned), item.minmax.map(unsigned), label);
  });
});

test("threshold gives NumPy's comparison, in each dtype", () => {
  eachCase('scores', (view, { threshold: expected }, label) => {
    const bar = view.dtype.includes('float') ? Number(expected.bar) : BigInt(expected.bar);
    assertExact(threshold(view, bar), 'bool', expected, label);
    assertExact(threshold(view, bar, 'uint8'), 'uint8', expected, label);
    const packed = threshold(view, bar, 'uint1');
    assert.equal(packed.dtype, 'uint1');
    assertExact(packed.to('uint8'), 'uint8', expected, label);
  });
});

test('nms keeps the boxes that torchvision does', () => {
  eachCase('nms', (scores, item, label) => {
    const boxes = makeOutput(item.boxes);
    for (const view of [boxes, boxes.transpose().clone().transpose()]) {
      const kept = nms(view, scores, item.options);
      const rows = kept.flatMap((found) => [...found.box, found.score, found.label, found.index]);
      assert.equal(kept.length, item.shape[0], label);
      assert.equal(digest(Float64Array.from(rows, (value) => value + 0)), item.digest, label);
    }
  });
});
