/** The files of suites that run in Node. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file, given from the repository's root. */
export function inRepository(relative) {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

/** Gives what `work(folder)` gives, and then removes the folder. */
export async function withScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'dlw-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
