/** Reads the fields of a protobuf message that a schema names, and seeks past the others. */
import { sizeOf } from '../../sources/size.js';
import { Scanner } from '../scanner.js';

/** @import { Reader } from '../../reader.js' */

/**
 * A `'span'` says where a field's bytes are. A `'varint span'` does so for each of its integers.
 * @typedef {[name: string, type: 'integer' | 'string' | 'span' | 'varint span' | Schema, isRepeated?: boolean]} Field
 */
/**
 * @typedef {object} Shortcuts
 * @property {(message: any) => boolean} [isComplete] Once it is, the rest of the message is passed over.
 * @property {(message: any) => boolean} [isWanted] Of a repeated message that has been read. One
 *   that is not is dropped, and counts as one field.
 */
/** @typedef {{[number: number]: Field | undefined} & Shortcuts} Schema */
/**
 * A message that is being read, or the packed integers of one of its fields.
 * @typedef {object} Frame
 * @property {number} end
 * @property {Record<string, any>} message
 * @property {Schema} schema
 * @property {Field} [packed]
 * @property {unknown[]} [list] The repeated field whose last item the message is.
 * @property {Counts} [before] The counts when it started.
 */
/** @typedef {{fields: number, messages: number}} Counts */

const VARINT = 0;
const DELIMITED = 2;
/** @type {Record<number, number | undefined>} By wire type. */
const FIXED_BYTES = { 1: 8, 5: 4 };
export const MAX_VARINT_BYTES = 10;
/** A tensor takes up to about 20 fields, 7 of which are messages. A node that is dropped takes 1 field. */
const MAX_FIELDS = 2 ** 23;
const MAX_MESSAGES = 2 ** 21;

/** @param {Scanner} scanner */
function damaged({ reader, position }) {
  return reader.malformed(`is damaged: no valid protobuf field ends at byte ${position}`);
}

/**
 * An int64, rounded if it is past 2^53.
 * @param {Scanner} scanner
 */
function readVarint(scanner) {
  let value = 0;
  let complement = 1;
  for (let i = 0, weight = 1; i < MAX_VARINT_BYTES; i++, weight *= 128) {
    const byte = scanner.uint8();
    if (i === MAX_VARINT_BYTES - 1 && byte === 1) return -complement;
    value += (byte & 127) * weight;
    complement += (~byte & 127) * weight;
    if (byte < 128) return value;
  }
  throw damaged(scanner);
}

/**
 * @param {Frame} frame
 * @param {Field} field
 * @param {unknown} value
 */
function keep({ message }, [name, , isRepeated], value) {
  if (isRepeated) (message[name] ??= []).push(value);
  else message[name] = value;
}

/**
 * @param {Scanner} scanner
 * @param {Frame} frame
 * @param {Field} field
 * @returns {undefined}
 */
function readPacked(scanner, frame, field) {
  const start = scanner.position;
  const integer = readVarint(scanner);
  keep(frame, field, field[1] === 'integer' ? integer : { start, end: scanner.position });
}

/**
 * @param {Scanner} scanner
 * @param {Frame} frame
 * @returns {Frame | undefined} What has to be read next, if it is inside this field.
 */
function readField(scanner, frame) {
  const tag = readVarint(scanner);
  const wire = tag % 8;
  const length = wire === DELIMITED ? readVarint(scanner) : (FIXED_BYTES[wire] ?? -1);
  const start = scanner.position;
  const integer = wire === VARINT ? readVarint(scanner) : undefined;
  const end = wire === VARINT ? scanner.position : start + length;
  if (tag < 8 || end < start) throw damaged(scanner);
  if (end > frame.end) {
    throw scanner.reader.malformed(
      `is truncated or damaged: a field needs ${end} bytes, and there are ${frame.end}`,
    );
  }
  const field = frame.schema[(tag - wire) / 8];
  if (!field || field[1] === 'span') {
    if (field) keep(frame, field, { start, end });
    scanner.skip(end - scanner.position);
    return undefined;
  }
  const [name, type, isRepeated] = field;
  if (type === 'integer' && wire === VARINT) keep(frame, field, integer);
  else if (type === 'varint span' && wire === VARINT) keep(frame, field, { start, end });
  else if (wire !== DELIMITED) throw damaged(scanner);
  else if (type === 'string') keep(frame, field, scanner.text(length));
  else if (typeof type === 'string') {
    return { end, message: frame.message, schema: frame.schema, packed: field };
  } else {
    // A single message that comes twice is merged.
    const message = (!isRepeated && frame.message[name]) || {};
    keep(frame, field, message);
    return { end, message, schema: type, list: isRepeated ? frame.message[name] : undefined };
  }
  return undefined;
}

/**
 * The message that fills a file. A field that is absent stays undefined, even if it is repeated.
 * @param {Reader} reader
 * @param {Schema} schema
 */
export async function readMessage(reader, schema) {
  const scanner = new Scanner(reader);
  /** @type {Frame[]} */
  const frames = [{ end: await sizeOf(reader), message: {}, schema }];
  const [{ message }] = frames;
  /** @type {Counts} */
  let counts = { fields: 0, messages: 0 };
  /** @param {Frame} frame */
  const leave = (frame) => {
    frames.pop();
    if (!frame.before || frame.schema.isWanted?.(frame.message)) return;
    frame.list?.pop();
    counts = frame.before;
  };
  /** @param {Frame} frame */
  const advance = (frame) => {
    const inner = frame.packed
      ? readPacked(scanner, frame, frame.packed)
      : readField(scanner, frame);
    if (++counts.fields > MAX_FIELDS) throw reader.overLimit('protobuf fields', MAX_FIELDS);
    if (!inner) return;
    if (inner.schema.isWanted) inner.before = { ...counts };
    if (++counts.messages > MAX_MESSAGES) throw reader.overLimit('messages', MAX_MESSAGES);
    frames.push(inner);
  };
  await scanner.repeat(() => {
    const frame = frames[frames.length - 1];
    if (scanner.position > frame.end) throw damaged(scanner);
    if (scanner.position === frame.end) leave(frame);
    else if (frame.schema.isComplete?.(frame.message)) scanner.skip(frame.end - scanner.position);
    else advance(frame);
    return frames.length > 0;
  });
  return message;
}
