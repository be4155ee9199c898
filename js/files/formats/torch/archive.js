/**
 * What `torch.save` and `torch.jit.save` write: a zip with one folder, which has a pickle and a file
 * for each storage.
 */
import { longNameCounter } from '../names.js';
import { Scanner } from '../scanner.js';
import { isZip, membersOf, STORED } from '../zip/directory.js';
import { findBytes, memberSource, placeIn, whyUnreadable } from '../zip/member.js';
import { readPickle } from './pickle.js';
import { isStorageId } from './storage.js';
import { DICT, Inert, persistent } from './values.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry } from '../format.js' */
/** @import { Member } from '../zip/directory.js' */
/** @import { LoadId } from './machine.js' */
/** @import { Root } from './names.js' */
/** @import { Container } from './tensor.js' */

/** A deflated pickle is held whole. PyTorch stores its own, so only a zip tool makes one. */
const MAX_INFLATED_BYTES = 2 ** 26;
const MAX_INFLATION = 100;
const FREE_INFLATED_BYTES = 2 ** 20;
/** Of a stored pickle, which may hold large arrays that are never read. */
const FIRST_BYTES = 2 ** 20;

/** @param {Reader} reader */
export async function findPickle(reader) {
  const members = isZip(reader) ? await membersOf(reader) : [];
  return members.find(({ name }) => /^([^/]*\/)?data\.pkl$/.test(name));
}

/**
 * @param {Reader} reader
 * @param {Member} member
 * @param {LoadId} [loadId]
 */
async function readMemberPickle(reader, member, loadId) {
  const reason = whyUnreadable(reader, member);
  if (reason) throw reader.unsupported(`has a pickle that cannot be read: ${reason}`);
  const isStored = member.method === STORED;
  const limit = Math.min(
    FREE_INFLATED_BYTES + MAX_INFLATION * member.packedSize,
    MAX_INFLATED_BYTES,
  );
  if (!isStored && member.size > limit) throw reader.overLimit('bytes of inflated pickle', limit);
  const start = await findBytes(reader, member);
  // Opening passes over large NumPy arrays. Their reads take the checksum on from there.
  const source = memberSource(reader.source, start, member, { fillsGaps: true });
  return readPickle(
    new Scanner(await reader.open(source, isStored ? FIRST_BYTES : member.size)),
    loadId,
  );
}

/**
 * The constants of TorchScript's code, which are all the weights of a frozen module. They are named
 * as in that code, and their storages have a folder of their own.
 * @param {Reader} reader
 * @param {Member} member
 * @returns {Promise<Root>}
 */
async function readConstants(reader, member) {
  const pickle = await readMemberPickle(reader, member, (id) => {
    if (!isStorageId(id) || typeof id[2] !== 'string') return persistent(id);
    const [tag, type, key, device, numel] = id;
    return persistent([tag, type, `constants/${key}`, device, numel]);
  });
  const constants = Array.isArray(pickle.value) ? pickle.value : [];
  const value = new Inert(DICT, [constants.map((constant, i) => [`c${i}`, constant])]);
  return { ...pickle, value, path: 'CONSTANTS' };
}

/**
 * The files in a folder, by their paths in it.
 * @param {Reader} reader
 * @param {string} folder
 */
async function filesIn(reader, folder) {
  const members = (await membersOf(reader)).filter(({ name }) => name.startsWith(folder));
  const countName = longNameCounter(reader);
  for (const { name } of members) countName(name.length - folder.length);
  return new Map(members.map((member) => [member.name.slice(folder.length), member]));
}

/**
 * Made apart from the opening reader, so that an open file does not keep that.
 * @param {Source} source
 * @param {Member} member
 * @returns {Pick<Entry, 'source' | 'start' | 'locate'>}
 */
function placeOf(source, member) {
  return {
    source,
    start: member.offset,
    locate: async (reader) => placeIn(source, await findBytes(reader, member), member),
  };
}

/**
 * @param {Reader} reader
 * @param {Member} pickle
 */
export async function readArchive(reader, pickle) {
  const files = await filesIn(reader, pickle.name.slice(0, -'data.pkl'.length));
  /** @type {Container} */
  const container = {
    // That file says 'little' or 'big', so its size saves a request.
    isBigEndian: files.get('byteorder')?.size === 'big'.length,
    place({ key, nbytes }) {
      const member = files.get(key.startsWith('constants/') ? key : `data/${key}`);
      if (!member || member.size < nbytes) return undefined;
      return whyUnreadable(reader, member) ?? placeOf(reader.source, member);
    },
  };
  /** @type {Root[]} */
  const roots = [await readMemberPickle(reader, pickle)];
  const constants = files.get('constants.pkl');
  if (constants) roots.push(await readConstants(reader, constants));
  return { roots, container };
}
