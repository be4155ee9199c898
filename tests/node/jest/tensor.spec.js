// Jest runs this in jsdom, for ../jest.test.js.
/* global expect, test */
import { preprocess } from 'dlpack-wasm/image';
import { Tensor } from 'dlpack-wasm';

test('a Tensor works with no shim', () => {
  expect(typeof TextEncoder).toBe('undefined');
  const t = Tensor.from(
    [
      [1, 2],
      [3, 4],
    ],
    'bf16',
  );
  expect(t.transpose().to('int8').toArray()).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect(() => t.select(2, 0)).toThrow('axis 2 is out of range for 2 axes');
  const pixels = { data: new Uint8ClampedArray([255, 0, 255, 255]), width: 1, height: 1 };
  expect([...preprocess(pixels).data]).toEqual([1, 0, 1]);
});
