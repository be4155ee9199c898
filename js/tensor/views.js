/** From the arguments of a Tensor's views, in all the ways that they may be written, to those views. */
import { isList, refuseExtra, toIndex, toInteger, toIntegers, toShape } from '../arguments.js';
import { failure } from '../errors.js';
import { reshape as reshapeOrCopy } from '../generated/core/data.js';
import { resolve_axis } from '../generated/core/metadata.js';
import * as c from '../generated/core/views.js';
import { toLayout } from '../runtime/create.js';
import { permuteSmall } from '../runtime/small-views.js';
import { requireLive } from '../runtime/view.js';

/** @import { View } from '../runtime/view.js' */

/**
 * The items of a call that takes one list, or its items as arguments. `undefined` at the end is absent.
 * @param {unknown[]} values The method's own rest parameter.
 */
function spread(values) {
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  if (!isList(values[0])) return values;
  if (values.length > 1) refuseExtra(values.slice(1));
  return values[0];
}

/**
 * @param {View} tensor
 * @param {unknown[]} values
 */
function withAxes(tensor, values) {
  const axes = toIntegers(spread(values), 'axes', 'an axis', toIndex);
  return { tensor, axes, count: axes.length };
}

/**
 * @param {View} tensor
 * @param {unknown} sizes
 */
function withShape(tensor, sizes) {
  const shape = toShape(sizes);
  return { tensor, shape, ndim: shape.length };
}

/** @param {unknown[]} dims */
function spreadShape(dims) {
  const shape = spread(dims);
  return dims.length > 0 ? shape : undefined;
}

/**
 * @param {View} tensor
 * @param {unknown} axis
 */
export function resolveAxis(tensor, axis) {
  return resolve_axis({ axis: toIndex(axis, 'axis'), ndim: tensor.ndim }).resolved;
}

/** @type {(tensor: View, axis: unknown, index: unknown) => View} */
export function select(tensor, axis, index) {
  return c.select({ tensor, axis: toIndex(axis, 'axis'), index: toIndex(index, 'index') }).view;
}

/** @type {(tensor: View, axes: unknown[]) => View} */
export function flip(tensor, axes) {
  const args = withAxes(tensor, axes);
  if (axes.length === 0) throw failure('DLW_INVALID', 'flip() needs the axes to reverse');
  return c.flip(args).view;
}

/** @type {(tensor: View, axes: unknown[]) => View} */
export function permute(tensor, axes) {
  requireLive(tensor);
  return permuteSmall(tensor, axes) ?? c.permute(withAxes(tensor, axes)).view;
}

/** @type {(tensor: View, axes: unknown[]) => View} */
export function transpose(tensor, axes) {
  if (spread(axes) !== axes || axes.length > 2) return permute(tensor, axes);
  if (axes.length === 0) return c.reverse_axes({ tensor }).view;
  const a = toIndex(axes[0], 'the first axis');
  return c.transpose({ tensor, a, b: toIndex(axes[1], 'the second axis') }).view;
}

/** @type {(tensor: View, axes: unknown[]) => View} */
export function squeeze(tensor, axes) {
  const args = withAxes(tensor, axes);
  return (axes.length === 0 ? c.squeeze_all(args) : c.squeeze(args)).view;
}

/** @type {(tensor: View, axis: unknown) => View} */
export function unsqueeze(tensor, axis) {
  return c.unsqueeze({ tensor, axis: toIndex(axis, 'axis') }).view;
}

/** @type {(tensor: View, dims: unknown[]) => View} */
export function view(tensor, dims) {
  return c.view_as(withShape(tensor, spreadShape(dims))).view;
}

/** @type {(tensor: View, dims: unknown[]) => View} */
export function reshape(tensor, dims) {
  return reshapeOrCopy(withShape(tensor, spreadShape(dims))).out;
}

/** @type {(tensor: View, shape: unknown) => View} */
export function broadcastTo(tensor, shape) {
  return c.broadcast_to(withShape(tensor, shape)).view;
}

/** @type {(tensor: View, sizes: unknown, steps: unknown, start: unknown) => View} */
export function asStrided(tensor, sizes, steps, start) {
  const offset = toInteger(start, 'offset');
  const { shape, strides, ndim } = toLayout(sizes, steps ?? null);
  return c.as_strided({ tensor, shape, strides, ndim, offset }).view;
}
