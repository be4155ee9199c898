/** Starts the WebAssembly module on first use, and moves bytes into its memory. */
import { toInteger, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { moduleBytes } from '../generated/module.js';

const PAGE_BYTES = 65536;
const INITIAL_PAGES = 16;
const MAX_PAGES = 65536;
export const STAGE_BYTES = 65536;

/**
 * The exports of src/wasm/. Those that can fail return a status for `check`.
 * @typedef {Record<string, (...values: (number | boolean)[]) => number>} Core
 */

/**
 * The module, and views of its `dlw_exchange`. The memory is shared, so growth leaves them valid.
 * @typedef {object} Runtime
 * @property {Core} core
 * @property {WebAssembly.Memory} memory
 * @property {Int32Array} words The two tensors and the integers. An `int64_t` takes two words.
 * @property {Float64Array} numbers
 * @property {Int32Array} scalarKind
 * @property {Float64Array} scalarFloats
 * @property {BigUint64Array} scalarBits
 * @property {Uint8Array} text
 * @property {Int32Array} small
 * @property {number} stage An address.
 * @property {Uint8Array} bounce
 */

/**
 * @param {Core} core
 * @param {WebAssembly.Memory} memory
 * @returns {Runtime}
 */
function attach(core, memory) {
  const { buffer } = memory;
  const at = core.exchange();
  const stage = at + 2560;
  return {
    core,
    memory,
    words: new Int32Array(buffer, at, 528),
    numbers: new Float64Array(buffer, at + 2112, 8),
    scalarKind: new Int32Array(buffer, at + 2176, 1),
    scalarFloats: new Float64Array(buffer, at + 2184, 2),
    scalarBits: new BigUint64Array(buffer, at + 2184, 1),
    text: new Uint8Array(buffer, at + 2200, 256),
    small: new Int32Array(buffer, at + 2456, 22),
    stage,
    bounce: new Uint8Array(buffer, stage + STAGE_BYTES, STAGE_BYTES),
  };
}

/** Empty until the first call of `runtime()`. Code that has a view can use it directly. */
export const moduleState = /** @type {Runtime} */ ({});

let maxPages = MAX_PAGES;
let started = false;
/** @type {Uint8Array | undefined} */
let lent;

export function runtime() {
  if (!started) start();
  return moduleState;
}

/** Growing an unshared memory would empty every typed array that a user holds. */
function createMemory() {
  for (;;) {
    try {
      return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: maxPages, shared: true });
    } catch (error) {
      // An engine may refuse to reserve this much address space.
      if (!(error instanceof RangeError) || maxPages < 2 * INITIAL_PAGES) throw error;
      maxPages >>= 1;
    }
  }
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} nbytes
 */
function growTo(memory, nbytes) {
  try {
    memory.grow(Math.ceil((nbytes - memory.buffer.byteLength) / PAGE_BYTES));
    return true;
  } catch {
    return false; // malloc reports it
  }
}

function instantiate() {
  const module = new WebAssembly.Module(moduleBytes());
  const memory = createMemory();
  const env = {
    memory,
    /** @param {number} nbytes */
    emscripten_resize_heap: (nbytes) => growTo(memory, nbytes >>> 0),
    /** @type {(address: number, offset: number, nbytes: number) => void} */
    read_lent: (address, offset, nbytes) =>
      copyIn(
        /** @type {Uint8Array} */ (lent).subarray(offset, offset + (nbytes >>> 0)),
        address >>> 0,
      ),
  };
  const core = /** @type {Core} */ (new WebAssembly.Instance(module, { env }).exports);
  core.__wasm_call_ctors();
  return attach(core, memory);
}

function start() {
  try {
    Object.assign(moduleState, instantiate());
    started = true;
  } catch (cause) {
    throw failure(
      'DLW_UNSUPPORTED',
      `cannot start WebAssembly with SIMD and shared memory (${cause}). ` +
        "A Content-Security-Policy must allow 'wasm-unsafe-eval'",
      { cause },
    );
  }
}

/**
 * Sets limits, before anything else is called.
 * @param {{maxMemory?: number | bigint}} options `maxMemory` is the most that linear memory may grow
 *   to, in bytes: from 1 MiB to the default of 4 GiB.
 * @returns {void}
 */
export function configure(options) {
  const { maxMemory } = toOptions(options, ['maxMemory']);
  if (started) throw failure('DLW_INVALID', 'configure() must come before any other use');
  if (maxMemory === undefined) return;
  const pages = Math.floor(toInteger(maxMemory, 'maxMemory') / PAGE_BYTES);
  if (pages < INITIAL_PAGES) throw invalid('maxMemory', 'at least 1048576 bytes', maxMemory);
  maxPages = Math.min(pages, MAX_PAGES);
}

export function maxMemoryBytes() {
  return maxPages * PAGE_BYTES;
}

/**
 * The memory that `dataPtr()` and `toDLPack()` give addresses in.
 * @returns {WebAssembly.Memory}
 */
export function wasmMemory() {
  return runtime().memory;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 */
export function copyIn(bytes, address) {
  const { core, memory, bounce } = runtime();
  const phase = bytes.byteOffset % 8;
  if (phase === address % 8 || bytes.length < 256) {
    new Uint8Array(memory.buffer, address, bytes.length).set(bytes);
    return;
  }
  // Engines write shared memory byte by byte unless both sides are aligned alike. Two fast copies
  // through a buffer that is aligned like the source beat one slow copy.
  const piece = STAGE_BYTES - 8;
  for (let done = 0; done < bytes.length; done += piece) {
    const part = bytes.subarray(done, done + piece);
    bounce.set(part, phase);
    core.copy_bytes(address + done, bounce.byteOffset + phase, part.length);
  }
}

/**
 * Lets C read `bytes`, piece by piece, during `call`.
 * @param {Uint8Array | undefined} bytes
 * @param {() => number} call
 */
export function lend(bytes, call) {
  lent = bytes;
  try {
    return call();
  } finally {
    lent = undefined;
  }
}
