/** Quantizing and dequantizing, against a copy of the float32 values. */
import { Tensor } from '../../js/index.js';
import { dequantize, dequantizeBlocks, quantize } from '../../js/quantize/index.js';
import { encodings } from '../../js/quantize/blocks.js';
import { assertClose, noise, race, weights } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Quantized weights: 4 million values, in ms';
export const engines = ['node', 'chromium'];

const SHAPE = [1024, 4096];
const COUNT = SHAPE[0] * SHAPE[1];

/** With bit 6 clear and bit 5 set, any two bytes are a float16 of a weight's usual size. */
function blockJobs() {
  const bytes = noise(2 * COUNT).map((byte) => (byte & 0xbf) | 0x20);
  return encodings()
    .filter((encoding) => encoding?.isDecoded)
    .map(({ name, size, nbytes }) => {
      const blocks = Tensor.from(bytes.subarray(0, (COUNT / size) * nbytes));
      return [`\`dequantizeBlocks\`, ${name}`, () => dequantizeBlocks(blocks, name)];
    });
}

function linearJobs(values) {
  return [
    ['int8, one scale', 'int8'],
    ['int4, blocks of 32', 'int4', [1, 32]],
    ['float8_e4m3fn, blocks of 128×128', 'float8_e4m3fn', [128, 128]],
  ].flatMap(([name, dtype, block]) => {
    const { values: codes, ...linear } = quantize(values, dtype, { block });
    const restored = dequantize(codes, linear);
    assertClose(name, restored.data, values.data, 2 / 14); // half a step of int4
    restored.dispose();
    return [
      [`\`quantize\`, ${name}`, () => quantize(values, dtype, linear).values],
      [`\`dequantize\`, ${name}`, () => dequantize(codes, linear)],
    ];
  });
}

export async function measure() {
  const values = Tensor.from(weights(COUNT), { shape: SHAPE });
  const results = [];
  for (const [name, run] of [...blockJobs(), ...linearJobs(values)]) {
    const runners = { ours: () => run().dispose(), copy: () => values.clone().dispose() };
    results.push({ name, times: await race(runners) });
  }
  return results;
}

export function describe(results) {
  return table(
    ['job', 'ours', 'a copy of the float32 values', 'ours / copy'],
    results.map(({ name, times }) => [name, times.ours, times.copy, ratio(times.ours, times.copy)]),
  );
}
