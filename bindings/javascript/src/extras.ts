// What the main entry has beyond npm's uuid: SeqUUID, times, batches and reseeding.
import {
  Kind,
  PIECE,
  check,
  heap,
  ids,
  intoBuffer,
  putBytes,
  putText,
  text,
  wasm,
} from './core.js';
import { Status } from './instance.js';
import { makeLive } from './order.js';
import { hyphenatedText, plainText } from './text.js';
import type { Generate, UUIDTypes } from './uuid.js';
import { type Precision, type Time, copyId, integer, splitTime } from './values.js';

export interface SeqLayout {
  /** How much of the time the digits spell. Ids are made to the second by default. */
  precision?: Precision;
  /** The offset of the digits, in minutes east of UTC. */
  utcOffset?: number;
}

export interface SeqOptions extends SeqLayout {
  /** The time of the ids, which are then in no order among themselves. */
  time?: Time;
}

export type BatchKind = 'v1' | 'v4' | 'v6' | 'v7' | 'seq';

const KINDS = { v1: Kind.V1, v4: Kind.V4, v6: Kind.V6, v7: Kind.V7, seq: Kind.Seq };
const PRECISIONS = { minute: 1, second: 2, millisecond: 3 };

function numberOf<Value>(name: string, word: string, words: Record<string, Value>): Value {
  if (typeof words[word] === 'number') return words[word];
  throw new TypeError(`${name} must be one of ${Object.keys(words).join(', ')}`);
}

function setLayout(kind: Kind, options?: SeqLayout | null): void {
  const precision = options?.precision;
  wasm().set_layout(
    kind,
    precision == null ? 0 : numberOf('precision', precision, PRECISIONS),
    integer('utcOffset', options?.utcOffset ?? 0, -1439, 1439),
  );
}

/** Stores at most PIECE ids. */
function make(kind: Kind, count: number, options?: SeqOptions | null): void {
  const given = options?.time;
  const time = given == null ? undefined : splitTime('time', given);
  setLayout(kind, options);
  if (time) check(wasm().make_at(count, Date.now(), ...time), kind);
  else makeLive(kind, count);
}

/** Makes a SeqUUID: 32 hex digits that start with the date and time, and sort in order. */
export const seq = ((options?: SeqOptions, buffer?: Uint8Array, offset?: number) => {
  make(Kind.Seq, 1, options);
  if (buffer) return intoBuffer(buffer, offset);
  wasm().write_text(1);
  return plainText(text, 0);
}) as Generate<SeqOptions>;

/** Makes up to 2^24 ids as text. */
export function batch(kind: BatchKind, count: number, options?: SeqOptions): string[] {
  const code = numberOf('kind', kind, KINDS);
  integer('count', count, 0, 2 ** 24);
  const made: string[] = [];
  while (made.length < count) {
    const piece = Math.min(count - made.length, PIECE);
    make(code, piece, options);
    wasm().write_text(piece);
    for (let i = 0; i < piece; i++) {
      made.push(code === Kind.Seq ? plainText(text, i * 33) : hyphenatedText(text, i * 37));
    }
  }
  return made;
}

/** Fills a buffer with ids of 16 bytes each, and returns it. */
export function fill<Bytes extends Uint8Array>(
  kind: BatchKind,
  buffer: Bytes,
  options?: SeqOptions,
): Bytes {
  const code = numberOf('kind', kind, KINDS);
  if (buffer?.BYTES_PER_ELEMENT !== 1) throw new TypeError('buffer must be a Uint8Array');
  if (buffer.length % 16) throw new RangeError("The buffer's length must be a multiple of 16");
  for (let at = 0; at < buffer.length; at += PIECE * 16) {
    const size = Math.min(buffer.length - at, PIECE * 16);
    make(code, size / 16, options);
    buffer.set(ids.subarray(0, size), at);
  }
  return buffer;
}

function dateOf(id: UUIDTypes, noTime: string): Date {
  const core = wasm();
  const isId =
    typeof id === 'string'
      ? putText(id) && core.parse(id.length) === Status.Ok
      : id?.length === 16 && copyId(ids, id, 0);
  if (!isId) throw new TypeError('Invalid UUID');
  const milliseconds = core.time_of();
  if (Number.isNaN(milliseconds)) throw new TypeError(noTime);
  return new Date(milliseconds);
}

/** Returns the time of a v1, v6 or v7, given as bytes or as text with or without hyphens. */
export function timeOf(id: UUIDTypes): Date {
  setLayout(Kind.V7);
  return dateOf(id, 'The UUID is not a v1, v6 or v7; for a SeqUUID, call seqTimeOf');
}

/** Returns the time that a SeqUUID spells: by default to the second if it has one, in UTC. */
export function seqTimeOf(id: UUIDTypes, layout?: SeqLayout): Date {
  setLayout(Kind.Seq, layout);
  return dateOf(id, 'The id does not start with a date and time');
}

/**
 * Drops this thread's random state, and draws a new one mixed with `extra`. Call it from the restore
 * hook of a machine snapshot, with something that differs between the clones.
 */
export function reseed(extra: string | Uint8Array = ''): void {
  if (typeof extra?.length !== 'number') throw new TypeError('extra must be a string or bytes');
  const length = putBytes(extra);
  wasm().reseed(heap.byteOffset, length);
  heap.fill(0, 0, length);
}
