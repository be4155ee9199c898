export function rescaled(config: Config): Encoding;
export function normalized(config: Config): Encoding;
export function rescaledFirst(config: Config): Encoding;
export function efficientNetEncoding(config: Config): Encoding;
export function mobileViTEncoding(config: Config): Encoding;
export function qwenEncoding(config: Config): Encoding;
export function ideficsEncoding(config: Config): Encoding;
/**
 * An encoding for one channel.
 * @param {Encoding} encoding
 * @returns {Encoding}
 */
export function inGrey({ scale, mean, std }: Encoding): Encoding;
export type Encoding = {
    scale?: number;
    mean?: number[];
    std?: number[];
    color?: "BGR" | "L";
};
export type Encoder = (config: Config) => Encoding;
import type { Config } from './config.js';
