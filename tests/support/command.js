/** The `dlpack-wasm` command. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './common.js';

/** Resolves to its status and output. The promise's `child` is its process. */
export function command(...args) {
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(
      process.execPath,
      [join(ROOT, 'js/cli/main.js'), ...args],
      (error, stdout, stderr) =>
        resolve({ status: error?.signal ?? error?.code ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}
