/**
 * Whether a node has a weight or a subgraph, or names a data file. Most have none.
 * @param {NodeProto} node
 */
export function holdsData(node: NodeProto): boolean;
/**
 * An attribute has one kind of value. So once a list starts that is no `Constant` node's, such as
 * the millions of numbers of a forest of trees, nothing of use follows.
 * @param {AttributeProto} attribute
 */
export function isOtherList({ name, floats, ints, strings }: AttributeProto): boolean;
/**
 * @param {SubgraphProto} graph
 * @returns {Weight[]}
 */
export function initializersOf({ initializer, sparse_initializer: sparse }: SubgraphProto): Weight[];
/**
 * The constants of nodes, and the initializers and constants of their subgraphs at any depth.
 * @param {NodeProto[]} nodes
 * @returns {{weights: Weight[], attributes: TensorProto[]}} `attributes` has every tensor that is one.
 */
export function searchNodes(nodes: NodeProto[]): {
    weights: Weight[];
    attributes: TensorProto[];
};
export type Weight = TensorProto & {
    isSparse?: boolean;
};
import type { NodeProto } from './schema.js';
import type { AttributeProto } from './schema.js';
import type { SubgraphProto } from './schema.js';
import type { TensorProto } from './schema.js';
