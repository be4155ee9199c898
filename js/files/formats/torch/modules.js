/** What a pickled `torch.nn.Module` holds, by the names of its `state_dict()`. */
import { LONG_NAME_CHARACTERS } from '../names.js';
import { NO_KEY, oncePerObject, pairsOfDict } from './containers.js';
import { Inert, SCRIPTED } from './values.js';

/** @import { Pairs } from './containers.js' */

const COMPILED = 'torch._dynamo.eval_frame.OptimizedModule';
/** A module of `torch.fx` is a call of this with its attributes. */
const TRACED = /^torch\.fx\.graph_module\.(reduce_graph_module|deserialize_graphmodule)$/;
const QUANTIZED_LAYER = /^(__torch__\.)?torch\.(ao\.)?nn\.(intrinsic\.)?quantized\./;
/** The state of a quantized convolution is a tuple, which has these at these places. */
const CONVOLUTION = { weight: 10, bias: 11, scale: 12, zero_point: 13 };
/** A quantized layer's output has these. They are plain attributes. */
const OUTPUT_KEYS = ['scale', 'zero_point'];
/** An object of C++, such as a quantized layer's packed weights. It has a state, and a class's name. */
const NATIVE = 'torch.ScriptObject';
const PACKED_EMBEDDING = `${SCRIPTED}torch.classes.quantized.EmbeddingPackedParamsBase`;

/** @type {(list: unknown[]) => Set<unknown>} */
const namesInList = oncePerObject(
  (list) =>
    new Set(list.filter((name) => typeof name === 'string' && name.length <= LONG_NAME_CHARACTERS)),
);
/** @type {(fields: Map<unknown, unknown>) => unknown[][]} */
const nativeFields = oncePerObject((fields) =>
  [...fields].filter(([, value]) => value instanceof Inert && value.name === NATIVE),
);

/**
 * A buffer that the module leaves out has the value None.
 * @param {Inert} object
 * @returns {Pairs | undefined}
 */
function pairsOfPlain({ name, args, state }) {
  const [attributes] = TRACED.test(name) ? (args ?? []) : Array.isArray(state) ? state : [state];
  const fields = attributes instanceof Inert ? attributes.items : undefined;
  if (!fields) return undefined;
  const [parameters, buffers, modules] = ['_parameters', '_buffers', '_modules'].map((key) =>
    pairsOfDict(fields.get(key)),
  );
  if (!parameters || !buffers || !modules) return undefined;
  const [listed] = Object(fields.get('_non_persistent_buffers_set')).args ?? [];
  const leftOut = Array.isArray(listed) ? namesInList(listed) : undefined;
  return [
    ...nativeFields(fields),
    ...parameters,
    ...Array.from(buffers, ([key, buffer]) => [key, leftOut?.has(key) ? null : buffer]),
    ...(QUANTIZED_LAYER.test(name) ? OUTPUT_KEYS.map((key) => [key, fields.get(key)]) : []),
    ...Array.from(modules, ([key, module]) => [name === COMPILED ? NO_KEY : key, module]),
  ];
}

/**
 * Only its code tells a module's parameters from its other attributes, so all are given, but for the
 * flag that every module has.
 * @param {unknown} type The name of its class.
 * @param {unknown} state
 * @returns {Pairs}
 */
function pairsOfScripted(type, state) {
  if (type === PACKED_EMBEDDING) {
    const [, list] = Array.isArray(state) ? state : []; // after a version, it has the one weight
    const weights = list instanceof Inert ? list.args?.[0] : list; // TorchScript wraps a list
    return [[NO_KEY, Array.isArray(weights) ? weights[0] : state]];
  }
  const attributes = pairsOfDict(state);
  if (!attributes) return [[NO_KEY, state]];
  return Array.from(attributes, ([key, value]) => [key, key === 'training' ? null : value]);
}

/**
 * @param {Inert} object
 * @returns {Pairs | undefined} Nothing, unless it is a module or an object of TorchScript.
 */
export function pairsOfModule(object) {
  const { name, args = [], state } = object;
  if (name === COMPILED && args.length > 0) return [[NO_KEY, args[0]]];
  if (Array.isArray(state)) {
    if (name === NATIVE) return pairsOfScripted(state[1], state[0]);
    if (QUANTIZED_LAYER.test(name) && state[CONVOLUTION.weight] instanceof Inert) {
      return Object.entries(CONVOLUTION).map(([key, place]) => [key, state[place]]);
    }
  }
  const isScripted = state !== undefined && name.startsWith(SCRIPTED);
  return isScripted ? pairsOfScripted(name, state) : pairsOfPlain(object);
}
