/** How dtypes, devices, values and tensors lie in memory. src/wasm/export.h has the rules. */
import { DLDevice, dlw_scalar, dlw_scalar_kind, dlw_tensor } from '../generated/core/exchange.js';
import { deviceOf } from './device.js';
import { dtypeOfWord } from './dtype.js';
import { started } from './linear-memory.js';
import { own } from './ownership.js';
import { Storage } from './storage.js';
import { readInt64, writeInt64 } from './types.js';
import { requireLive, View } from './view.js';

/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */
/** @import { Frame } from './frame.js' */
/** @import { Type } from './types.js' */

/** @typedef {number | bigint | [re: number, im: number]} Scalar A bigint fits 64 bits. */

/** @type {Type} */
export const DTYPE = {
  nbytes: 4,
  write(address, /** @type {DType | undefined} */ dtype) {
    started.data.setInt32(address, dtype?.word ?? 0, true);
  },
  read: (address) => dtypeOfWord(started.data.getInt32(address, true)),
};

/** @type {Type} */
export const DEVICE = {
  nbytes: DLDevice.sizeof,
  write(address, /** @type {Device | undefined} */ device) {
    started.data.setInt32(address + DLDevice.device_type, device?.code ?? 0, true);
    started.data.setInt32(address + DLDevice.device_id, device?.index ?? 0, true);
  },
  read: (address) =>
    deviceOf(
      started.data.getInt32(address + DLDevice.device_type, true),
      started.data.getInt32(address + DLDevice.device_id, true),
    ),
};

/** @param {Scalar} scalar */
export function kindOfScalar(scalar) {
  if (typeof scalar === 'number') return dlw_scalar_kind.float;
  if (typeof scalar !== 'bigint') return dlw_scalar_kind.complex;
  return scalar < 2n ** 63n ? dlw_scalar_kind.int : dlw_scalar_kind.uint;
}

/** @type {Type} */
export const SCALAR = {
  nbytes: dlw_scalar.sizeof,
  write(address, /** @type {Scalar} */ scalar = 0) {
    const { data } = started;
    const at = address + dlw_scalar.as;
    data.setInt32(address + dlw_scalar.kind, kindOfScalar(scalar), true);
    if (typeof scalar === 'bigint') data.setBigInt64(at, scalar, true);
    else if (typeof scalar === 'number') data.setFloat64(at, scalar, true);
    else scalar.forEach((part, i) => data.setFloat64(at + 8 * i, part, true));
  },
  read(address) {
    const { data } = started;
    const at = address + dlw_scalar.as;
    const kind = data.getInt32(address + dlw_scalar.kind, true);
    if (kind === dlw_scalar_kind.float) return data.getFloat64(at, true);
    if (kind === dlw_scalar_kind.int) return data.getBigInt64(at, true);
    if (kind === dlw_scalar_kind.uint) return data.getBigUint64(at, true);
    return [data.getFloat64(at, true), data.getFloat64(at + 8, true)];
  },
};

/**
 * @param {number} address
 * @param {View | undefined} view
 * @param {Frame} frame
 */
function writeTensor(address, view, frame) {
  const { data } = started;
  data.setUint32(address + dlw_tensor.storage, view?.storage?.address ?? 0, true);
  DTYPE.write(address + dlw_tensor.dtype, view?.dtype, frame);
  DEVICE.write(address + dlw_tensor.device, view?.device, frame);
  data.setInt32(address + dlw_tensor.ndim, view?.ndim ?? 0, true);
  data.setUint8(address + dlw_tensor.readonly, view?.readonly ? 1 : 0);
  writeInt64(address + dlw_tensor.offset, view?.offset);
  if (view === undefined) return;
  requireLive(view);
  frame.views.push(view);
  for (let i = 0; i < view.ndim; i++) {
    writeInt64(address + dlw_tensor.shape + 8 * i, view.dims[2 * i]);
    writeInt64(address + dlw_tensor.strides + 8 * i, view.dims[2 * i + 1]);
  }
}

/** @param {number} address Of a `dlw_tensor`. */
const storageAddressOf = (address) => started.data.getUint32(address + dlw_tensor.storage, true);

/**
 * A view over the storage of one of the call's tensors, or with none yet.
 * @param {number} address
 * @param {Frame} frame
 */
function readView(address, frame) {
  const ndim = started.data.getInt32(address + dlw_tensor.ndim, true);
  const offset = readInt64(address + dlw_tensor.offset);
  const dims = [0, 0, 0, 0, 0, 0, 0, 0];
  let extent = Math.abs(offset);
  for (let i = 0; i < ndim; i++) {
    const size = (dims[2 * i] = readInt64(address + dlw_tensor.shape + 8 * i));
    const stride = (dims[2 * i + 1] = readInt64(address + dlw_tensor.strides + 8 * i));
    extent += (size + 1) * (Math.abs(stride) + 1);
  }
  const wanted = storageAddressOf(address);
  return new View(ndim, dims, offset, {
    isSmall: ndim <= 4 && extent < 2 ** 30,
    readonly: started.data.getUint8(address + dlw_tensor.readonly) !== 0,
    dtype: DTYPE.read(address + dlw_tensor.dtype, frame),
    device: DEVICE.read(address + dlw_tensor.device, frame),
    storage: frame.views.find(({ storage }) => storage?.address === wanted)?.storage,
  });
}

/**
 * @param {number} address
 * @param {Frame} frame
 */
function readOwner(address, frame) {
  if (started.data.getInt32(address + dlw_tensor.dtype, true) === 0) return undefined;
  const view = readView(address, frame);
  const reference = storageAddressOf(address);
  // A Storage holds one reference for all its owners.
  if (view.storage) started.core.release(reference);
  else if (reference !== 0) view.storage = new Storage(reference);
  frame.views.push(view);
  return own(view);
}

/** @type {Type} */
export const TENSOR = { nbytes: dlw_tensor.sizeof, write: writeTensor, read: readOwner };

/** @type {Type} */
export const VIEW = { nbytes: dlw_tensor.sizeof, write: writeTensor, read: readView };
