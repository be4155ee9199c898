/**
 * Describes a device.
 * @param {DeviceLike} type Such as `'cuda'`, `'cuda:1'`, or one of `DLDeviceType`.
 * @param {number} [index] 0 by default.
 * @returns {Device}
 */
export function device(type: DeviceLike, index?: number): Device;
/**
 * @param {number} code
 * @param {number} index
 */
export function deviceOf(code: number, index: number): Readonly<{
    type: string;
    index: number;
    code: number;
}>;
/**
 * Prints as `cuda:1`.
 * @typedef {Readonly<{type: string, index: number, code: number}>} Device
 */
/** @typedef {string | number | Device} DeviceLike */
export const DLDeviceType: Readonly<{
    readonly kDLCPU: 1;
    readonly kDLCUDA: 2;
    readonly kDLCUDAHost: 3;
    readonly kDLOpenCL: 4;
    readonly kDLVulkan: 7;
    readonly kDLMetal: 8;
    readonly kDLVPI: 9;
    readonly kDLROCM: 10;
    readonly kDLROCMHost: 11;
    readonly kDLExtDev: 12;
    readonly kDLCUDAManaged: 13;
    readonly kDLOneAPI: 14;
    readonly kDLWebGPU: 15;
    readonly kDLHexagon: 16;
    readonly kDLMAIA: 17;
    readonly kDLTrn: 18;
}>;
/**
 * Prints as `cuda:1`.
 */
export type Device = Readonly<{
    type: string;
    index: number;
    code: number;
}>;
export type DeviceLike = string | number | Device;
