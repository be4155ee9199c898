export function rescaled(config: Config): Encoding;
export function normalized(config: Config): Encoding;
export function dinoEncoding(config: Config): Encoding;
export function efficientNetEncoding(config: Config): Encoding;
export function mobileViTEncoding(config: Config): Encoding;
export function qwenEncoding(config: Config): Encoding;
export type Encoding = {
    scale?: number;
    mean?: number[];
    std?: number[];
    color?: "BGR";
};
export type Encoder = (config: Config) => Encoding;
import type { Config } from './config.js';
