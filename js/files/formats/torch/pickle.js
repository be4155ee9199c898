/** Reads a pickle as data. Where Python would import or call something, this notes only its name. */
import { overLimit } from '../scanner.js';

/** @import { Scanner } from '../scanner.js' */

/** A tensor takes about 30 instructions, and 8 objects. One byte can make an object of a hundred. */
const MAX_INSTRUCTIONS = 2 ** 23;
const MAX_OBJECTS = 2 ** 21;
/** Of the name of a module or a class, too. */
const MAX_LINE_BYTES = 512;
/** Protocol 2 writes the bytes of a NumPy array as a string. A longer one is passed over. */
const MAX_STRING_BYTES = 2 ** 24;

export const DICT = 'builtins.dict';
/** The name of what a pickle refers to outside itself. Its one argument is the id. */
export const PERSISTENT = 'persistent id';

/** Any Python value but None, a bool, a number, a string, a list or a tuple. */
export class Inert {
  /** @type {unknown} What `__setstate__` would get. */
  state;
  /** @type {Map<unknown, unknown> | undefined} What is set by key. */
  items;

  /**
   * @param {string} name Of a class or a function, with its module.
   * @param {unknown[]} [args] Those of its call. Without them, this is the class or function itself.
   */
  constructor(name, args) {
    this.name = name;
    this.args = args;
  }
}

class Machine {
  /** @type {unknown[]} */
  stack = [];
  /** @type {number[]} The stack's height at each open mark. */
  marks = [];
  /** @type {Map<number, unknown>} */
  memo = new Map();
  /** @type {unknown[]} */
  persistentIds = [];
  objects = 0;

  /** @param {Scanner} scanner */
  constructor(scanner) {
    this.scanner = scanner;
  }

  /** @param {string} problem */
  damaged(problem) {
    const { reader, position } = this.scanner;
    return reader.malformed(`has a damaged pickle: ${problem}, before byte ${position}`);
  }

  /** @param {unknown} value */
  push(value) {
    if (typeof value === 'object' && ++this.objects > MAX_OBJECTS) {
      throw overLimit(this.scanner.reader, 'objects in its pickle', MAX_OBJECTS);
    }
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

  /**
   * @param {number} length
   * @param {string} [type]
   */
  passOver(length, type = 'bytes') {
    this.scanner.skip(length);
    return new Inert(`builtins.${type}`, []);
  }

  /** @param {number} length */
  string(length) {
    return length > MAX_STRING_BYTES ? this.passOver(length, 'str') : this.scanner.text(length);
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
    if (!(callee instanceof Inert) || !Array.isArray(args)) throw this.damaged('a call is none');
    return new Inert(callee.args ? 'builtins.object' : callee.name, args);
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
   * Adds to a list, or to a set, which is a call with a list. Other objects keep nothing.
   * @param {unknown[]} values
   */
  append(values, target = this.top()) {
    if (Array.isArray(target)) for (const value of values) target.push(value);
    else if (!(target instanceof Inert)) throw this.damaged('a list is none');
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
      (target.items ??= new Map()).set(pairs[i], pairs[i + 1]);
    }
    return target;
  }
}

/** @param {bigint} value */
function narrow(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** @typedef {Record<number, ((machine: Machine, scanner: Scanner) => unknown) | undefined>} Opcodes */

/** @type {Opcodes} Those that make a value for the stack, each with its name in Python's pickle. */
const MAKERS = {
  0x88: /* NEWTRUE */ () => true,
  0x89: /* NEWFALSE */ () => false,
  0x49: /* INT */ (m) => m.integerLine(),
  0x4c: /* LONG */ (m) => m.integerLine(),
  0x4a: /* BININT */ (_, s) => s.uint32() | 0,
  0x4b: /* BININT1 */ (_, s) => s.uint8(),
  0x4d: /* BININT2 */ (_, s) => s.uint16(),
  0x8a: /* LONG1 */ (m, s) => m.integer(s.uint8()),
  0x8b: /* LONG4 */ (m, s) => m.passOver(s.uint32(), 'int'),
  0x47: /* BINFLOAT */ (_, s) => s.float64(false),
  0x55: /* SHORT_BINSTRING */ (m, s) => m.string(s.uint8()),
  0x54: /* BINSTRING */ (m, s) => m.string(s.uint32()),
  0x8c: /* SHORT_BINUNICODE */ (m, s) => m.string(s.uint8()),
  0x58: /* BINUNICODE */ (m, s) => m.string(s.uint32()),
  0x8d: /* BINUNICODE8 */ (m, s) => m.string(s.uint64()),
  0x43: /* SHORT_BINBYTES */ (m, s) => m.passOver(s.uint8()),
  0x42: /* BINBYTES */ (m, s) => m.passOver(s.uint32()),
  0x8e: /* BINBYTES8 */ (m, s) => m.passOver(s.uint64()),
  0x96: /* BYTEARRAY8 */ (m, s) => m.passOver(s.uint64(), 'bytearray'),
  0x29: /* EMPTY_TUPLE */ () => [],
  0x85: /* TUPLE1 */ (m) => m.popMany(1),
  0x86: /* TUPLE2 */ (m) => m.popMany(2),
  0x87: /* TUPLE3 */ (m) => m.popMany(3),
  0x74: /* TUPLE */ (m) => m.popToMark(),
  0x5d: /* EMPTY_LIST */ () => [],
  0x6c: /* LIST */ (m) => m.popToMark(),
  0x7d: /* EMPTY_DICT */ () => new Inert(DICT, []),
  0x64: /* DICT */ (m) => m.setItems(m.popToMark(), new Inert(DICT, [])),
  0x8f: /* EMPTY_SET */ () => new Inert('builtins.set', [[]]),
  0x91: /* FROZENSET */ (m) => new Inert('builtins.frozenset', [m.popToMark()]),
  0x63: /* GLOBAL */ (m) => m.global([m.line(), m.line()]),
  0x93: /* STACK_GLOBAL */ (m) => m.global(m.popMany(2)),
  0x82: /* EXT1 */ (_, s) => new Inert(`extension ${s.uint8()}`),
  0x83: /* EXT2 */ (_, s) => new Inert(`extension ${s.uint16()}`),
  0x84: /* EXT4 */ (_, s) => new Inert(`extension ${s.uint32()}`),
  0x52: /* REDUCE */ (m) => m.call(m.popMany(2)),
  0x81: /* NEWOBJ */ (m) => m.call(m.popMany(2)),
  0x92: /* NEWOBJ_EX */ (m) => m.call(m.popMany(3)),
  0x69: /* INST */ (m) => m.call([m.global([m.line(), m.line()]), m.popToMark()]),
  0x6f: /* OBJ */ (m) => m.call([m.popToMark()[0], []]),
  0x51: /* BINPERSID */ (m) => {
    m.persistentIds.push(m.top());
    return new Inert(PERSISTENT, m.popMany(1));
  },
};

/** @type {Opcodes} The others. */
const ACTIONS = {
  0x80: /* PROTO */ (_, s) => s.skip(1),
  0x95: /* FRAME */ (_, s) => s.skip(8),
  0x4e: /* NONE */ (m) => m.stack.push(null),
  0x68: /* BINGET */ (m, s) => m.stack.push(m.recall(s.uint8())),
  0x6a: /* LONG_BINGET */ (m, s) => m.stack.push(m.recall(s.uint32())),
  0x32: /* DUP */ (m) => m.stack.push(m.top()),
  0x28: /* MARK */ (m) => m.marks.push(m.stack.length),
  0x30: /* POP */ (m) => (m.marks.at(-1) === m.stack.length ? m.popToMark() : m.popMany(1)),
  0x31: /* POP_MARK */ (m) => m.popToMark(),
  0x71: /* BINPUT */ (m, s) => m.remember(s.uint8()),
  0x72: /* LONG_BINPUT */ (m, s) => m.remember(s.uint32()),
  0x94: /* MEMOIZE */ (m) => m.remember(m.memo.size),
  0x61: /* APPEND */ (m) => m.append(m.popMany(1)),
  0x65: /* APPENDS */ (m) => m.append(m.popToMark()),
  0x90: /* ADDITEMS */ (m) => m.append(m.popToMark(), m.topObject().args?.[0]),
  0x73: /* SETITEM */ (m) => m.setItems(m.popMany(2)),
  0x75: /* SETITEMS */ (m) => m.setItems(m.popToMark()),
  0x62: /* BUILD */ (m) => {
    const [state] = m.popMany(1);
    m.topObject().state = state;
  },
};
const STOP = 0x2e;

/**
 * Reads one pickle of protocol 1 to 5. Its values may be shared, and may contain themselves.
 * @param {Scanner} scanner
 */
export async function readPickle(scanner) {
  const machine = new Machine(scanner);
  let instructions = 0;
  await scanner.repeat(() => {
    const opcode = scanner.uint8();
    const make = MAKERS[opcode];
    const act = ACTIONS[opcode];
    if (make) machine.push(make(machine, scanner));
    else if (act) act(machine, scanner);
    else if (opcode === STOP) return false;
    else throw machine.damaged(`the instruction 0x${opcode.toString(16)} is unknown`);
    if (++instructions <= MAX_INSTRUCTIONS) return true;
    throw overLimit(scanner.reader, 'pickle instructions', MAX_INSTRUCTIONS);
  });
  return { value: machine.top(), persistentIds: machine.persistentIds, instructions };
}

/** @typedef {Awaited<ReturnType<typeof readPickle>>} Pickle */
