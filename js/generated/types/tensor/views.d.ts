/**
 * @param {View} tensor
 * @param {unknown} axis
 */
export function resolveAxis(tensor: View, axis: unknown): number;
export function select(tensor: View, axis: unknown, index: unknown): View;
export function flip(tensor: View, axes: unknown[]): View;
export function permute(tensor: View, axes: unknown[]): View;
export function transpose(tensor: View, axes: unknown[]): View;
export function squeeze(tensor: View, axes: unknown[]): View;
export function unsqueeze(tensor: View, axis: unknown): View;
export function view(tensor: View, dims: unknown[]): View;
export function reshape(tensor: View, dims: unknown[]): View;
export function broadcastTo(tensor: View, shape: unknown): View;
export function asStrided(tensor: View, sizes: unknown, steps: unknown, start: unknown): View;
import type { View } from '../runtime/view.js';
