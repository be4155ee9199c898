/** The Files of one model, as a user picks or drops them. */
import { failure, invalid, kindOf, quote } from '../../errors.js';
import { blobSource } from './memory.js';
import { isBlob } from './source.js';

/** @import { Source } from './source.js' */

/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
export function isFileList(value) {
  return Array.isArray(value) || kindOf(value) === 'FileList';
}

/** @param {string} path */
function lastPart(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * Sources that are each other's siblings, in the order of their names.
 * @param {Iterable<unknown>} list
 * @param {Set<Source>} claimed It gains each one that is asked for as a sibling.
 * @returns {(Source & {position: number})[]} Each with its index in the list.
 */
export function listSources(list, claimed) {
  /** @type {Map<string, Source | undefined>} By path. Nothing, where several have it. */
  const known = new Map();
  const files = Array.from(list, (file, position) => {
    if (!isBlob(file)) throw invalid('each item of a list', 'a File', file);
    return { file, position, path: file.webkitRelativePath || file.name || '' };
  });
  if (files.length === 0) throw failure('DLW_INVALID', 'the list of Files is empty');
  files.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  return files.map(({ file, position, path }) => {
    const name = lastPart(path);
    /** @param {string[]} parts */
    const sibling = (parts) => {
      const wanted = path.slice(0, path.length - name.length) + parts.join('/');
      // Files that are picked one by one have lost their folders.
      const key = known.has(wanted) ? wanted : lastPart(wanted);
      const found = known.get(key);
      if (found) {
        claimed.add(found);
        return found;
      }
      const count = known.has(key) ? 'several' : 'none';
      throw failure('DLW_IO', `${quote(path)} needs ${quote(wanted)}, and the list has ${count}`);
    };
    const source = { ...blobSource(file), name, position, sibling };
    known.set(path, known.has(path) ? undefined : source);
    return source;
  });
}
