export function normalizedWaveform(config: Config): Extraction;
export function dac(config: Config): Extraction;
export function encodec(config: Config): Extraction;
import type { Config } from './config.js';
import type { Extraction } from './classes.js';
