/** Names the values of a checkpoint, by joining the keys that lead to each with dots. */
import { overLimit } from '../scanner.js';
import { LONE_NAME } from '../format.js';
import { DICT, Inert } from './pickle.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Pickle } from './pickle.js' */

/** @typedef {number | bigint | boolean | string} TorchValue */
/** @typedef {Iterable<[unknown, unknown]>} Pairs */

const MAX_DEPTH = 256;
/**
 * A list that is shared is named again in each place, so a few bytes could ask for any number of
 * names. Each costs a step, and another for each so many characters.
 */
const STEP_CHARACTERS = 64;
const STEPS_PER_INSTRUCTION = 4;
const FREE_STEPS = 2 ** 18;

const DICTS = [DICT, 'collections.OrderedDict', 'collections.defaultdict', 'collections.Counter'];
/** @type {Record<string, string>} */
const PYTHON_WORDS = { true: 'True', false: 'False', null: 'None' };

/** @type {WeakMap<unknown[], Map<unknown, unknown>>} Any number of objects can share one long list. */
const listedItems = new WeakMap();

/**
 * The pairs that Python 2's OrderedDict is called with, or as keys the members of a set.
 * @param {unknown[]} list
 */
function itemsOfList(list) {
  const items =
    listedItems.get(list) ??
    new Map(list.map((item) => (Array.isArray(item) ? [item[0], item[1]] : [item, null])));
  listedItems.set(list, items);
  return items;
}

/**
 * @param {unknown} value
 * @returns {Map<unknown, unknown> | undefined} Nothing, unless it is a dict.
 */
export function itemsOf(value) {
  if (!(value instanceof Inert) || !value.args || !DICTS.includes(value.name)) return undefined;
  const [first] = value.args; // a Counter is called with a dict
  const given = Array.isArray(first) ? itemsOfList(first) : Object(first).items;
  return value.items ?? given ?? new Map();
}

/**
 * The pairs that a module adds to a `state_dict`. A buffer that it leaves out has the value None.
 * @param {Inert} object
 * @returns {Pairs | undefined}
 */
function pairsOfModule({ state }) {
  const fields = itemsOf(Array.isArray(state) ? state[0] : state);
  const [parameters, buffers, modules] = ['_parameters', '_buffers', '_modules'].map((key) =>
    itemsOf(fields?.get(key)),
  );
  if (!parameters || !buffers || !modules) return undefined;
  const [listed] = Object(fields?.get('_non_persistent_buffers_set')).args ?? [];
  const leftOut = itemsOfList(Array.isArray(listed) ? listed : []);
  return [...parameters, ...new Map([...buffers, ...leftOut]), ...modules];
}

/**
 * @param {unknown[] | Inert} value
 * @returns {Pairs | undefined} Nothing, unless it is a container.
 */
function pairsOf(value) {
  const list = value instanceof Inert && value.name === 'torch.Size' ? value.args?.[0] : value;
  if (Array.isArray(list)) return list.entries();
  return itemsOf(value) ?? pairsOfModule(/** @type {Inert} */ (value));
}

/**
 * @param {unknown} key
 * @returns {string} An object has no spelling, so its class stands for it.
 */
function spell(key) {
  if (typeof key === 'string') return key;
  if (key instanceof Inert) return key.name;
  return Array.isArray(key) ? 'tuple' : (PYTHON_WORDS[String(key)] ?? String(key));
}

/**
 * Every value but None that is no container. A name that is taken gets `#2`, `#3` and so on.
 * @param {Reader} reader
 * @param {Pickle} pickle
 */
export function nameValues(reader, { value: root, instructions }) {
  /** @type {Map<string, TorchValue | Inert>} */
  const named = new Map();
  /** @type {Map<string, number>} */
  const repeats = new Map();
  const ancestors = new Set();
  const limit = FREE_STEPS + STEPS_PER_INSTRUCTION * instructions;
  let steps = 0;

  /** @type {(path: string | undefined, key: unknown) => string} */
  const join = (path, key) => {
    const name = path === undefined ? spell(key) : `${path}.${spell(key)}`;
    if ((steps += 1 + name.length / STEP_CHARACTERS) <= limit) return name;
    throw reader.malformed('repeats shared lists or dicts into more names than its size allows');
  };
  /** @type {(path: string, value: TorchValue | Inert) => void} */
  const add = (path, value) => {
    let name = path;
    while (named.has(name)) {
      repeats.set(path, (repeats.get(path) ?? 1) + 1);
      name = `${path}#${repeats.get(path)}`;
    }
    named.set(name, value);
  };
  /** @type {(path: string | undefined, value: any) => void} */
  const visit = (path, value) => {
    if (value === null || value === undefined || ancestors.has(value)) return;
    const pairs = typeof value === 'object' ? pairsOf(value) : undefined;
    if (!pairs) return add(path ?? LONE_NAME, value);
    if (ancestors.size === MAX_DEPTH) throw overLimit(reader, 'levels of nesting', MAX_DEPTH);
    ancestors.add(value);
    for (const [key, item] of pairs) {
      visit(Array.isArray(key) && key.length > 0 ? key.reduce(join, path) : join(path, key), item);
    }
    ancestors.delete(value);
  };
  visit(undefined, root);
  return named;
}
