/** .npz: a zip archive of .npy files. */
import { openAs } from '../open.js';
import { Reader } from '../reader.js';
import { sortFound } from './found.js';
import { longNameCounter } from './names.js';
import { NPY_SIGNATURE, readNpyEntry } from './npy.js';
import { isZip, membersOf } from './zip/directory.js';
import { findBytes, memberSource, placeOfOnly, whyUnreadable } from './zip/member.js';

/** @import { TensorFile } from '../open.js' */
/** @import { FileSources, Source } from '../sources/source.js' */
/** @import { OpenOptions } from '../sources/transfer.js' */
/** @import { Entry, Format } from './format.js' */
/** @import { Member } from './zip/directory.js' */

/** @typedef {{start: number, end: number, members: Member[]}} Batch The heads of members that lie close. */

const ENDING = /\.npy$/;
/** What NumPy's headers take, for up to about ten axes. */
const NPY_HEADER_BYTES = 128;
/** A member's two headers lie within this, even if it is deflated. */
const HEAD_BYTES = 1024;
const GAP_BYTES = 2 ** 14;
const BATCH_BYTES = 2 ** 20;

/**
 * @param {Member[]} members
 * @param {Source} source
 */
function toBatches(members, { ignoresRanges }) {
  /** @type {Batch[]} */
  const batches = [];
  for (const member of members) {
    const { offset: start, limit } = member;
    const end = Math.min(start + HEAD_BYTES, limit);
    const last = batches.at(-1);
    const isClose = last && start - last.end <= GAP_BYTES && end - last.start <= BATCH_BYTES;
    if (last && (isClose || ignoresRanges)) {
      last.end = end;
      last.members.push(member);
    } else batches.push({ start, end, members: [member] });
  }
  return batches;
}

/**
 * A reader of the same file that has the batch's bytes at hand, wherever else it reads.
 * @param {Reader} reader
 * @param {Batch} batch
 */
async function fetchBatch(reader, { start, end }) {
  const { source, label, transfer } = reader;
  const bytes = await reader.take(start, end);
  /** @type {Source['read']} */
  const read = async (first, last, sink, call) => {
    if (first < start || last > end) await source.read(first, last, sink, call);
    else await sink(bytes.subarray(first - start, last - start));
  };
  return new Reader({ label, size: source.size, read }, { ...transfer, advance() {} });
}

/**
 * @param {Source} archive
 * @param {Reader} batch
 * @param {Member} member
 * @returns {Promise<[string, Entry | string]>}
 */
async function readMember(archive, batch, member) {
  const name = member.name.replace(ENDING, '');
  const reason = whyUnreadable(batch, member);
  if (reason) return [name, reason];
  const start = await findBytes(batch, member);
  const npy = await batch.open(memberSource(batch.source, start, member), NPY_HEADER_BYTES);
  if (!npy.signature.startsWith(NPY_SIGNATURE)) {
    return [name, 'it is not a .npy file'];
  }
  try {
    const entry = await readNpyEntry(npy, name);
    return [name, { ...entry, ...placeOfOnly(archive, start, member, entry) }];
  } catch (error) {
    if (Object(error).reason === undefined) throw error;
    return [name, Object(error).reason];
  }
}

/** @param {Reader} reader */
async function isNpz(reader) {
  if (!isZip(reader)) return false;
  const members = await membersOf(reader);
  return members.length === 0 || members.some(({ name }) => ENDING.test(name));
}

/** @type {Format} */
export const NPZ = {
  name: 'npz',
  matches: isNpz,
  async read(reader) {
    if (!isZip(reader)) throw reader.wrongKind('a NumPy .npz file', 'it is no zip archive');
    if (!(await isNpz(reader))) {
      throw reader.malformed('is a zip archive with no .npy file: for PyTorch, use openTorch()');
    }
    const files = (await membersOf(reader)).filter(({ name }) => !name.endsWith('/'));
    const countName = longNameCounter(reader);
    for (const { name } of files) countName(name.replace(ENDING, '').length);
    const found = await reader.each(toBatches(files, reader.source), async (batch) => {
      const fetched = await fetchBatch(reader, batch);
      return reader.each(batch.members, (member) => readMember(reader.source, fetched, member));
    });
    // Of two files with one name, NumPy reads the last.
    return { ...sortFound(new Map(found.flat())), metadata: {} };
  },
};

/**
 * Reads the headers of the arrays in a .npz file.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TensorFile<Record<string, never>>>}
 */
export function openNpz(source, options) {
  return openAs([NPZ], source, options);
}
