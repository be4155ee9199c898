/** The stack and the memo that a pickle's instructions work on. */
import { longNameCounter } from '../names.js';
import { ENCODE, resultOf } from './calls.js';
import { Bytes, Inert, MAX_HELD_BYTES, SCRIPTED } from './values.js';

/** @import { Scanner } from '../scanner.js' */

/** A tensor takes about 8. One byte can make an object of a hundred. */
const MAX_OBJECTS = 2 ** 21;
/** Of the name of a module or a class, too. */
const MAX_LINE_BYTES = 512;
/** A longer string is passed over. */
const MAX_STRING_BYTES = 2 ** 24;

/** @typedef {(id: unknown) => unknown} LoadId Gives what a pickle refers to outside itself. */

export class Machine {
  /** @type {unknown[]} */
  stack = [];
  /** @type {number[]} The stack's height at each open mark. */
  marks = [];
  /** @type {Map<number, unknown>} */
  memo = new Map();
  objects = 0;
  /** Of all the strings that were read. */
  characters = 0;

  /**
   * @param {Scanner} scanner
   * @param {LoadId} loadId
   */
  constructor(scanner, loadId) {
    this.scanner = scanner;
    this.loadId = loadId;
    this.countKey = longNameCounter(scanner.reader);
  }

  /** @param {string} problem */
  damaged(problem) {
    const { reader, position } = this.scanner;
    return reader.malformed(`has a damaged pickle: ${problem}, before byte ${position}`);
  }

  countObject() {
    if (++this.objects <= MAX_OBJECTS) return;
    throw this.scanner.reader.overLimit('objects in its pickle', MAX_OBJECTS);
  }

  /** @param {unknown} value */
  push(value) {
    if (typeof value === 'object') this.countObject();
    this.stack.push(value);
  }

  /** @param {number} count */
  popMany(count) {
    const height = this.stack.length - count;
    if (height < (this.marks.at(-1) ?? 0)) throw this.damaged('a value is missing');
    return this.stack.splice(height);
  }

  top() {
    if (this.stack.length > (this.marks.at(-1) ?? 0)) return this.stack.at(-1);
    throw this.damaged('a value is missing');
  }

  popToMark() {
    const height = this.marks.pop();
    if (height === undefined) throw this.damaged('a mark is missing');
    return this.stack.splice(height);
  }

  line() {
    let text = '';
    for (let byte; (byte = this.scanner.uint8()) !== 0x0a; text += String.fromCharCode(byte)) {
      if (text.length === MAX_LINE_BYTES) throw this.damaged('a line does not end');
    }
    return text;
  }

  /** Protocol 1 writes bools and long integers as text. */
  integerLine() {
    const text = this.line();
    if (!/^-?\d+L?$/.test(text)) throw this.damaged('an integer is none');
    return /^0[01]$/.test(text) ? text === '01' : narrow(BigInt(text.replace('L', '')));
  }

  /** @param {number} length Of its two's complement, lowest byte first. */
  integer(length) {
    const bytes = this.scanner.bytes(length);
    const bits = bytes.reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
    return narrow(BigInt.asIntN(8 * length, bits));
  }

  /** @param {number} length Of one of over 255 bytes, which is not read. */
  longInteger(length) {
    this.scanner.skip(length);
    return new Inert('builtins.int', []);
  }

  /**
   * Notes where bytes lie, and fetches none.
   * @param {number} length
   * @param {string} type
   * @param {boolean} isUtf8
   */
  passOver(length, type, isUtf8) {
    const { reader, position: start } = this.scanner;
    this.scanner.skip(length);
    return new Bytes({ source: reader.source, span: { start, end: start + length }, isUtf8 }, type);
  }

  /** @param {number} length */
  bytes(length, type = 'bytes') {
    if (length > MAX_HELD_BYTES) return this.passOver(length, type, false);
    return new Bytes(String.fromCharCode(...this.scanner.bytes(length)), type);
  }

  /** @param {number} length */
  text(length) {
    const text = this.scanner.text(length);
    this.characters += text.length;
    return text;
  }

  /** @param {number} length */
  string(length) {
    const last = this.stack.at(-1);
    const isBytes = last instanceof Inert && last.name === ENCODE && !last.args;
    if (length <= (isBytes ? MAX_HELD_BYTES : MAX_STRING_BYTES)) return this.text(length);
    return this.passOver(length, isBytes ? 'bytes' : 'str', true);
  }

  /**
   * Python 2's string is text or bytes. Text in UTF-8 can be turned into its bytes again.
   * @param {number} length
   */
  oldString(length) {
    if (length > MAX_STRING_BYTES) return this.passOver(length, 'str', false);
    const text = this.text(length);
    if (!text.includes('\ufffd')) return text;
    this.scanner.skip(-length);
    return Object.assign(this.bytes(length, 'str'), { text });
  }

  /** @param {unknown[]} parts A module and a name in it. */
  global(parts) {
    if (parts.every((part) => typeof part === 'string' && part.length <= MAX_LINE_BYTES)) {
      return new Inert(`${parts[0]}.${parts[1]}`);
    }
    throw this.damaged('a name is none');
  }

  /** @param {unknown[]} parts What is called, and its arguments. */
  call([callee, args]) {
    // TorchScript gives an enum its value with no tuple around it.
    const isCall =
      callee instanceof Inert && (Array.isArray(args) || callee.name.startsWith(SCRIPTED));
    if (!isCall) throw this.damaged('a call is none');
    const result = resultOf(callee, Array.isArray(args) ? args : [args]);
    if (typeof result !== 'object') this.countObject(); // a scalar of NumPy costs as much as one
    return typeof result === 'bigint' ? narrow(result) : result;
  }

  /** @param {number} index */
  recall(index) {
    if (this.memo.has(index)) return this.memo.get(index);
    throw this.damaged(`nothing has the number ${index}`);
  }

  /** @param {number} index */
  remember(index) {
    this.memo.set(index, this.top());
  }

  /**
   * Adds to a list, to an object, or to a set, which is a call with a list.
   * @param {unknown[]} values
   */
  append(values, target = this.top()) {
    const list = target instanceof Inert ? (target.elements ??= []) : target;
    if (!Array.isArray(list)) throw this.damaged('a list is none');
    for (const value of values) list.push(value);
  }

  topObject() {
    const target = this.top();
    if (target instanceof Inert) return target;
    throw this.damaged('an object is none');
  }

  /** @param {unknown[]} pairs Keys and values in turn. */
  setItems(pairs, target = this.topObject()) {
    if (pairs.length % 2 !== 0) throw this.damaged('a key has no value');
    for (let i = 0; i < pairs.length; i += 2) {
      const key = pairs[i];
      if (typeof key === 'string') this.countKey(key.length);
      // V8 hashes only the low bits of a bigint. A tuple of one gives the same name.
      (target.items ??= new Map()).set(typeof key === 'bigint' ? [key] : key, pairs[i + 1]);
    }
    return target;
  }
}

/** @param {bigint} value */
function narrow(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
