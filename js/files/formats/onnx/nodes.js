/** What nodes hold: the values of `Constant` nodes, and the subgraphs of `If`, `Loop` and the like. */
import { DATA_TYPES, FLOAT, INT64, STRING } from './data-types.js';

/** @import { AttributeProto, NodeProto, SubgraphProto, TensorProto } from './schema.js' */

/** @typedef {TensorProto & {isSparse?: boolean}} Weight */

/** So few integers are a shape, axes or the bounds of a slice, and a model has thousands of those. */
const MAX_SHAPE_INTEGERS = 8;
const FLOAT_BYTES = 4;

/**
 * @param {AttributeProto} attribute Of a `Constant` node.
 * @returns {Weight | undefined}
 */
function valueOf({ t, sparse_tensor: sparse, floats, ints, strings }) {
  if (sparse) return { isSparse: true };
  if (strings) return { data_type: STRING, dims: [strings.length] };
  if (ints) return { data_type: INT64, dims: [ints.length], int64_data: ints };
  if (!floats) return t;
  const nbytes = floats.reduce((sum, { start, end }) => sum + end - start, 0);
  return { data_type: FLOAT, dims: [nbytes / FLOAT_BYTES], float_data: floats };
}

/** @param {Weight} weight */
function isTrivial({ dims = [], data_type: type = 0, isSparse }) {
  if (dims.length === 0) return !isSparse;
  const isInteger = DATA_TYPES[type]?.[0].includes('int');
  return isInteger && dims.length === 1 && dims[0] <= MAX_SHAPE_INTEGERS;
}

/**
 * The value of a `Constant` node, under the name of its output, unless it is too small to be a weight.
 * @param {NodeProto} node
 * @returns {Weight | undefined}
 */
function constantOf({ op_type: operator, domain = '', output = [], attribute = [] }) {
  if (operator !== 'Constant' || !['', 'ai.onnx'].includes(domain)) return undefined;
  const value = attribute.map(valueOf).find(Boolean);
  return value && !isTrivial(value) ? { ...value, name: output[0] } : undefined;
}

/** @param {NodeProto} node */
function subgraphsOf({ attribute = [] }) {
  return attribute.flatMap(({ g, graphs = [] }) => g ?? graphs);
}

/**
 * Whether a node has a weight or a subgraph, or names a data file. Most have none.
 * @param {NodeProto} node
 */
export function holdsData(node) {
  const hasMore = node.attribute?.some(({ t, g, graphs }) => g ?? graphs ?? t?.external_data);
  return hasMore || constantOf(node) !== undefined;
}

/**
 * An attribute has one kind of value. So once a list starts that is no `Constant` node's, such as
 * the millions of numbers of a forest of trees, nothing of use follows.
 * @param {AttributeProto} attribute
 */
export function isOtherList({ name, floats, ints, strings }) {
  if (strings) return true;
  return Boolean(floats ?? ints) && name !== undefined && !name.startsWith('value_');
}

/**
 * @param {SubgraphProto} graph
 * @returns {Weight[]}
 */
export function initializersOf({ initializer = [], sparse_initializer: sparse = [] }) {
  return [...initializer, ...sparse.map(({ values }) => ({ ...values, isSparse: true }))];
}

/**
 * The constants of nodes, and the initializers and constants of their subgraphs at any depth.
 * @param {NodeProto[]} nodes
 * @returns {{weights: Weight[], attributes: TensorProto[]}} `attributes` has every tensor that is one.
 */
export function searchNodes(nodes) {
  const weights = [];
  const attributes = [];
  /** @type {(NodeProto & SubgraphProto)[]} Nodes and graphs. The next is last. */
  const pending = [...nodes].reverse();
  for (let item; (item = pending.pop());) {
    const constant = constantOf(item);
    for (const weight of constant ? [constant] : initializersOf(item)) weights.push(weight);
    for (const { t } of item.attribute ?? []) if (t) attributes.push(t);
    for (const inner of [...(item.node ?? subgraphsOf(item))].reverse()) pending.push(inner);
  }
  return { weights, attributes };
}
