/** Opens the source of `convert`, which is read once, from start to end. */
import { existsSync, statSync } from 'node:fs';
import { quote } from '../errors.js';
import { readFileOrIndex } from '../files/checkpoint.js';
import { openWith } from '../files/open.js';
import { FORMATS } from '../files/open-tensors.js';
import { Reader } from '../files/reader.js';
import { Cursor } from '../files/sources/cursor.js';
import { toSource } from '../files/sources/source.js';

/** @import { Contents } from '../files/formats/format.js' */
/** @import { Source } from '../files/sources/source.js' */
/** @import { Transfer } from '../files/sources/transfer.js' */

/**
 * Refuses a source that is the output under any name, and its shards and external data likewise.
 * @param {Source} source
 * @param {string} output
 * @returns {Source}
 */
function apartFrom(source, output) {
  const { path, sibling } = source;
  if (!path || !sibling) return source;
  const [read, written] = [path, output].map((name) =>
    statSync(name, { bigint: true, throwIfNoEntry: false }),
  );
  if (written && read?.ino === written.ino && read.dev === written.dev) {
    throw new Error(`${quote(output)} is a file of the source: choose another output`);
  }
  return { ...source, sibling: async (parts) => apartFrom(await sibling(parts), output) };
}

/**
 * ONNX's data files are opened at their first read, which a skipped tensor never gets. This opens
 * them all, for `apartFrom` to see.
 * @param {Contents} contents
 * @param {Transfer} transfer
 */
async function visitDataFiles({ entries }, transfer) {
  for (const { source, locate } of entries.values()) await locate?.(new Reader(source, transfer));
}

/**
 * Skips what cannot be decoded, and sends all reads through `cursor`.
 * @param {Contents} contents
 * @param {Cursor} cursor
 */
function prepare(contents, cursor) {
  for (const [name, entry] of contents.entries) {
    const { blocks, locate } = entry;
    if (blocks && !blocks.decode) {
      contents.entries.delete(name);
      (contents.skipped ??= new Map()).set(
        name,
        `its encoding, ${blocks.encoding}, cannot be decoded`,
      );
    }
    entry.locate = async (reader) => {
      const place = (await locate?.(reader)) ?? entry;
      return { source: cursor.over(place.source), start: place.start };
    };
  }
}

/**
 * @param {string} location
 * @param {string} output
 * @param {Headers} headers
 */
export async function openForConverting(location, output, headers) {
  const cursor = new Cursor();
  const file = await openWith({ headers }, async (transfer) => {
    const source = apartFrom(await toSource(location), output);
    const checkpoint = await readFileOrIndex(FORMATS, await Reader.open(source, transfer));
    if (source.path && existsSync(output)) await visitDataFiles(checkpoint, transfer);
    prepare(checkpoint, cursor);
    return checkpoint;
  });
  const close = () => {
    cursor.close();
    file.close();
  };
  return { ...file, close };
}
