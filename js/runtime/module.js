/** Starts the core module on first use. */
import { toInteger, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { MODULE } from '../generated/core-module.js';
import { dlw_exchange, DLW_PIECE_BYTES, dlw_small_view } from '../generated/core/exchange.js';
import { compile } from './embedded.js';
import { started, writeText } from './linear-memory.js';
import { readLoan, writeLoan } from './loans.js';

const PAGE_BYTES = 65536;
const INITIAL_PAGES = 16;
const MAX_PAGES = 65536;

let maxPages = MAX_PAGES;
let isStarted = false;

export function runtime() {
  if (!isStarted) start();
  return started;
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

/** @type {(value: number, address: number) => void} */
function spellReal(value, address) {
  writeText(String(value), address);
}

/** @returns {import('./linear-memory.js').Runtime} */
function instantiate() {
  const module = compile(MODULE);
  const memory = createMemory();
  const env = { memory, read_loan: readLoan, write_loan: writeLoan, spell_real: spellReal };
  /** @type {any} */
  const core = new WebAssembly.Instance(module, { env }).exports;
  core.__wasm_call_ctors();
  const { buffer } = memory;
  const exchange = core.exchange();
  return {
    core,
    memory,
    env,
    data: new DataView(buffer),
    error: exchange + dlw_exchange.error,
    frames: exchange + dlw_exchange.frames,
    small: new Int32Array(buffer, exchange + dlw_exchange.small, dlw_small_view.sizeof / 4),
    bounce: new Uint8Array(buffer, exchange + dlw_exchange.bounce, DLW_PIECE_BYTES),
  };
}

/** What an engine's refusal says, and the reason or remedy. The first that fits counts. */
const OBSTACLES = /** @type {const} */ ([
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
  Object.assign(started, startingEngine(instantiate));
  isStarted = true;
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
  if (isStarted) throw failure('DLW_INVALID', 'configure() must come before any other use');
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
