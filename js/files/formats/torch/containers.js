/** What the containers of a checkpoint hold: dicts, lists, their subclasses, and modules. */
import { LONG_NAME_CHARACTERS } from '../names.js';
import { DICT, Inert } from './values.js';

/** @typedef {Iterable<unknown[]>} Pairs Each is a key and a value. */

/** The key of what a wrapper holds, which adds nothing to a name. */
export const NO_KEY = Symbol('no key');
/** Every class that TorchScript has compiled is in this module. */
export const SCRIPTED = '__torch__.';

const DICTS = [DICT, 'collections.OrderedDict', 'collections.defaultdict', 'collections.Counter'];
const COMPILED = 'torch._dynamo.eval_frame.OptimizedModule';
/** A quantized layer keeps its weight and bias in one, and its `state_dict()` has them under that key. */
const PACKED = { key: '_packed_params', name: 'torch.ScriptObject' };
/** They stand for their first argument. TorchScript's give a list or a dict its type. */
const WRAPPERS = /^torch\.(Size|jit\._pickle\.(build_\w+list|restore_type_tag))$/;

/**
 * Any number of objects can share one long list, so `derive` sees each list once.
 * @template Result
 * @param {(list: unknown[]) => Result} derive
 * @returns {(list: unknown[]) => Result}
 */
function oncePerList(derive) {
  const results = new WeakMap();
  return (list) => results.get(list) ?? results.set(list, derive(list)).get(list);
}

/** What Python 2's OrderedDict is called with. */
const pairsInList = oncePerList((list) => list.filter(Array.isArray));
const namesInList = oncePerList(
  (list) =>
    new Set(list.filter((name) => typeof name === 'string' && name.length <= LONG_NAME_CHARACTERS)),
);

/**
 * @param {unknown} value
 * @returns {Pairs | undefined} Nothing, unless it is a dict, or an object that is given items.
 */
function pairsOfDict(value) {
  if (!(value instanceof Inert) || !value.args) return undefined;
  if (value.items || !DICTS.includes(value.name)) return value.items;
  const [first] = value.args; // a Counter is called with a dict
  return Array.isArray(first) ? pairsInList(first) : (Object(first).items ?? []);
}

/**
 * The pairs that a module adds to a `state_dict`. A buffer that it leaves out has the value None.
 * @param {Inert} object
 * @returns {Pairs | undefined}
 */
function pairsOfModule({ name, state }) {
  const attributes = Array.isArray(state) ? state[0] : state;
  const fields = attributes instanceof Inert ? attributes.items : undefined;
  if (!fields) return undefined;
  const [parameters, buffers, modules] = ['_parameters', '_buffers', '_modules'].map((key) =>
    pairsOfDict(fields.get(key)),
  );
  if (!parameters || !buffers || !modules) return undefined;
  const [listed] = Object(fields.get('_non_persistent_buffers_set')).args ?? [];
  const leftOut = Array.isArray(listed) ? namesInList(listed) : undefined;
  const { name: packedName, state: packed } = Object(fields.get(PACKED.key));
  return [
    ...(packedName === PACKED.name && Array.isArray(packed) ? [[PACKED.key, packed[0]]] : []),
    ...parameters,
    ...Array.from(buffers, ([key, buffer]) => [key, leftOut?.has(key) ? null : buffer]),
    ...Array.from(modules, ([key, module]) => [name === COMPILED ? NO_KEY : key, module]),
  ];
}

/**
 * Only its code tells a module's parameters from its other attributes, so all are given, but for the
 * flag that every module has.
 * @param {Inert} object
 * @returns {Pairs}
 */
function pairsOfScripted({ state }) {
  const attributes = pairsOfDict(state);
  if (!attributes) return [[NO_KEY, state]];
  return Array.from(attributes, ([key, value]) => [key, key === 'training' ? null : value]);
}

/**
 * @param {unknown[] | Inert} value
 * @returns {Pairs | undefined} Nothing, unless it is a container.
 */
export function pairsOf(value) {
  if (Array.isArray(value)) return value.entries();
  const { name, args = [], state, elements } = value;
  if (args.length > 0 && (name === COMPILED || WRAPPERS.test(name))) return [[NO_KEY, args[0]]];
  if (state !== undefined && name.startsWith(SCRIPTED)) return pairsOfScripted(value);
  return pairsOfModule(value) ?? pairsOfDict(value) ?? elements?.entries();
}
