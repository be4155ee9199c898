export function gotOcrTiles(config: Config): false | Cut;
/** @param {Config} config */
export function lfmSplits(config: Config): boolean;
export function lfmTiles(config: Config): false | Cut;
export function ideficsTiles(config: Config): false | Cut;
export function llavaNextTiles(config: Config): false | Cut;
export function panAndScan(config: Config): false | Cut;
export function cropMargins(config: Config): false | Cut;
export type Tiling = Part<Cut>;
import type { Config } from './config.js';
import type { Cut } from './plan.js';
import type { Part } from './config.js';
