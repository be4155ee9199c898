/** The one way to call C. js/generated/ describes each DLW_EXPORT to `defineCall`. */
import { Frame } from './frame.js';
import { started } from './linear-memory.js';
import { runtime } from './module.js';
import { check } from './status.js';

/** @import { Type } from './types.js' */

/**
 * @typedef {object} Parameter
 * @property {(value: any, frame: Frame) => number | bigint} pass Gives what the export is called with.
 * @property {Type} [result] What the export leaves at that address.
 */

/**
 * An argument that is a number, a boolean or an address.
 * @type {Parameter}
 */
export const PLAIN = { pass: Number };

/**
 * An argument of 64 bits.
 * @type {Parameter}
 */
export const WIDE = { pass: (value) => BigInt(value) };

/**
 * @param {Type} type
 * @returns {Parameter}
 */
export function result(type) {
  return {
    result: type,
    pass(_, frame) {
      const address = frame.reserve(type.nbytes);
      type.write(address, undefined, frame);
      return address;
    },
  };
}

/** @returns {any} */
export function coreExports() {
  return runtime().core;
}

/**
 * The arguments of the function that this gives are plain data. A caller's getter could call the
 * library or dispose of a tensor, so all that a user passed has been read and checked before.
 * @param {() => any} exportsOfModule Starts the module, if that is still to do.
 * @param {string} name
 * @param {Record<string, Parameter>} signature In the order of C's parameters.
 * @returns {(args: any) => any}
 */
export function defineCall(exportsOfModule, name, signature) {
  const names = Object.keys(signature);
  const parameters = Object.values(signature);
  /** @type {((...passed: (number | bigint)[]) => number) | undefined} */
  let exported;
  return (args) => {
    const run = (exported ??= exportsOfModule()[name]);
    const frame = new Frame();
    try {
      const passed = parameters.map((parameter, i) => parameter.pass(args[names[i]], frame));
      check(run(...passed, started.error));
      /** @type {Record<string, unknown>} */
      const results = {};
      for (let i = 0; i < parameters.length; i++) {
        const type = parameters[i].result;
        if (type) results[names[i]] = type.read(Number(passed[i]), frame);
      }
      return results;
    } finally {
      frame.close();
    }
  };
}
