// Every argument is honoured or refused, and is read once, before any reaches C.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allClose,
  concat,
  device,
  dtypeInfo,
  equals,
  pad,
  stack,
  stridesFromShape,
  take,
  Tensor,
} from '../../js/index.js';
import { range, refuses } from '../support/common.js';

test('a shape may follow the dtype, and dimensions may be arguments', () => {
  const values = new Float32Array(4);
  for (const dtype of ['float32', dtypeInfo('f32'), { dtype: 'float32' }, undefined]) {
    assert.deepEqual(Tensor.from(values, dtype, [2, 2]).shape, [2, 2]);
  }
  assert.equal(Tensor.from([1], dtypeInfo('int4')).dtype, 'int4');
  refuses('DLW_INVALID', () => Tensor.from(values, { shape: [4] }, [4]), /twice/);
  const t = Tensor.zeros([2, 6]);
  assert.deepEqual(
    [t.view(3, -1).shape, t.reshape(12n).shape, t.view([4, 3], undefined).shape],
    [[3, 4], [12], [4, 3]],
  );
  refuses('DLW_INVALID', () => Tensor.zeros([1]).view());
});

test('a Tensor in the wrong place is called a Tensor', () => {
  const t = Tensor.zeros([2]);
  refuses('DLW_INVALID', () => Tensor.zeros(t), /^shape must be an array, not a Tensor$/);
  refuses('DLW_INVALID', () => t.to(t), /^dtype must be .*, not a Tensor$/);
  refuses('DLW_INVALID', () => t.to('int8', t), /^options must be .*, not a Tensor$/);
  refuses('DLW_INVALID', () => t.clone(t), /a Tensor is one more than this call takes$/);
});

test('what NumPy or PyTorch would take, and we would drop, is refused', () => {
  const t = Tensor.zeros([2, 2]);
  const widths = [
    [0, 1],
    [0, 1],
  ];
  const calls = [
    () => Tensor.zeros([2], 'float32', 'F'),
    () => Tensor.empty([2], 'float32', { device: 'cuda' }),
    () => Tensor.full([2], 1, 'float32', 'F'),
    () => Tensor.emptyStrided([2], [1], 'float32', 'cuda'),
    () => Tensor.from([1], 'float32', [1], 'F'),
    () => Tensor.fromBytes(new Uint8Array(4), [1], 'float32', 4),
    () => Tensor.meta([2], 'float32', undefined, 'cuda'),
    () => t.numel(0),
    () => t.size(0, 1),
    () => t.stride(0, 1),
    () => t.is_contiguous('channels_last'),
    () => t.isContiguous('channels_last'),
    () => t.contiguous('channels_last'),
    () => t.clone('F'),
    () => t.view([4], 'int32'),
    () => t.flatten('F'),
    () => t.flatten(0, 1, 'F'),
    () => t.permute([1, 0], 1),
    () => t.unsqueeze(0, 1),
    () => t.select(0, 0, 1),
    () => t.broadcastTo([2, 2], true),
    () => t.as_strided([1], [1], 0, true),
    () => t.bitcast('int32', [4]),
    () => t.toBytes('F'),
    () => t.toTypedArray('float16'),
    () => t.toArray('float16'),
    () => t.fill(1, 0, 2),
    () => t.copyFrom(t, 'unsafe'),
    () => t.to('float16', {}, true),
    () => concat([t], 0, t),
    () => stack([t], 0, t),
    () => pad(t, widths, 'reflect'),
    () => pad(t, widths, 0, 'reflect'),
    () => take(t, [0], 0, 'clip'),
    () => equals(t, t, false),
    () => allClose(t, t, {}, true),
    () => stridesFromShape([2, 3], 'F'),
  ];
  for (const call of calls) refuses('DLW_INVALID', call);
  refuses('DLW_INVALID', () => t.reshape([4], 'F'), /'F' is one more/);
  assert.deepEqual([[2, 3]].map(stridesFromShape), [[3, 1]]);
  assert.equal(t.numel(undefined), 4);
});

/** A list that uses every part of the exchange area whenever it is read. */
function busy(list) {
  return new Proxy(list, {
    get(target, key) {
      const other = Tensor.from(
        [
          [9, 9, 9],
          [9, 9, 9],
        ],
        'int8',
      );
      other.slice([1, 2], [0, 3, 2]).permute(1, 0).slice(0n).asStrided([1], [7]).fill(5);
      other.dispose();
      return Array.isArray(target[key]) ? busy(target[key]) : target[key];
    },
  });
}

test('a list whose getters call the library gives what a plain one does', () => {
  const t = Tensor.from(range(24), 'int32', [2, 3, 4]);
  const calls = [
    (list) =>
      Tensor.from(
        list([
          [1, 2],
          [3, 4n],
        ]),
        'int16',
      ),
    (list) => Tensor.from(list(range(6)), { shape: list([3, 2]) }),
    (list) => Tensor.full(list([2, 3]), list([1, 2]), 'complex64'),
    (list) => Tensor.emptyStrided(list([2, 3]), list([1, 2])).fill(1),
    (list) => t.slice(list([1, 2]), list([0, 3, 2]), list([3, null, -1])),
    (list) => t.slice(list([1n, 2]), 1, list([1, 3])),
    (list) => t.permute(list([2, 0, 1])),
    (list) => t.flip(list([0, 2])),
    (list) => t.view(list([4, 6])),
    (list) => t.broadcastTo(list([2, 2, 3, 4])),
    (list) => t.asStrided(list([2, 2]), list([5, 1])),
    (list) =>
      pad(
        t,
        list([
          [1, 0],
          [0, 2],
          [1, 1],
        ]),
        7,
      ),
    (list) => concat(list([t, t]), 1),
    (list) => take(t, list([2, 0]), 1),
  ];
  for (const call of calls) {
    assert.equal(String(call(busy)), String(call((list) => list)), String(call));
  }
  assert.deepEqual(stridesFromShape(busy([2, 3, 4])), [12, 4, 1]);
});

test('a shape or an option that changes when it is read is read once', () => {
  const changing = (object, key, first, later) => {
    let reads = 0;
    return Object.defineProperty(object, key, {
      enumerable: true,
      get: () => (reads++ ? later : first),
    });
  };
  const shape = () => changing([0], 0, 4096, 1);
  const bytes = new Uint8Array(4096);
  const made = [
    Tensor.fromBytes(bytes, shape(), 'uint8'),
    Tensor.from(bytes, { shape: shape() }),
    Tensor.from([...bytes], changing({}, 'shape', [4096], [1])),
    Tensor.from(bytes).slice(changing([0, 0], 1, 4096, 1)),
    Tensor.zeros([4096, 1, 1, 1, 1]).slice(changing([0, 0], 1, 4096, 1), 0, 0, 0, 0),
  ];
  for (const t of made) assert.deepEqual(t.shape, [4096]);
});

test("tvm-ffi's names are read", () => {
  const names = ['handle', 'fp8_e4m3fn', 'FP8_E5M2x2', 'fp4_e2m1fn', 'fp6_e3m2fn'];
  assert.deepEqual(
    names.map((name) => dtypeInfo(name).name),
    ['handle64', 'float8_e4m3fn', 'float8_e5m2x2', 'float4_e2m1fn', 'float6_e3m2fn'],
  );
  assert.deepEqual([device('mps'), device('wgpu:1')].map(String), ['metal:0', 'webgpu:1']);
  const t = Tensor.from(range(4));
  assert.deepEqual([t.data_ptr(), t.as_strided([2], [2], 1).toArray()], [t.dataPtr(), [1, 3]]);
});

test("PyTorch's complex32 has bits, and no values", () => {
  const t = Tensor.from([1, 2], 'float16').bitcast({ code: 5, bits: 32 });
  const back = Tensor.fromDLPack(t.toDLPack());
  assert.deepEqual([back.dtype, back.bitcast('float16').toArray()], ['complex32', [1, 2]]);
  refuses('DLW_UNSUPPORTED', () => t.get(0), /bitcast/);
});
