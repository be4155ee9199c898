/** @import { Config, Size } from './config.js' */
/** @import { Pass } from './plan.js' */
/** @typedef {(size: Size, resized: Size) => Pass} Sampling What a pass has beside its `resize`. */
/** @typedef {(config: Config) => Sampling} Method */
/**
 * In bytes, with the backend's filter. This is the usual way.
 * @param {Config} config
 * @param {unknown} [resample] In place of the config's.
 * @returns {Sampling}
 */
export function inBytes(config: Config, resample?: unknown): Sampling;
export function gemma4Bytes(config: Config): Sampling;
export function donutThumbnail(config: Config): Sampling;
export function nougatThumbnail(config: Config): Sampling;
export function inFloats(config: Config): Sampling;
export function depthProFloats(config: Config): Sampling;
export function zoeDepthFloats(config: Config): Sampling;
export function owlv2Floats(config: Config): Sampling;
/**
 * What a pass has beside its `resize`.
 */
export type Sampling = (size: Size, resized: Size) => Pass;
export type Method = (config: Config) => Sampling;
import type { Config } from './config.js';
import type { Size } from './config.js';
import type { Pass } from './plan.js';
