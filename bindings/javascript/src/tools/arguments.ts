// JavaScript values as the library's, and back.
import { Status } from '../instance.js';
import { copyId, integer, splitTime, utf8 } from '../values.js';
import { UuidError } from './error.js';
import {
  type Pointer,
  allocate,
  check,
  errorOf,
  explained,
  library,
  memory,
  numbers,
  putBytes,
  scoped,
  stringAt,
} from './library.js';
import type { Form, Id, Kind, SeqLayout, Source, Spelling, Stored, Time } from './types.js';

/** UUIDKIT_TEXT_SIZE. */
const TEXT_SIZE = 91;

/** How many ids are spelled at a time. */
const PIECE = 256;

/** Longer text is no id, time or word, and is not copied. */
const LONGEST_TEXT = 4096;

/** UUIDKIT_CAN_* and UUIDKIT_HAS_*. */
export const ABILITIES = {
  make: 1,
  hash: 2,
  date: 4,
  repeat: 8,
  bound: 16,
  become: 32,
  read: 64,
  time: 128,
  odds: 512,
};

export function wordAt(address: Pointer): number {
  return numbers.getInt32(address, true);
}

/** Counts the UTF-16 code units that some UTF-8 stands for. */
function codeUnits(bytes: Uint8Array): number {
  return bytes.reduce(
    (sum, byte) => sum + Number((byte & 0xc0) !== 0x80) + Number(byte >= 0xf0),
    0,
  );
}

/** Gives text, without the white space around it, to one of the library's parsers. */
export function parseText(
  name: string,
  value: string,
  parser: (text: Pointer, length: number, why: Pointer) => Status,
): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string`);
  const start = value.length - value.trimStart().length;
  const trimmed = value.trim();
  if (trimmed.length > LONGEST_TEXT) {
    throw new UuidError('syntax', name, 'the text is far too long', start + LONGEST_TEXT);
  }
  const bytes = utf8(trimmed.replace(/\p{Surrogate}/gu, '\ufffd'));
  const status = scoped(() => parser(putBytes(bytes), bytes.length, library.new_diagnosis()));
  if (status === Status.Ok) return;
  const offset = start + codeUnits(bytes.subarray(0, library.diagnosis_offset()));
  throw errorOf(status, name, stringAt(library.diagnosis_message()), offset);
}

function parseWord(
  name: string,
  word: string,
  parser: (out: Pointer, ...text: [Pointer, number, Pointer]) => Status,
): number {
  return scoped(() => {
    const out = allocate(4);
    parseText(name, word, (...text) => parser(out, ...text));
    return wordAt(out);
  });
}

const vocabularies = new Map<unknown, string[]>();

/** Lists the words that a naming function has, by their values. */
export function wordsOf<Word extends string>(namer: (value: number) => Pointer): readonly Word[] {
  let words = vocabularies.get(namer);
  if (!words) {
    vocabularies.set(namer, (words = []));
    for (let name; (name = namer(words.length));) words.push(stringAt(name));
  }
  return words as Word[];
}

export function kindNames(kinds: number): Kind[] {
  return wordsOf<Kind>(library.uuidkit_kind_name).filter((_, kind) => (kinds >> kind) & 1);
}

export function kindsOf(name: string, kinds: Kind | readonly Kind[] | undefined, ability: number) {
  const list = [kinds ?? []].flat().join();
  const allowed = library.uuidkit_kinds_with(ability);
  if (kinds === undefined || (list === '' && Array.isArray(kinds))) return 0;
  return parseWord(name, list, (out, ...text) =>
    library.uuidkit_parse_kinds(out, allowed, ...text),
  );
}

/** Reads one kind, which must have the ability. */
export function kindOf(kind: Kind, ability: number): number {
  const number = parseWord('kind', kind, library.uuidkit_parse_kind);
  const allowed = library.uuidkit_kinds_with(ability);
  if ((allowed >> number) & 1) return number;
  throw new UuidError('kind', 'kind', `this takes ${kindNames(allowed).join(', ')}; not ${kind}`);
}

export function formOf(name: string, form: Form): number {
  const words = wordsOf<string>(library.uuidkit_form_name);
  const number = words.includes(form)
    ? words.indexOf(form)
    : parseWord(name, form, library.uuidkit_parse_form);
  if (words[number] !== 'binary') return number;
  throw new UuidError('argument', name, 'binary is no text: pass a Uint8Array, or call decode');
}

function orderOf(name: string, order: string | undefined): number {
  return order === undefined ? 0 : parseWord(name, order, library.uuidkit_parse_byte_order);
}

export function offsetOf(utcOffset: number | string = 0): number {
  if (typeof utcOffset !== 'string') return integer('utcOffset', utcOffset, -1439, 1439);
  return parseWord('utcOffset', utcOffset, library.uuidkit_parse_offset);
}

export function precisionOf({ precision }: SeqLayout): number {
  return precision === undefined
    ? 0
    : parseWord('precision', precision, library.uuidkit_parse_precision);
}

export function putLayout(kind: number, layout: SeqLayout): Pointer {
  return library.set_layout(kind, precisionOf(layout), offsetOf(layout.utcOffset));
}

export function putSource(source: Source): Pointer {
  const kinds = kindsOf('fromKind', source.fromKind, ABILITIES.read);
  return library.set_source(kinds, precisionOf(source), offsetOf(source.utcOffset));
}

export function putTime(name: string, time: Time): Pointer {
  const out = allocate(16);
  if (typeof time !== 'string') library.set_instant(out, ...splitTime(name, time));
  else parseText(name, time, (...text) => library.uuidkit_parse_time(out, 0, ...text));
  return out;
}

export function putOptionalTime(name: string, time: Time | undefined): Pointer {
  return time === undefined ? 0 : putTime(name, time);
}

export function nanosecondsAt(time: Pointer): bigint {
  const milliseconds = BigInt(library.instant_milliseconds(time));
  return milliseconds * BigInt(1e6) + BigInt(library.instant_nanoseconds(time));
}

export function bytesOf(name: string, value: string | Uint8Array): Uint8Array {
  if (typeof value === 'string') {
    if (!/\p{Surrogate}/u.test(value)) return utf8(value);
    throw new UuidError('argument', name, 'it holds half of a surrogate pair, which has no UTF-8');
  }
  if (value?.BYTES_PER_ELEMENT === 1) return value;
  throw new TypeError(`${name} must be a string or a Uint8Array`);
}

function storeBytes(name: string, out: Pointer, id: Uint8Array): void {
  if (id?.length !== 16 || !copyId(memory.subarray(out, out + 16), id, 0)) {
    throw new TypeError(`${name} must be a string or 16 bytes`);
  }
}

export function putNamespace(namespace: Id): Pointer {
  const out = allocate(16);
  if (typeof namespace !== 'string') storeBytes('namespace', out, namespace);
  else
    parseText('namespace', namespace, (...text) => library.uuidkit_parse_namespace(out, ...text));
  return out;
}

/** Returns a function that stores an id in the RFC's byte order, and returns its form. */
export function idReader({
  from,
  fromOrder,
}: Stored): (name: string, out: Pointer, id: Id) => number {
  const form = from === undefined ? undefined : formOf('from', from);
  const order = orderOf('fromOrder', fromOrder);
  const found = allocate(4);
  return (name, out, id) => {
    if (typeof id === 'string' && form === undefined) {
      parseText(name, id, (...text) =>
        fromOrder === undefined
          ? library.uuidkit_decode_any(out, found, ...text)
          : library.uuidkit_decode_stored(out, found, order, ...text),
      );
      return wordAt(found);
    }
    if (typeof id !== 'string') storeBytes(name, out, id);
    else parseText(name, id, (...text) => library.uuidkit_decode(out, form ?? 0, ...text));
    check(library.uuidkit_reorder(out, 0, out, order, 1), 'fromOrder');
    return form ?? 0;
  };
}

export function putId(name: string, id: Id, stored: Stored = {}): Pointer {
  const out = allocate(16);
  idReader(stored)(name, out, id);
  return out;
}

/** Returns the text of `count` ids, which are of `kind` if that is known. */
export function spell(ids: Pointer, count: number, options: Spelling, kind = 0): string[] {
  const { upper, prefix } = options;
  const usual = wordsOf(library.uuidkit_kind_name)[kind] === 'seq' ? 'hex' : 'canonical';
  const form = formOf('form', options.form ?? (prefix ? 'typeid' : usual));
  const order = orderOf('order', options.order);
  if (prefix?.includes('\0')) throw new UuidError('argument', 'prefix', 'it holds a NUL');
  const typeName = prefix ? putBytes(bytesOf('prefix', prefix)) : 0;
  const spelling = library.set_spelling(form, Number(Boolean(upper)), typeName);
  explained('prefix', (why) => library.uuidkit_check_spelling(spelling, why));

  const most = Math.min(count, PIECE);
  const [reordered, text] = [allocate(16 * most), allocate(TEXT_SIZE * most)];
  const texts: string[] = [];
  while (texts.length < count) {
    const piece = Math.min(count - texts.length, most);
    library.uuidkit_reorder(reordered, order, ids + 16 * texts.length, 0, piece);
    const end = text + library.uuidkit_encode_many(text, spelling, reordered, piece, 0);
    for (let at = text; at < end; at += texts[texts.length - 1].length + 1)
      texts.push(stringAt(at));
  }
  return texts;
}
