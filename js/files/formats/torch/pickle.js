/** Reads a pickle as data. Where Python would import or call something, this notes only its name. */
import { Machine } from './machine.js';
import { DICT, Inert, persistent } from './values.js';

/** @import { Scanner } from '../scanner.js' */
/** @import { LoadId } from './machine.js' */

/** A tensor takes about 30. */
const MAX_INSTRUCTIONS = 2 ** 23;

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
  0x8b: /* LONG4 */ (m, s) => m.longInteger(s.uint32()),
  0x47: /* BINFLOAT */ (_, s) => s.float64(false),
  0x55: /* SHORT_BINSTRING */ (m, s) => m.oldString(s.uint8()),
  0x54: /* BINSTRING */ (m, s) => m.oldString(s.uint32()),
  0x8c: /* SHORT_BINUNICODE */ (m, s) => m.string(s.uint8()),
  0x58: /* BINUNICODE */ (m, s) => m.string(s.uint32()),
  0x8d: /* BINUNICODE8 */ (m, s) => m.string(s.uint64()),
  0x43: /* SHORT_BINBYTES */ (m, s) => m.bytes(s.uint8()),
  0x42: /* BINBYTES */ (m, s) => m.bytes(s.uint32()),
  0x8e: /* BINBYTES8 */ (m, s) => m.bytes(s.uint64()),
  0x96: /* BYTEARRAY8 */ (m, s) => m.bytes(s.uint64(), 'bytearray'),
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
  0x51: /* BINPERSID */ (m) => m.loadId(m.popMany(1)[0]),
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
 * @param {LoadId} [loadId]
 */
export async function readPickle(scanner, loadId = persistent) {
  const machine = new Machine(scanner, loadId);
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
    throw scanner.reader.overLimit('pickle instructions', MAX_INSTRUCTIONS);
  });
  return { value: machine.top(), instructions, characters: machine.characters };
}

/** @typedef {Awaited<ReturnType<typeof readPickle>>} Pickle */
