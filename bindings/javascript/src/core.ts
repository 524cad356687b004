// The one instance behind `uuidkit`, and the moves of values into and out of its buffers.
import program from './main.wasm';
import {
  type CommonExports,
  type HostBuffer,
  Status,
  growTo,
  host,
  instantiate,
  readString,
} from './instance.js';
import { hyphenatedText } from './text.js';
import { utf8 } from './values.js';

/** What wasm/main.c exports. */
interface Exports extends CommonExports {
  ids_address(): number;
  text_address(): number;
  set_layout(kind: Kind, precision: number, utcOffset: number): void;
  write_text(count: number): void;
  parse_valid(): number;
  format_valid(): number;
  parse(length: number): Status;
  next_v4(now: number): Status;
  next_v7(now: number): Status;
  make(count: number, now: number): Status;
  reseed(extra: number, length: number): void;
  shared_word_address(): number;
  order_count(): number;
  order_index(): number;
  make_shared(order: number, count: number, now: number): Status;
  join_order(order: number): void;
  set_namespace(): void;
  from_name(kind: Kind, name: number, length: number): void;
  make_at(count: number, now: number, milliseconds: number, nanoseconds: number): Status;
  v4_from_options(): Status;
  v7_from_options(msecs: number, hasSeq: number, seq: number): Status;
  v1_from_options(msecs: number, nsecs: number, clockseq: number, node: number): Status;
  set_node(node: number): Status;
  v1_to_v6(): Status;
  v6_to_v1(): Status;
  time_of(): number;
}

/** The values of `uuidkit_kind`. */
export const enum Kind {
  V1 = 1,
  V3 = 3,
  V4 = 4,
  V5 = 5,
  V6 = 6,
  V7 = 7,
  Seq = 10,
}

/** How many ids the buffers hold. */
export const PIECE = 256;

let instance: Exports | undefined;
let entropyError: unknown;

// Views of the memory, which exist once `wasm` has been called.
export let ids: Uint8Array;
export let firstId: Uint8Array;
export let heap: Uint8Array;
export let text: Uint8Array;
let textWords: Int32Array;
let bunText: HostBuffer | undefined;

function view(core: Exports): void {
  const { buffer } = core.memory;
  ids = new Uint8Array(buffer, core.ids_address(), PIECE * 16);
  text = new Uint8Array(buffer, core.text_address(), PIECE * 37);
  firstId = ids.subarray(0, 16);
  textWords = new Int32Array(buffer, text.byteOffset, 9);
  if (host.Bun) bunText = host.Buffer?.from(buffer, text.byteOffset, 36);
  heap = new Uint8Array(buffer, core.heap());
}

function get_random_values(address: number, size: number): boolean {
  // An exception must not unwind C, which would lose its stack pointer.
  try {
    const bytes = crypto.getRandomValues(new Uint8Array(size));
    new Uint8Array(ids.buffer).set(bytes, address);
    bytes.fill(0);
    return true;
  } catch (error) {
    entropyError = error;
    return false;
  }
}

function start(): Exports {
  instance = instantiate(program, { get_random_values }, "import 'uuidkit/no-wasm'") as Exports;
  view(instance);
  return instance;
}

export function wasm(): Exports {
  return instance ?? start();
}

function errorOf(status: Status, kind: Kind): Error {
  if (status === Status.Entropy) {
    const message = 'No secure randomness: crypto.getRandomValues() is missing or failed';
    return new Error(message, { cause: entropyError });
  }
  const message = readString(new Uint8Array(ids.buffer), wasm().status_message(status, kind));
  if (status === Status.Range) return new RangeError(`The time is out of range: ${message}`);
  return new (status === Status.Argument ? RangeError : TypeError)(message);
}

export function check(status: Status, kind: Kind): void {
  if (status !== Status.Ok) throw errorOf(status, kind);
}

function putAscii(to: Uint8Array, string: string): boolean {
  let all = 0;
  for (let i = 0; i < string.length; i++) {
    const code = string.charCodeAt(i);
    all |= code;
    to[i] = code;
  }
  return all < 128;
}

/** Stores the text of an id, and returns whether it is short ASCII, as an id's must be. */
export function putText(string: string): boolean {
  return string.length <= PIECE && putAscii(text, string);
}

/** The same for 36 characters, four to a store, which saves a sixth of `validate`. */
export function putHyphenated(string: string): boolean {
  if (string.length !== 36) return false;
  const words = textWords;
  let all = 0;
  for (let i = 0; i < 36; i += 4) {
    const a = string.charCodeAt(i);
    const b = string.charCodeAt(i + 1);
    const c = string.charCodeAt(i + 2);
    const d = string.charCodeAt(i + 3);
    all |= a | b | c | d;
    words[i >> 2] = a | (b << 8) | (c << 16) | (d << 24);
  }
  return all < 128;
}

/** Stores bytes, or a string's UTF-8, at the start of the heap, and returns their count. */
export function putBytes(value: string | ArrayLike<number>): number {
  const core = wasm();
  if (value.length > heap.length) {
    growTo(core.memory, core.heap() + value.length);
    view(core);
  }
  if (typeof value !== 'string') heap.set(value);
  else if (!putAscii(heap, value)) return putBytes(utf8(value));
  return value.length;
}

/** Returns the first id's text. Bun's decoder beats fromCharCode, where Node's does not. */
export function firstText(): string {
  return bunText ? bunText.toString('latin1') : hyphenatedText(text, 0);
}

/** Writes the first id into a caller's buffer, and returns that. */
export function intoBuffer<Bytes extends Uint8Array>(buffer: Bytes, offset?: number): Bytes {
  const at = offset ?? 0;
  if (at < 0 || at + 16 > buffer.length || !Number.isInteger(at)) {
    throw new RangeError(`UUID byte range ${at}:${at + 15} is out of buffer bounds`);
  }
  const from = ids;
  for (let i = 0; i < 16; i++) buffer[at + i] = from[i];
  return buffer;
}
