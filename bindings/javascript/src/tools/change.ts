// Turning ids into other ids.
import { Status } from '../instance.js';
import {
  ABILITIES,
  idReader,
  kindOf,
  putId,
  putLayout,
  putOptionalTime,
  putSource,
  spell,
  wordAt,
} from './arguments.js';
import { UuidError } from './error.js';
import {
  type Library,
  type Pointer,
  allocate,
  beginWith,
  errorOf,
  explained,
  library,
  memory,
} from './library.js';
import type { Id, Source, Spelling, Stored, Time } from './types.js';

export type ConvertKind = 'v1' | 'v6' | 'v7' | 'seq';

export interface ConvertOptions extends Stored, Source, Spelling {
  /** The time for ids that hold none. */
  time?: Time;
}

function refuseMerged(results: Pointer, ids: Pointer, count: number): void {
  const pair = allocate(8);
  if (!library.uuidkit_find_merged(pair, results, ids, count, allocate(8 * count))) return;
  const [first, second] = [wordAt(pair), wordAt(pair + 4)];
  const [a, b, result] = [ids + 16 * first, ids + 16 * second, results + 16 * first].map(
    (id) => spell(id, 1, {})[0],
  );
  throw new UuidError(
    'merged',
    `ids[${first}] and ids[${second}]`,
    `${a} and ${b} both give ${result}`,
  );
}

/**
 * Returns the id of another kind that stands for each id, the same on every run. Pass all the ids
 * at once: it then throws if two different ones would become one.
 */
export function convert(id: Id, kind: ConvertKind, options?: ConvertOptions): string;
export function convert(ids: readonly Id[], kind: ConvertKind, options?: ConvertOptions): string[];
export function convert(
  given: Id | readonly Id[],
  kind: ConvertKind,
  options: ConvertOptions = {},
) {
  options = beginWith(options);
  const many = Array.isArray(given);
  const list = (many ? given : [given]) as readonly Id[];
  const number = kindOf(kind, ABILITIES.become);
  const layout = putLayout(number, options);
  const source = putSource({ ...options, precision: undefined }); // that is the result's
  const time = putOptionalTime('time', options.time);
  const read = idReader(options);
  const ids = allocate(16 * list.length);
  const results = allocate(16 * list.length);
  for (let i = 0; i < list.length; i++) {
    const name = many ? `ids[${i}]` : 'id';
    const id = ids + 16 * i;
    const form = read(name, id, list[i]);
    explained(name, (why) =>
      library.uuidkit_change_kind(results + 16 * i, layout, id, form, source, time, why),
    );
  }
  refuseMerged(results, ids, list.length);
  const texts = spell(results, list.length, options, number);
  return many ? texts : texts[0];
}

/** The library's account of bad text quotes from it, and a key must appear in no message. */
function putKey(key: Id): Pointer {
  try {
    return putId('key', key);
  } catch (error) {
    throw error instanceof UuidError ? new UuidError('syntax', 'key', 'it is not an id') : error;
  }
}

function withKey(
  call: keyof Library & `uuidkit_${'mask' | 'unmask' | 'anonymize'}`,
  wrongKind: string,
  id: Id,
  key: Id,
  options: Stored & Spelling,
): string {
  options = beginWith(options);
  const at = putId('id', id, options);
  const secret = putKey(key);
  const status = library[call](at, at, secret);
  memory.fill(0, secret, secret + 16);
  if (status === Status.Argument) throw errorOf(status, 'key', 'it must not be Nil');
  if (status !== Status.Ok) throw errorOf(status, 'id', wrongKind);
  return spell(at, 1, options)[0];
}

/** Turns a v7 into a v4 that reveals nothing without the key, which is any id but Nil. */
export function mask(id: Id, key: Id, options: Stored & Spelling = {}): string {
  return withKey('uuidkit_mask', 'it is not a v7', id, key, options);
}

/** Brings back the v7. A mask does not authenticate: every v4 unmasks to some v7. */
export function unmask(id: Id, key: Id, options: Stored & Spelling = {}): string {
  return withKey('uuidkit_unmask', 'it is not a v4', id, key, options);
}

/** Turns any id into a v4, one way, the same for one key. */
export function anonymize(id: Id, key: Id, options: Stored & Spelling = {}): string {
  return withKey('uuidkit_anonymize', 'it cannot be anonymized', id, key, options);
}
