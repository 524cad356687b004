// The calls of npm's uuid, with its arguments and its errors.
import {
  Kind,
  check,
  firstId,
  firstText,
  heap,
  ids,
  intoBuffer,
  putBytes,
  putHyphenated,
  wasm,
} from './core.js';
import { recentTime } from './clock.js';
import { Status } from './instance.js';
import { makeLive, shared } from './order.js';
import { copyId, integer, splitTime } from './values.js';

export type UUIDTypes<Bytes extends Uint8Array = Uint8Array> = string | Bytes;
export type NonSharedArrayBuffer = ReturnType<typeof Uint8Array.of>;

export interface Version4Options {
  /** 16 bytes to use in place of random ones. */
  random?: Uint8Array;
  /** A function that returns them. */
  rng?: () => Uint8Array;
}

export interface Version7Options extends Version4Options {
  /** The time, in Unix milliseconds. */
  msecs?: number | Date;
  /** The 32 bits that follow the time. */
  seq?: number;
}

export interface Version1Options extends Version4Options {
  /** The time, in Unix milliseconds. */
  msecs?: number | Date;
  /** Units of 100 ns to add to it. */
  nsecs?: number;
  /** 14 bits. */
  clockseq?: number;
  /** 6 bytes. */
  node?: Uint8Array;
}

export type Version6Options = Version1Options;

export interface Generate<Options> {
  (options?: Options | null, buffer?: undefined, offset?: number): string;
  <Bytes extends Uint8Array = Uint8Array>(
    options: Options | undefined | null,
    buffer: Bytes,
    offset?: number,
  ): Bytes;
}

export interface FromName {
  (name: string | Uint8Array, namespace: UUIDTypes, buffer?: undefined, offset?: number): string;
  <Bytes extends Uint8Array = Uint8Array>(
    name: string | Uint8Array,
    namespace: UUIDTypes,
    buffer: Bytes,
    offset?: number,
  ): Bytes;
  DNS: string;
  URL: string;
}

export interface Reorder {
  (id: string): string;
  (id: Uint8Array): NonSharedArrayBuffer;
}

export const NIL = '00000000-0000-0000-0000-000000000000';
export const MAX = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

function result(buffer?: Uint8Array, offset?: number): UUIDTypes {
  return buffer ? intoBuffer(buffer, offset) : firstText();
}

// ---- Text

/** Stores the id, and returns its version, or -1 if it is not valid. */
function read(id: unknown): number {
  const core = wasm();
  return typeof id === 'string' && putHyphenated(id) ? core.parse_valid() : -1;
}

/** Tells whether a value is a hyphenated RFC 9562 id: v1 to v8, Nil or Max. */
export function validate(id: unknown): boolean {
  return read(id) >= 0;
}

/** Returns a valid id's version: 0 for Nil, and 15 for Max. */
export function version(id: string): number {
  const found = read(id);
  if (found < 0) throw new TypeError('Invalid UUID');
  return found;
}

/** Returns a valid id's 16 bytes. */
export function parse(id: string): NonSharedArrayBuffer {
  version(id);
  return new Uint8Array(firstId);
}

/** Returns the text of the valid id at `offset`. */
export function stringify(bytes: Uint8Array, offset = 0): string {
  const core = wasm();
  if (!copyId(ids, bytes, offset ?? 0) || core.format_valid() < 0) {
    throw new TypeError('Stringified UUID is invalid');
  }
  return firstText();
}

// ---- New ids

function live(kind: Kind, buffer?: Uint8Array, offset?: number): UUIDTypes {
  const core = wasm();
  core.set_layout(kind, 0, 0);
  makeLive(kind, 1);
  if (!buffer) core.write_text(1);
  return result(buffer, offset);
}

function givenRandom(options: Version4Options): Uint8Array | undefined {
  const random = options.random ?? options.rng?.() ?? undefined;
  if (random && !(random.length >= 16)) throw new Error('Random bytes length must be >= 16');
  return random;
}

/** Stores the caller's random bytes, or else a v4, whose fixed bits no option reads. */
function putRandom(random: Uint8Array | undefined): void {
  const core = wasm();
  if (!random) check(core.next_v4(recentTime()), Kind.V4);
  else if (!copyId(ids, random, 0)) throw new TypeError('Random bytes must be integers, 0-255');
}

function millisecondsOf(msecs: number | Date | undefined): number {
  if (typeof msecs === 'bigint') throw new TypeError('msecs must be a Date or a number');
  return splitTime('msecs', msecs ?? Date.now())[0];
}

function nodeNumber(node: Uint8Array): number {
  let number = 0;
  for (let i = 0; i < 6; i++)
    number = number * 256 + integer("Each of node's 6 bytes", node[i], 0, 255);
  return number;
}

function gregorian(kind: Kind, options?: Version1Options, buffer?: Uint8Array, offset?: number) {
  if (!options) return live(kind, buffer, offset);
  const random = givenRandom(options);
  const { msecs, nsecs, clockseq, node } = options;
  if ((random ?? msecs ?? nsecs ?? clockseq ?? null) === null) {
    if (node == null) return live(kind, buffer, offset);
    // Outside the live order, 14 random bits would be all that parts one millisecond's ids.
    const number = nodeNumber(node);
    live(kind);
    check(wasm().set_node(number), kind);
    return result(buffer, offset);
  }
  const fields = [
    millisecondsOf(msecs),
    integer('nsecs', nsecs ?? 0, 0, 2 ** 32 - 1),
    clockseq == null ? -1 : integer('clockseq', clockseq, 0, 0x3fff),
    node == null ? -1 : nodeNumber(node),
  ] as const;
  putRandom(random);
  wasm().set_layout(kind, 0, 0);
  check(wasm().v1_from_options(...fields), kind);
  return result(buffer, offset);
}

/** Makes a v1, with a random node. Any option but `node` takes it out of the live order. */
export const v1 = ((options?: Version1Options, buffer?: Uint8Array, offset?: number) =>
  gregorian(Kind.V1, options, buffer, offset)) as Generate<Version1Options>;

/** Makes a v6, which is a v1 that sorts by time. Any option but `node` takes it out of the live order. */
export const v6 = ((options?: Version6Options, buffer?: Uint8Array, offset?: number) =>
  gregorian(Kind.V6, options, buffer, offset)) as Generate<Version6Options>;

/** Makes a v4: 122 random bits. */
export const v4 = ((options?: Version4Options, buffer?: Uint8Array, offset?: number) => {
  const random = options ? givenRandom(options) : undefined;
  putRandom(random);
  if (random) check(wasm().v4_from_options(), Kind.V4);
  return result(buffer, offset);
}) as Generate<Version4Options>;

function v7WithOptions(options: Version7Options, buffer?: Uint8Array, offset?: number) {
  const random = givenRandom(options);
  const { msecs, seq } = options;
  if ((random ?? msecs ?? seq ?? null) === null) return live(Kind.V7, buffer, offset);
  const milliseconds = millisecondsOf(msecs);
  const core = wasm();
  if (random || seq != null) {
    const bits = integer('seq', seq ?? 0, -(2 ** 31), 2 ** 32 - 1);
    putRandom(random);
    check(core.v7_from_options(milliseconds, Number(seq != null), bits), Kind.V7);
  } else {
    core.set_layout(Kind.V7, 0, 0);
    check(core.make_at(1, Date.now(), milliseconds, 0), Kind.V7);
    core.write_text(1);
  }
  return result(buffer, offset);
}

/** Makes a v7, which sorts after every earlier one. Any option takes it out of that order. */
export const v7 = ((options?: Version7Options, buffer?: Uint8Array, offset?: number) => {
  if (options) return v7WithOptions(options, buffer, offset);
  if (shared) return live(Kind.V7, buffer, offset);
  check(wasm().next_v7(Date.now()), Kind.V7);
  return result(buffer, offset);
}) as Generate<Version7Options>;

// ---- Ids from names

/** The text of the namespace that C holds: callers seldom change it. */
let heldNamespace: string | undefined;

function putNamespace(namespace: UUIDTypes): void {
  const core = wasm();
  if (typeof namespace === 'string') {
    if (namespace === heldNamespace) return;
    version(namespace);
  } else if (namespace?.length !== 16 || !copyId(ids, namespace, 0)) {
    throw new TypeError('Namespace must be array-like (16 iterable integer values, 0-255)');
  }
  core.set_namespace();
  heldNamespace = typeof namespace === 'string' ? namespace : undefined;
}

function nameBased(kind: Kind): FromName {
  function make(name: UUIDTypes, namespace: UUIDTypes, buffer?: Uint8Array, offset?: number) {
    let length = typeof name?.length === 'number' ? putBytes(name) : -1;
    // Any other value was stored as some byte, which would give different names one id.
    if (typeof name === 'object' && name?.BYTES_PER_ELEMENT !== 1) {
      for (let i = 0; i < length; i++) if (heap[i] !== name[i]) length = -1;
    }
    putNamespace(namespace);
    if (length < 0) {
      throw new (name == null ? TypeError : RangeError)(
        'Name must be a string or an array of bytes',
      );
    }
    wasm().from_name(kind, heap.byteOffset, length);
    return result(buffer, offset);
  }
  make.DNS = '6ba7b810-9dad-11d1-80b4-00c04fd430c8';
  make.URL = '6ba7b811-9dad-11d1-80b4-00c04fd430c8';
  return make as FromName;
}

/** Returns the v3 (MD5) of a name in a namespace. */
export const v3: FromName = /* @__PURE__ */ nameBased(Kind.V3);

/** Returns the v5 (SHA-1) of a name in a namespace. */
export const v5: FromName = /* @__PURE__ */ nameBased(Kind.V5);

// ---- v1 and v6

function reorder(id: UUIDTypes, from: Kind): UUIDTypes {
  const core = wasm();
  if (typeof id === 'string') version(id);
  else if (!copyId(ids, id, 0)) throw new TypeError('Invalid UUID');
  if ((from === Kind.V1 ? core.v1_to_v6() : core.v6_to_v1()) !== Status.Ok) {
    throw new TypeError(`The UUID is not a v${from}`);
  }
  return typeof id === 'string' ? result() : new Uint8Array(firstId);
}

/** Returns the v6 with a v1's fields, as text for text and as bytes for bytes. */
export const v1ToV6 = ((id: UUIDTypes) => reorder(id, Kind.V1)) as Reorder;

/** Returns the v1 with a v6's fields, as text for text and as bytes for bytes. */
export const v6ToV1 = ((id: UUIDTypes) => reorder(id, Kind.V6)) as Reorder;
