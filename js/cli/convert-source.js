/** Opens the source of `convert`, so that it is read in few passes, and checked whole. */
import { statSync } from 'node:fs';
import { quote } from '../errors.js';
import { readFileOrIndex, visitDataFiles } from '../files/checkpoint.js';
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
 * One for each layer, since each may read from the next: a field in an encoding of its own, a deflated
 * member of a zip, and a server that ignores ranges.
 * @typedef {Record<'decoding' | 'inflating' | 'downloading', Cursor>} Cursors
 */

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
 * @param {Cursors} cursors
 * @returns {(transfer: Transfer) => Promise<void>} Makes the checks that the reads have left open.
 */
function joinReads({ entries }, { inflating, decoding }) {
  /** @type {Map<Source, Source>} */
  const joined = new Map();
  /** @type {Steps[]} */
  const unchecked = [];
  /** @param {Source} source */
  const prepare = (source) => {
    const { label, size, ignoresRanges, inner } = source;
    if (ignoresRanges) {
      const cursor = inner ? decoding : inflating;
      const whole = inner?.replace(join(inner.source)) ?? source;
      /** @type {Source['read']} */
      const read = (...range) => cursor.read(whole, ...range);
      return { label, size, ignoresRanges, read };
    }
    const steps = source.inSteps?.();
    if (steps) unchecked.push(steps);
    return steps?.source ?? source;
  };
  /** @type {(source: Source) => Source} */
  const join = (source) => {
    const known = joined.get(source) ?? prepare(source);
    joined.set(source, known);
    return known;
  };
  for (const entry of entries.values()) {
    const { source, start, locate } = entry;
    entry.locate = async (reader) => {
      const place = (await locate?.(reader)) ?? { source, start };
      return { ...place, source: join(place.source) };
    };
  }
  return async (transfer) => {
    await decoding.finish();
    await inflating.finish();
    for (const { finish } of unchecked) await finish(transfer);
  };
}

/**
 * @param {string} output
 * @returns {{cursors: Cursors, release: () => void}}
 */
function createCursors(output) {
  /** @type {{close: () => void}[]} */
  const held = [];
  /** @param {boolean} finishes */
  const create = (finishes) => {
    const spool = new Spool(output);
    const cursor = new Cursor(spool.copy, { finishes });
    held.push(cursor, spool);
    return cursor;
  };
  return {
    cursors: { decoding: create(true), inflating: create(true), downloading: create(false) },
    release: () => held.forEach((one) => one.close()),
  };
}

/**
 * The result's `finish` follows the last read. Until it resolves, what was read may be damaged.
 * @param {string} location
 * @param {string} output Resolved.
 * @param {Headers} headers
 */
export async function openForConverting(location, output, headers) {
  const { cursors, release } = createCursors(output);
  let finish = async () => {};
  try {
    const file = await openWith({ headers }, async (transfer) => {
      const given = await toSource(location);
      const source =
        given instanceof HttpSource
          ? seekable(given, cursors.downloading)
          : apartFrom(given, output);
      const reader = await Reader.open(source, transfer);
      const checkpoint = await readFileOrIndex(FORMATS, reader);
      if (source.path) await visitDataFiles(reader, checkpoint); // for `apartFrom` to see
      skipUndecodable(checkpoint);
      finish = joinReads(checkpoint, cursors).bind(undefined, transfer);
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
