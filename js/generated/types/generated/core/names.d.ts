export namespace DLDataTypeCode {
    let kDLInt: 0;
    let kDLUInt: 1;
    let kDLFloat: 2;
    let kDLOpaqueHandle: 3;
    let kDLBfloat: 4;
    let kDLComplex: 5;
    let kDLBool: 6;
    let kDLFloat8_e3m4: 7;
    let kDLFloat8_e4m3: 8;
    let kDLFloat8_e4m3b11fnuz: 9;
    let kDLFloat8_e4m3fn: 10;
    let kDLFloat8_e4m3fnuz: 11;
    let kDLFloat8_e5m2: 12;
    let kDLFloat8_e5m2fnuz: 13;
    let kDLFloat8_e8m0fnu: 14;
    let kDLFloat6_e2m3fn: 15;
    let kDLFloat6_e3m2fn: 16;
    let kDLFloat4_e2m1fn: 17;
}
export namespace DLDeviceType {
    let kDLCPU: 1;
    let kDLCUDA: 2;
    let kDLCUDAHost: 3;
    let kDLOpenCL: 4;
    let kDLVulkan: 7;
    let kDLMetal: 8;
    let kDLVPI: 9;
    let kDLROCM: 10;
    let kDLROCMHost: 11;
    let kDLExtDev: 12;
    let kDLCUDAManaged: 13;
    let kDLOneAPI: 14;
    let kDLWebGPU: 15;
    let kDLHexagon: 16;
    let kDLMAIA: 17;
    let kDLTrn: 18;
}
/** @type {(args: {name: string}) => {facts: {name: {text: string}, code: number, bits: number, lanes: number, itemsize: number, word: number, has_values: boolean, is_float: boolean, is_integer: boolean}}} */
export const dtype_parse: (args: {
    name: string;
}) => {
    facts: {
        name: {
            text: string;
        };
        code: number;
        bits: number;
        lanes: number;
        itemsize: number;
        word: number;
        has_values: boolean;
        is_float: boolean;
        is_integer: boolean;
    };
};
/** @type {(args: {code: number | bigint, bits: number | bigint, lanes: number | bigint}) => {facts: {name: {text: string}, code: number, bits: number, lanes: number, itemsize: number, word: number, has_values: boolean, is_float: boolean, is_integer: boolean}}} */
export const dtype_make: (args: {
    code: number | bigint;
    bits: number | bigint;
    lanes: number | bigint;
}) => {
    facts: {
        name: {
            text: string;
        };
        code: number;
        bits: number;
        lanes: number;
        itemsize: number;
        word: number;
        has_values: boolean;
        is_float: boolean;
        is_integer: boolean;
    };
};
/** @type {(args: {word: number}) => {facts: {name: {text: string}, code: number, bits: number, lanes: number, itemsize: number, word: number, has_values: boolean, is_float: boolean, is_integer: boolean}}} */
export const dtype_of_word: (args: {
    word: number;
}) => {
    facts: {
        name: {
            text: string;
        };
        code: number;
        bits: number;
        lanes: number;
        itemsize: number;
        word: number;
        has_values: boolean;
        is_float: boolean;
        is_integer: boolean;
    };
};
/** @type {(args: {name: string}) => {facts: {name: {text: string}, code: number, index: number}}} */
export const device_parse: (args: {
    name: string;
}) => {
    facts: {
        name: {
            text: string;
        };
        code: number;
        index: number;
    };
};
/** @type {(args: {code: number | bigint, index: number | bigint}) => {facts: {name: {text: string}, code: number, index: number}}} */
export const device_make: (args: {
    code: number | bigint;
    index: number | bigint;
}) => {
    facts: {
        name: {
            text: string;
        };
        code: number;
        index: number;
    };
};
export type dlw_name = {
    text?: string;
};
export type dlw_dtype_facts = {
    name?: dlw_name;
    code?: number;
    bits?: number;
    lanes?: number;
    itemsize?: number;
    word?: number;
    has_values?: boolean;
    is_float?: boolean;
    is_integer?: boolean;
};
export type dlw_device_facts = {
    name?: dlw_name;
    code?: number;
    index?: number;
};
