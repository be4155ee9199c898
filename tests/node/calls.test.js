// What the one way to call C promises, whichever export it reaches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, memoryStats, scope, Tensor } from '../../js/index.js';
import { topk } from '../../js/postprocess/index.js';
import { range, refuses, runAlone } from '../support/common.js';

test('arguments that outgrow the frame are passed whole, and freed also on a failure', () => {
  const parts = range(5000).map((i) => Tensor.from([i], 'int16'));
  const round = () => {
    scope(() => assert.deepEqual(concat(parts).toArray(), range(5000)));
    scope(() => refuses('DLW_INVALID', () => concat([...parts, Tensor.zeros([1, 1])])));
    return memoryStats();
  };
  const first = round();
  for (let i = 0; i < 5; i++) assert.deepEqual(round(), first);
});

test('arguments that fit no memory are refused', () => {
  runAlone(({ concat, configure, Tensor }, assert) => {
    configure({ maxMemory: 2 ** 20 });
    const t = Tensor.from([1]);
    assert.throws(() => concat(new Array(10000).fill(t)), { code: 'DLW_NO_MEMORY' });
    assert.deepEqual(concat([t, t]).toArray(), [1, 1]);
  });
});

test('a result of a dtype that JS has not met leaves the other results intact', () => {
  runAlone(async ({ Tensor }, assert) => {
    const { topk } = await import('dlpack-wasm/postprocess');
    const { values, indices } = topk(Tensor.from([1, 3, 2]), 2);
    assert.deepEqual(
      [indices.dtype, indices.toArray(), values.toArray()],
      ['int32', [1, 2], [3, 2]],
    );
  });
});

test('a list that is far too long is refused at once', () => {
  const vast = new Uint8Array(2 ** 26).fill(1);
  refuses('DLW_OVERFLOW', () => Tensor.meta(vast), /67108864 items/);
  refuses('DLW_INVALID', () => Tensor.meta([1]).permute(vast), /67108864 items/);
});

test('a surplus argument and an unknown option are named in plain words', () => {
  const t = Tensor.from([1, 2, 3]);
  refuses('DLW_INVALID', () => t.clone('F'), /^too many arguments: 'F' is one more than/);
  refuses('DLW_INVALID', () => t.clone({ order: 'F' }), /no further options, such as \{order\}$/);
  refuses('DLW_INVALID', () => topk(t, 3, { x: 1 }), /unknown key 'x'/);
});

test('a Tensor cannot be cloned or posted, and the error says what to send', () => {
  const t = Tensor.from([1, 2]);
  const refusal = { name: 'DataCloneError', message: /toBytes\(\), shape and dtype/ };
  assert.throws(() => structuredClone({ inputs: [t] }), refusal);
  const { port1 } = new MessageChannel();
  assert.throws(() => port1.postMessage(t.flip(0)), refusal);
  port1.close();
});
