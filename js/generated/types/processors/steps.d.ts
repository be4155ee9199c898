/**
 * @param {SizeRule} rule
 * @returns {Step}
 */
export function resize(rule: SizeRule): Step;
export function padBatch(config: Config): false | Move;
export function convNextCrop(config: Config): false | Move;
export function thumbnail(config: Config): false | Move;
export function donutPad(config: Config): false | Move;
export function dptPad(config: Config): false | Move;
export function swin2srPad(config: Config): false | Move;
/**
 * A switch that is not built.
 * @param {string} key
 * @returns {Step}
 */
export function refuse(key: string): Step;
/**
 * @param {Step} torchvision
 * @param {Step} [pil] Without it, the Pillow class lacks the step.
 * @returns {Step}
 */
export function byBackend(torchvision: Step, pil?: Step): Step;
/** @type {Step} */
export const centerCrop: Step;
/** @type {Step} A quarter turn, if the image lies across the box. */
export const alignLongAxis: Step;
export type Step = Part<Move>;
import type { SizeRule } from './sizes.js';
import type { Config } from './config.js';
import type { Move } from './plan.js';
import type { Part } from './config.js';
