export function drawPasses(pixels: Pixels, plan: Plan, encoding: Encoding, out: Tensor): void;
export function drawMirrored(pixels: Pixels, plan: Plan, encoding: Encoding, out: Tensor): void;
export function drawFloats(pixels: Pixels, plan: Plan, encoding: Encoding, out: Tensor): void;
export type Draw = (pixels: Pixels, plan: Plan, encoding: Encoding, out: Tensor) => void;
import type { Pixels } from '../image/pixels.js';
import type { Plan } from './plan.js';
import type { Encoding } from './encodings.js';
import { Tensor } from '../tensor/tensor.js';
