/** What `torch.save` writes: a zip with one folder, which has a pickle and a file for each storage. */
import { quote } from '../../../errors.js';
import { Scanner, overLimit } from '../scanner.js';
import { isZip, membersOf, STORED } from '../zip/directory.js';
import { findBytes, memberSource, placeIn, whyUnreadable } from '../zip/member.js';
import { readPickle } from './pickle.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry } from '../format.js' */
/** @import { Member } from '../zip/directory.js' */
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
 */
async function readMemberPickle(reader, member) {
  const reason = whyUnreadable(reader, member);
  if (reason) throw reader.unsupported(`has a pickle that cannot be read: ${reason}`);
  const isStored = member.method === STORED;
  const limit = Math.min(
    FREE_INFLATED_BYTES + MAX_INFLATION * member.packedSize,
    MAX_INFLATED_BYTES,
  );
  if (!isStored && member.size > limit) throw overLimit(reader, 'bytes of inflated pickle', limit);
  const source = memberSource(reader.source, await findBytes(reader, member), member);
  return readPickle(new Scanner(await reader.open(source, isStored ? FIRST_BYTES : member.size)));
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
  const folder = pickle.name.slice(0, -'data.pkl'.length);
  const files = new Map((await membersOf(reader)).map((member) => [member.name, member]));
  if (files.has(`${folder}constants.pkl`)) {
    throw reader.unsupported('is TorchScript: load it in Python, and torch.save its state_dict()');
  }
  /** @type {Container} */
  const container = {
    // That file says 'little' or 'big', so its size saves a request.
    isBigEndian: files.get(`${folder}byteorder`)?.size === 'big'.length,
    place({ key, nbytes }) {
      const member = files.get(`${folder}data/${key}`);
      if (member && member.size >= nbytes) {
        return whyUnreadable(reader, member) ?? placeOf(reader.source, member);
      }
      throw reader.malformed(`lacks the ${nbytes} bytes of the storage ${quote(key)}`);
    },
  };
  return { pickle: await readMemberPickle(reader, pickle), container };
}
