export function smolSize(config: Config): (size: Size) => Size;
export function qwen2Size(config: Config): (size: Size, frames: number) => Size;
export function qwen3Size(config: Config): (size: Size, frames: number) => Size;
export type ClipSizeRule = (config: Config) => (size: Size, frames: number) => Size;
import type { Config } from '../config.js';
import type { Size } from '../config.js';
