/** A file on disk that appears only when it is whole. Until then it has a hidden name beside it. */
import { randomUUID } from 'node:crypto';
import { close, fdatasync, openSync, rename, rmSync, statSync, writeFile } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { quoteLocation } from '../sources/location.js';
import { systemFailure } from '../sources/system.js';

/** @type {Set<string>} */
const drafts = new Set();

/** Removes the files that are not finished. It runs when the process exits. */
export function removeDrafts() {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** @param {string} location */
function startDraft(location) {
  const path = /^file:/i.test(location) ? fileURLToPath(location) : resolve(location);
  const old = statSync(path, { throwIfNoEntry: false });
  const isFile = old ? old.isFile() : !location.endsWith('/');
  if (!isFile) throw new Error('it is a folder, a pipe or a device');
  const draft = join(dirname(path), `.dlpack-wasm-${randomUUID()}.tmp`);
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
  /** @param {unknown} cause */
  const unwritable = (cause) => systemFailure(`write ${quoteLocation(location)}`, cause);
  let started;
  try {
    started = startDraft(location);
  } catch (cause) {
    throw unwritable(cause);
  }
  const { path, draft, descriptor } = started;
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
    throw unwritable(cause);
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
