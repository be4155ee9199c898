/** What most test files need. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function fixture(name) {
  return join(ROOT, 'tests/fixtures', name);
}

export function cases(name) {
  return JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));
}

export function range(length) {
  return Array.from({ length }, (_, i) => i);
}

const CLASSES = {
  DLW_INVALID: 'TypeError',
  DLW_RANGE: 'RangeError',
  DLW_OVERFLOW: 'RangeError',
  DLW_NO_MEMORY: 'RangeError',
};

/** What `assert.throws` and `assert.rejects` should expect for a code. */
export function coded(code, message = /./) {
  return { code, name: CLASSES[code] ?? 'Error', message };
}

export function refuses(code, call, message) {
  assert.throws(call, coded(code, message), `${call} should throw ${code}`);
}

/** A test's options. With DLW_NO_SKIPS, as in CI, the test runs and fails instead. */
export function needs(isThere, reason) {
  return { skip: !isThere && !process.env.DLW_NO_SKIPS && reason };
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'dlw test '));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command that must succeed, and gives what it printed. */
export function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    cwd: ROOT,
    ...options,
  });
  assert.equal(status, 0, `${command} failed: ${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** Runs `main(dlw, assert)` in a process of its own, where linear memory is new. */
export function runAlone(main, flags = []) {
  const code = `import * as dlw from 'dlpack-wasm'; import assert from 'node:assert/strict'; await (${main})(dlw, assert);`;
  return run(process.execPath, [...flags, '--input-type=module', '--eval', code]);
}
