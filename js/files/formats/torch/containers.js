/** What the containers of a checkpoint hold: dicts, lists, and their subclasses. */
import { DICT, Inert } from './values.js';

/** @typedef {Iterable<unknown[]>} Pairs Each is a key and a value. */

/** The key of what a wrapper holds, which adds nothing to a name. */
export const NO_KEY = Symbol('no key');

const DICTS = [DICT, 'collections.OrderedDict', 'collections.defaultdict', 'collections.Counter'];
/** They stand for their first argument. TorchScript's give a list or a dict its type. */
const WRAPPERS = /^torch\.(Size|jit\._pickle\.(build_\w+list|restore_type_tag))$/;

/**
 * Any number of objects can share one long list or dict, so `derive` sees each once.
 * @template {object} Shared
 * @template Result
 * @param {(shared: Shared) => Result} derive
 * @returns {(shared: Shared) => Result}
 */
export function oncePerObject(derive) {
  const results = new WeakMap();
  return (shared) => results.get(shared) ?? results.set(shared, derive(shared)).get(shared);
}

/** @type {(list: unknown[]) => Pairs} What Python 2's OrderedDict is called with. */
const pairsInList = oncePerObject((list) => list.filter(Array.isArray));

/**
 * @param {unknown} value
 * @returns {Pairs | undefined} Nothing, unless it is a dict, or an object that is given items.
 */
export function pairsOfDict(value) {
  if (!(value instanceof Inert) || !value.args) return undefined;
  if (value.items || !DICTS.includes(value.name)) return value.items;
  const [first] = value.args; // a Counter is called with a dict
  return Array.isArray(first) ? pairsInList(first) : (Object(first).items ?? []);
}

/**
 * @param {Inert} object
 * @returns {Pairs | undefined} Nothing, unless it is a container.
 */
export function pairsOfContainer(object) {
  const { name, args = [], elements } = object;
  if (args.length > 0 && WRAPPERS.test(name)) return [[NO_KEY, args[0]]];
  return pairsOfDict(object) ?? elements?.entries();
}
