/** The native C library, against Pillow and against the same C as WebAssembly. */
import { inRepository } from '../disk.js';
import { imageJob } from '../jobs.js';
import { race } from '../measure.js';
import { ratio, table } from '../report.js';
import { ourRunners } from '../runners.js';
import { startTimedProcess } from '../timed-process.js';

export const title = 'The native C library, in ms';
export const engines = ['node'];

const PROGRAM = inRepository('build/bench/native');

export async function measure(host) {
  const job = imageJob(1920, 1080, 224);
  const native = await startTimedProcess(PROGRAM, [], job);
  const pillow = host.python && (await startTimedProcess(host.python, ['pillow.py'], job));
  // All three read pixels that are already in their own memory.
  const { wasm } = await race({
    wasm: ourRunners(job).runners.kernel,
    native: native.run,
    ...(pillow && { pillow: pillow.run }),
  });
  return { name: job.name, wasm, native: native.finish(), pillow: pillow?.finish() };
}

export function describe({ name, native, wasm, pillow }) {
  return table(
    ['job', 'native', 'our WebAssembly', 'Pillow', 'native / WebAssembly', 'Pillow / native'],
    [[name, native, wasm, pillow, ratio(native, wasm), pillow && ratio(pillow, native)]],
  );
}
