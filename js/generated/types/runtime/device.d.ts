/**
 * Describes a device.
 * @param {DeviceLike} type Such as `'cuda'`, `'cuda:1'`, or one of `DLDeviceType`.
 * @param {number} [index] 0 by default.
 * @returns {Device}
 */
export function device(type: DeviceLike, index?: number): Device;
export function cpu(): Readonly<{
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
    kDLCPU: 1;
    kDLCUDA: 2;
    kDLCUDAHost: 3;
    kDLOpenCL: 4;
    kDLVulkan: 7;
    kDLMetal: 8;
    kDLVPI: 9;
    kDLROCM: 10;
    kDLROCMHost: 11;
    kDLExtDev: 12;
    kDLCUDAManaged: 13;
    kDLOneAPI: 14;
    kDLWebGPU: 15;
    kDLHexagon: 16;
    kDLMAIA: 17;
    kDLTrn: 18;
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
