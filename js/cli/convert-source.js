/** Opens the source of `convert`, so that it is read in few passes, and checked whole. */
import { existsSync, statSync } from 'node:fs';
import { quote } from '../errors.js';
import { readFileOrIndex } from '../files/checkpoint.js';
import { openWith } from '../files/open.js';
import { FORMATS } from '../files/open-tensors.js';
import { Reader } from '../files/reader.js';
import { Cursor } from '../files/sources/cursor.js';
import { HttpSource } from '../files/sources/http.js';
import { toSource } from '../files/sources/source.js';
import { Spool } from './spool.js';

/** @import { Contents } from '../files/formats/format.js' */
/** @import { Source, Steps } from '../files/sources/source.js' */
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
 * A file on a server, and the files beside it, which are read through `cursor` once the server
 * has ignored a range. Formats may then read them in any order.
 * @param {HttpSource} source
 * @param {Cursor} cursor
 * @returns {Source}
 */
function seekable(source, cursor) {
  const { label, name } = source;
  let ignoresRanges = false;
  return {
    label,
    name,
    get size() {
      return source.size;
    },
    findSize: (transfer) => source.findSize(transfer),
    sibling: (parts) => seekable(source.sibling(parts), cursor),
    read(...range) {
      ignoresRanges ||= source.ignoresRanges;
      return ignoresRanges ? cursor.read(source, ...range) : source.read(...range);
    },
  };
}

/** @param {Contents} contents */
function skipUndecodable(contents) {
  for (const [name, { blocks }] of contents.entries) {
    if (!blocks || blocks.decode) continue;
    contents.entries.delete(name);
    (contents.skipped ??= new Map()).set(
      name,
      `its encoding, ${blocks.encoding}, cannot be decoded`,
    );
  }
}

/**
 * Lets the reads of tensors from one source, such as a member of a zip, count together.
 * @param {Contents} contents
 * @param {Cursor} cursor For the sources that are decoded from their start.
 * @returns {(transfer: Transfer) => Promise<void>} Makes the checks that the reads have left open.
 */
function joinReads({ entries }, cursor) {
  /** @type {Map<Source, Steps>} */
  const checked = new Map();
  /** @type {(source: Source) => Source} */
  const join = (source) => {
    const { label, size, ignoresRanges } = source;
    if (ignoresRanges) {
      return { label, size, ignoresRanges, read: (...range) => cursor.read(source, ...range) };
    }
    const steps = checked.get(source) ?? source.inSteps?.();
    if (steps) checked.set(source, steps);
    return steps?.source ?? source;
  };
  for (const entry of entries.values()) {
    const { source, start, locate } = entry;
    entry.locate = async (reader) => {
      const place = (await locate?.(reader)) ?? { source, start };
      return { ...place, source: join(place.source) };
    };
  }
  return async (transfer) => {
    await cursor.finish();
    for (const { finish } of checked.values()) await finish(transfer);
  };
}

/**
 * The result's `finish` follows the last read. Until it resolves, what was read may be damaged.
 * @param {string} location
 * @param {string} output Resolved.
 * @param {Headers} headers
 */
export async function openForConverting(location, output, headers) {
  // Decoding reads from a download, so each has its own cursor and spool.
  const [downloaded, decoded] = [new Spool(output), new Spool(output)];
  const downloading = new Cursor(downloaded.copy, { finishes: false });
  const decoding = new Cursor(decoded.copy, { finishes: true });
  const release = () => [decoding, downloading, decoded, downloaded].forEach((one) => one.close());
  let finish = async () => {};
  try {
    const file = await openWith({ headers }, async (transfer) => {
      const given = await toSource(location);
      const source =
        given instanceof HttpSource ? seekable(given, downloading) : apartFrom(given, output);
      const checkpoint = await readFileOrIndex(FORMATS, await Reader.open(source, transfer));
      if (source.path && existsSync(output)) await visitDataFiles(checkpoint, transfer);
      skipUndecodable(checkpoint);
      finish = joinReads(checkpoint, decoding).bind(undefined, transfer);
      return checkpoint;
    });
    const close = () => {
      file.close();
      release();
    };
    return { ...file, finish, close };
  } catch (error) {
    release();
    throw error;
  }
}
