/** A program outside JS that does an image job, as one of a race's runners. Node only. */
import { scope } from '../js/index.js';
import { assertClose, median } from './measure.js';

/**
 * Starts `command` in bench/ and sends it the job's input. At each call of `run` it does the job,
 * and reports its own time and the sum of its result. `finish` gives the median time.
 */
export async function startTimedProcess(command, args, job) {
  const [{ spawn }, { createInterface }] = await Promise.all([
    import('node:child_process'),
    import('node:readline'),
  ]);
  const child = spawn(command, args, {
    cwd: new URL('.', import.meta.url),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const data = job.input();
  const sum = scope(() => job.endToEnd(data).data.reduce((a, b) => a + b));
  const times = [];
  child.stdin.write(data);
  return {
    async run() {
      child.stdin.write('\n');
      const [time, theirSum] = (await lines.next()).value.split(' ').map(Number);
      assertClose(`The sum from ${[command, ...args].join(' ')}`, [theirSum], [sum], 0.1);
      times.push(time);
    },
    finish: () => (child.stdin.end(), median(times)),
  };
}
