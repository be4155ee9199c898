/** Names the values of a checkpoint, by joining the keys that lead to each with dots. */
import { LONE_NAME } from '../format.js';
import { longNameCounter, UniqueNames } from '../names.js';
import { NO_KEY, pairsOfContainer } from './containers.js';
import { pairsOfModule } from './modules.js';
import { Bytes, Inert } from './values.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Pickle } from './pickle.js' */

/** @typedef {number | bigint | boolean | string} TorchValue */
/** @typedef {Pickle & {path?: string}} Root Its path starts the names of all that it holds. */

const MAX_DEPTH = 256;
const MAX_NAMES = 2 ** 22;
/**
 * A list that is shared is named again in each place, so a few bytes could ask for any number of
 * names. Each key on the way costs a step, and another for each so many characters of its name.
 */
const STEP_CHARACTERS = 64;
const STEPS_PER_INSTRUCTION = 4;
const FREE_STEPS = 2 ** 18;
const MAX_STEPS = 2 ** 24;

/**
 * @param {unknown} key
 * @returns {string} An object has no spelling, so its class stands for it.
 */
function spell(key) {
  if (key instanceof Inert) return (key instanceof Bytes && key.text) || key.name;
  if (typeof key === 'boolean') return key ? 'True' : 'False';
  if (key === null) return 'None';
  return Array.isArray(key) ? 'tuple' : String(key);
}

/** @param {unknown[] | Inert} value */
function pairsOf(value) {
  return Array.isArray(value) ? value.entries() : (pairsOfModule(value) ?? pairsOfContainer(value));
}

/** @param {Root[]} roots */
function allowedSteps(roots) {
  let steps = FREE_STEPS;
  for (const { instructions, characters } of roots) {
    steps += STEPS_PER_INSTRUCTION * (instructions + characters / STEP_CHARACTERS);
  }
  return Math.min(steps, MAX_STEPS);
}

/**
 * @param {Reader} reader
 * @param {Root[]} roots
 * @param {(name: string, value: TorchValue | Inert) => void} emit Gets every value but None that is
 *   no container.
 */
function walk(reader, roots, emit) {
  /** @type {unknown[]} */
  const ancestors = [];
  let stepsLeft = allowedSteps(roots);

  /** @type {(path: string | undefined, key: unknown) => string | undefined} */
  const join = (path, key) => {
    let name = path;
    if (key !== NO_KEY) name = path === undefined ? spell(key) : `${path}.${spell(key)}`;
    if ((stepsLeft -= 1 + (name?.length ?? 0) / STEP_CHARACTERS) >= 0) return name;
    throw reader.malformed('repeats shared lists or dicts into more names than its size allows');
  };
  /** @type {(path: string | undefined, value: any) => void} */
  const visit = (path, value) => {
    if (value === null || value === undefined) return;
    if (typeof value !== 'object') return emit(path ?? LONE_NAME, value);
    if (ancestors.includes(value)) return;
    const pairs = pairsOf(value);
    if (!pairs) return emit(path ?? LONE_NAME, (value instanceof Bytes && value.text) || value);
    if (ancestors.length === MAX_DEPTH) throw reader.overLimit('levels of nesting', MAX_DEPTH);
    ancestors.push(value);
    for (const [key, item] of pairs) {
      visit(Array.isArray(key) && key.length > 0 ? key.reduce(join, path) : join(path, key), item);
    }
    ancestors.pop();
  };
  for (const { path, value } of roots) visit(path, value);
}

/**
 * @param {Reader} reader
 * @param {Root[]} roots
 */
export function nameValues(reader, roots) {
  // Keeping a name costs far more than making it, so the limits are checked before any is kept.
  const countName = longNameCounter(reader);
  let count = 0;
  walk(reader, roots, (name) => {
    countName(name.length);
    if (++count > MAX_NAMES) throw reader.overLimit('names', MAX_NAMES);
  });
  /** @type {UniqueNames<TorchValue | Inert>} */
  const named = new UniqueNames();
  walk(reader, roots, (name, value) => named.add(name, value));
  return named.values;
}
