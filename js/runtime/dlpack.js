/** DLPack structs in linear memory: ours, and those of other modules. */
import { toFlag, toOptions } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import * as c from '../generated/core/dlpack.js';
import { withBytes } from './live-arrays.js';
import { requireData } from './measures.js';
import { runtime } from './module.js';
import { consume, dispose, retain } from './ownership.js';
import { dropOwner, expose } from './storage.js';

/** @import { dlw_import_options } from '../generated/core/dlpack.js' */
/** @import { Storage } from './storage.js' */
/** @import { View } from './view.js' */

/**
 * @typedef {object} ImportOptions
 * @property {boolean} [legacy] The struct is a `DLManagedTensor`.
 * @property {boolean} [requireContiguous]
 * @property {number} [requireAlignment] In bytes, of `data + byte_offset`.
 * @property {WebAssembly.Memory} [memory] The other module's memory, which the struct is in.
 * @property {WebAssembly.Table} [table] The other module's function table, for the deleter.
 */

/**
 * @typedef {object} ExportOptions
 * @property {boolean} [legacy] Makes a `DLManagedTensor`.
 * @property {WebAssembly.Memory} [memory] Another module's memory, to copy the tensor into.
 * @property {(nbytes: number) => number} [malloc] That module's allocator.
 * @property {number} [deleter] The index in that module's table of a function such as its `free`.
 */

export const DLPACK_VERSION = /* @__PURE__ */ Object.freeze({
  major: c.DLPACK_MAJOR_VERSION,
  minor: c.DLPACK_MINOR_VERSION,
});

/**
 * By address. Each counts as an owner of its storage.
 * @type {Map<unknown, {storage: Storage, legacy: boolean}>}
 */
const liveExports = new Map();

/**
 * @param {unknown} memory
 * @returns {WebAssembly.Memory}
 */
function toMemory(memory) {
  if (kindOf(memory) === 'WebAssembly.Memory') return /** @type {WebAssembly.Memory} */ (memory);
  throw invalid('memory', 'a WebAssembly.Memory', memory);
}

/**
 * @param {unknown} pointer An export returns an address past 2 GiB as a negative number.
 * @param {number} nbytes What must lie there.
 * @param {WebAssembly.Memory} memory
 * @param {string} name
 */
function toAddress(pointer, nbytes, memory, name) {
  const size = memory.buffer.byteLength;
  const address = typeof pointer === 'number' ? pointer >>> 0 : 0;
  if (
    address > 0 &&
    address + nbytes <= size &&
    (address === pointer || (address | 0) === pointer)
  ) {
    return address;
  }
  throw invalid(name, `that of ${nbytes} bytes in the memory of ${size} bytes`, pointer);
}

/**
 * @param {View} view
 * @param {boolean} legacy
 * @param {{memory?: unknown, malloc?: unknown, deleter?: unknown}} module
 */
function exportForeign(view, legacy, { memory: given, malloc, deleter = 0 }) {
  const memory = toMemory(given);
  if (typeof malloc !== 'function') throw invalid('malloc', 'a function', malloc);
  if (typeof deleter !== 'number' || deleter >>> 0 !== deleter) {
    throw invalid('deleter', 'an index in a function table', deleter);
  }
  /** @param {View} source */
  const write = (source) =>
    withBytes(source, (bytes) => {
      const nbytes = c.measure_foreign_head({ tensor: source }).nbytes + bytes.length;
      const pointer = malloc(nbytes);
      if (pointer === 0) {
        throw failure('DLW_NO_MEMORY', `the module's malloc refused ${nbytes} bytes`);
      }
      const address = toAddress(pointer, nbytes, memory, 'the address from malloc');
      const all = new Uint8Array(memory.buffer);
      const head = c.write_foreign_head({ tensor: source, memory: all, address, deleter, legacy });
      all.set(bytes, address + head.nbytes);
      return address;
    });
  requireData(view, false);
  return consume(retain(view), write); // malloc is the caller's code, and may dispose of the tensor
}

/**
 * @param {View} view
 * @param {unknown} options
 */
export function exportView(view, options) {
  const { legacy: flag, ...module } = toOptions(options, ['legacy', 'memory', 'malloc', 'deleter']);
  const legacy = toFlag(flag, 'legacy');
  if (Object.keys(module).length > 0) return exportForeign(view, legacy, module);
  const { address } = c.export_own({ tensor: view, legacy });
  const storage = /** @type {Storage} */ (view.storage);
  storage.owners++;
  expose(storage);
  liveExports.set(address, { storage, legacy });
  return address;
}

/** @param {unknown} address */
function findExport(address) {
  const found = liveExports.get(address);
  if (found) return found;
  throw failure(
    'DLW_INVALID',
    `${quote(address)} is no live result of toDLPack(): it is released, consumed, or another ` +
      "module's, which fromDLPack() takes with {memory, table}",
  );
}

/**
 * Runs the deleter of a struct from `toDLPack()` that nothing has consumed.
 * @param {number} address
 * @returns {void}
 */
export function releaseDLPack(address) {
  const { storage, legacy } = findExport(address);
  liveExports.delete(address);
  c.delete_own({ address, legacy });
  dropOwner(storage);
}

/**
 * @param {number} index
 * @param {unknown} table
 * @returns {((address: number) => void) | undefined}
 */
function findDeleter(index, table) {
  if (index === 0) return undefined;
  if (table === undefined) {
    throw failure(
      'DLW_INVALID',
      "the struct has a deleter: pass its module's function table as {table}",
    );
  }
  const functions = /** @type {WebAssembly.Table} */ (table);
  const deleter = index < functions.length ? functions.get(index) : null;
  if (typeof deleter === 'function') return deleter;
  throw failure('DLW_INVALID', `the deleter, ${index}, is no function of the table`);
}

/**
 * @param {unknown} pointer
 * @param {boolean} legacy
 * @param {dlw_import_options} options
 * @param {WebAssembly.Memory} memory
 * @param {unknown} table
 */
function importForeign(pointer, legacy, options, memory, table) {
  const struct = legacy ? c.DLManagedTensor : c.DLManagedTensorVersioned;
  const address = toAddress(pointer, struct.sizeof, memory, 'the address');
  const deleter = findDeleter(
    new DataView(memory.buffer).getUint32(address + struct.deleter, true),
    table,
  );
  let view;
  try {
    try {
      view = c.import_foreign({
        memory: new Uint8Array(memory.buffer),
        address,
        legacy,
        options,
      }).out;
    } finally {
      deleter?.(address);
    }
  } catch (error) {
    if (view) dispose(view); // the deleter threw
    throw error;
  }
  return view;
}

/**
 * @param {unknown} address
 * @param {boolean} legacy
 * @param {dlw_import_options} options
 */
function importOwn(address, legacy, options) {
  const found = findExport(address);
  if (legacy !== found.legacy) {
    throw failure(
      'DLW_INVALID',
      `${address} was exported with {legacy: ${found.legacy}}: import it with the same`,
    );
  }
  liveExports.delete(address);
  const memory = new Uint8Array(runtime().memory.buffer);
  let imported;
  try {
    imported = c.import_own({ memory, address: Number(address), legacy, options });
    return imported.out;
  } finally {
    // The export was an owner of its storage. A result that shares the data takes that over.
    if (imported?.shares) imported.out.storage?.lieOver(found.storage);
    else dropOwner(found.storage);
  }
}

/**
 * @param {unknown} address
 * @param {unknown} options
 */
export function importView(address, options) {
  const given = toOptions(options, [
    'legacy',
    'requireContiguous',
    'requireAlignment',
    'memory',
    'table',
  ]);
  const ownMemory = runtime().memory;
  const { table, requireAlignment = 1 } = given;
  const memory = given.memory === undefined ? ownMemory : toMemory(given.memory);
  const legacy = toFlag(given.legacy, 'legacy');
  if (!Number.isSafeInteger(requireAlignment) || Number(requireAlignment) < 1) {
    throw invalid('requireAlignment', 'a positive integer', requireAlignment);
  }
  const requirements = {
    require_contiguous: toFlag(given.requireContiguous, 'requireContiguous'),
    require_alignment: Number(requireAlignment),
  };
  if (table !== undefined && kindOf(table) !== 'WebAssembly.Table') {
    throw invalid('table', 'a WebAssembly.Table', table);
  }
  if (given.memory !== undefined && !(memory === ownMemory && liveExports.has(address))) {
    return importForeign(address, legacy, requirements, memory, table);
  }
  return importOwn(address, legacy, requirements);
}
