/** Starts the WebAssembly module on first use, and moves bytes into its memory. */
import { toInteger, toOptions } from '../arguments.js';
import { failure, invalid, kindOf } from '../errors.js';
import {
  dlw_error,
  dlw_exchange,
  DLW_MAX_NUMBERS,
  DLW_RECORD_BYTES,
  dlw_scalar,
  dlw_small_view,
  DLW_STAGE_BYTES,
} from '../generated/core.js';
import { MODULE } from '../generated/core-module.js';
import { compile } from './embedded.js';

/** @import { Exports } from '../generated/core.js' */

const PAGE_BYTES = 65536;
const INITIAL_PAGES = 16;
const MAX_PAGES = 65536;

/**
 * The core module, and views of its `dlw_exchange`. The memory is shared, so growth leaves them valid.
 * @typedef {ReturnType<typeof attach>} Runtime
 */

/**
 * @param {Exports} core Those that can fail return a status for `check`.
 * @param {WebAssembly.Memory} memory
 * @param {WebAssembly.ModuleImports} env What every module may import.
 */
function attach(core, memory, env) {
  const { buffer } = memory;
  const at = core.exchange();
  const scalar = at + dlw_exchange.scalar;
  return {
    core,
    memory,
    env,
    /** The tensors and the integers. An `int64_t` takes two words. */
    words: new Int32Array(buffer, at, dlw_exchange.numbers / 4),
    numbers: new Float64Array(buffer, at + dlw_exchange.numbers, DLW_MAX_NUMBERS),
    record: new DataView(buffer, at + dlw_exchange.record, DLW_RECORD_BYTES),
    scalarKind: new Int32Array(buffer, scalar + dlw_scalar.kind, 1),
    scalarFloats: new Float64Array(buffer, scalar + dlw_scalar.as, 2),
    scalarBits: new BigUint64Array(buffer, scalar + dlw_scalar.as, 1),
    message: new Uint8Array(buffer, at + dlw_exchange.error, dlw_error.sizeof),
    name: new Uint8Array(buffer, at + dlw_exchange.name, dlw_error.sizeof),
    small: new Int32Array(buffer, at + dlw_exchange.small, dlw_small_view.sizeof / 4),
    /** An address. */
    stage: at + dlw_exchange.stage,
    bounce: new Uint8Array(buffer, at + dlw_exchange.bounce, DLW_STAGE_BYTES),
  };
}

/**
 * Empty until the first call of `runtime()`. Code that has a view can use it directly.
 * @type {Runtime}
 */
export const moduleState = /** @type {any} */ ({});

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

/** @type {(address: number, offset: number, nbytes: number) => void} */
function readLent(address, offset, nbytes) {
  copyIn(/** @type {Uint8Array} */ (lent).subarray(offset, offset + (nbytes >>> 0)), address >>> 0);
}

/** @type {(value: number, address: number) => void} */
function spellReal(value, address) {
  copyIn(new TextEncoder().encode(`${value}\0`), address);
}

function instantiate() {
  const module = compile(MODULE);
  const env = { memory: createMemory(), read_lent: readLent, spell_real: spellReal };
  /** @type {any} */
  const core = new WebAssembly.Instance(module, { env }).exports;
  core.__wasm_call_ctors();
  return attach(core, env.memory, env);
}

/** What an engine's refusal says, and the reason or remedy. The first that fits counts. */
const OBSTACLES = /** @type {const} */ ([
  [/Text(En|De)coder/, "use a test environment that has it, such as Jest's 'node'"],
  [
    /^RangeError/,
    'the address space is limited: raise ulimit -v, or run node --disable-wasm-trap-handler',
  ],
  [/CSP|Security.Policy|unsafe-eval/i, "the Content-Security-Policy must allow 'wasm-unsafe-eval'"],
  [
    /embedder/,
    'the host forbids compiling now: in a Cloudflare Worker, use each feature once at the top level',
  ],
  [/./, 'the engine must have SIMD and shared memory'],
]);

/**
 * Runs a step that the engine may refuse.
 * @template Result
 * @param {() => Result} step
 */
export function startingEngine(step) {
  try {
    return step();
  } catch (cause) {
    const advice = OBSTACLES.find(([pattern]) => pattern.test(String(cause)))?.[1];
    throw failure('DLW_UNSUPPORTED', `cannot start WebAssembly (${cause}): ${advice}`, { cause });
  }
}

function start() {
  Object.assign(moduleState, startingEngine(instantiate));
  started = true;
}

/**
 * @typedef {object} ConfigureOptions
 * @property {number | bigint} [maxMemory] The most that linear memory may grow to, in bytes: from
 *   1 MiB to the default of 4 GiB.
 */

/**
 * Sets limits, before anything else is called.
 * @param {ConfigureOptions} options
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
 * Each growth of linear memory gives it another buffer object, so only a mark written through one
 * and read through the other tells that two are the same memory.
 * @param {ArrayBufferLike} buffer
 */
export function isLinearMemory(buffer) {
  const { bounce } = runtime();
  if (kindOf(buffer) !== kindOf(bounce.buffer)) return false;
  const other = new Uint8Array(buffer);
  return [1, 2, 3, 4].every((mark) => (bounce[0] = mark) === other[bounce.byteOffset]);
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
  const piece = DLW_STAGE_BYTES - 8;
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
