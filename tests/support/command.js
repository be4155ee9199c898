/** The `dlpack-wasm` command. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { convert } from '../../js/cli/convert.js';
import { ROOT } from './common.js';

const MAIN = join(ROOT, 'js/cli/main.js');

/** Resolves to its status and output. The promise's `child` is its process. */
function start(program, args) {
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(program, args, (error, stdout, stderr) =>
      resolve({ status: error?.signal ?? error?.code ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

export const command = (...args) => start(process.execPath, [MAIN, ...args]);

/** In `script`, "$@" is the command. */
export const commandInShell = (script, ...args) =>
  start('sh', ['-c', script, 'sh', process.execPath, MAIN, ...args]);

/** `convert` in this process, which is quicker, and rejects with the error itself. */
export const convertHere = (source, output, options) =>
  convert({ source, output, headers: new Headers(), warn() {}, ...options });
