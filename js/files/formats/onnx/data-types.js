/** The types of a tensor's elements. */

/** @typedef {'float_data' | 'double_data' | 'int32_data' | 'int64_data' | 'uint64_data'} TypedField */

/** Values of `data_type`. */
export const [FLOAT, INT64, STRING] = [1, 7, 8];

/**
 * By their numbers: a dtype, and the field that has its values unless they are raw.
 * @type {Record<number, [string, TypedField?] | undefined>}
 */
export const DATA_TYPES = {
  1: ['float32', 'float_data'],
  2: ['uint8', 'int32_data'],
  3: ['int8', 'int32_data'],
  4: ['uint16', 'int32_data'],
  5: ['int16', 'int32_data'],
  6: ['int32', 'int32_data'],
  7: ['int64', 'int64_data'],
  8: ['string'],
  9: ['bool', 'int32_data'],
  10: ['float16', 'int32_data'],
  11: ['float64', 'double_data'],
  12: ['uint32', 'uint64_data'],
  13: ['uint64', 'uint64_data'],
  14: ['complex64', 'float_data'],
  15: ['complex128', 'double_data'],
  16: ['bfloat16', 'int32_data'],
  17: ['float8_e4m3fn', 'int32_data'],
  18: ['float8_e4m3fnuz', 'int32_data'],
  19: ['float8_e5m2', 'int32_data'],
  20: ['float8_e5m2fnuz', 'int32_data'],
  21: ['uint4', 'int32_data'],
  22: ['int4', 'int32_data'],
  23: ['float4_e2m1fn', 'int32_data'],
  24: ['float8_e8m0fnu', 'int32_data'],
  25: ['uint2', 'int32_data'],
  26: ['int2', 'int32_data'],
};
