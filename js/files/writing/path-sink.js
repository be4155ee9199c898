/** A file on disk that appears only when it is whole. Until then it has a hidden name beside it. */
import { randomUUID } from 'node:crypto';
import { close, fdatasync, openSync, rename, rmSync, statSync, writeFile } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import process from 'node:process';
import { promisify } from 'node:util';
import { quoteLocation } from '../sources/location.js';
import { attempt, resolvePath, systemFailure } from '../sources/system.js';

/** @type {Set<string>} */
const drafts = new Set();

/** Removes the files that are not finished. It runs when the process exits. */
export function removeDrafts() {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/**
 * A hidden name in the same folder, which no file has.
 * @param {string} path
 */
export function draftBeside(path) {
  return join(dirname(path), `.dlpack-wasm-${randomUUID()}.tmp`);
}

/** @param {string} path */
function startDraft(path) {
  const old = statSync(path, { throwIfNoEntry: false });
  const isFile = old ? old.isFile() : !path.endsWith(sep);
  if (!isFile) throw new Error('it is a folder, a pipe or a device');
  const draft = draftBeside(path);
  const descriptor = openSync(draft, 'wx', old?.mode);
  if (drafts.add(draft).size === 1) process.on('exit', removeDrafts);
  return { path, draft, descriptor };
}

/**
 * @param {string} location A path, or a `file:` URL.
 * @param {() => void} [beforeAppearing] It may throw, to leave the path as it is.
 * @returns {Promise<WritableStream<Uint8Array>>}
 */
export async function pathSink(location, beforeAppearing) {
  const action = `write ${quoteLocation(location)}`;
  const { path, draft, descriptor } = attempt(action, () => startDraft(resolvePath(location)));
  /** @type {Promise<void> | undefined} */
  let closing;
  const release = () => (closing ??= promisify(close)(descriptor));
  const cleanUp = async () => {
    await release().catch(() => {}); // a draft that is given up need not have been written
    rmSync(draft, { force: true });
    if (drafts.delete(draft) && drafts.size === 0) process.off('exit', removeDrafts);
  };
  /** @param {unknown} cause */
  const giveUp = async (cause) => {
    await cleanUp();
    throw systemFailure(action, cause);
  };
  const finish = async () => {
    await promisify(fdatasync)(descriptor); // or a crash could leave the name on missing data
    await release();
    beforeAppearing?.();
    await promisify(rename)(draft, path);
  };
  return new WritableStream({
    write: (chunk) => promisify(writeFile)(descriptor, chunk).catch(giveUp),
    close: () => finish().then(cleanUp, giveUp),
    abort: cleanUp,
  });
}
