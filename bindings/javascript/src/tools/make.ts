// Making ids: live, for a time, from names and from keys.
import { type BatchKind, fill } from '../index.js';
import { integer } from '../values.js';
import {
  ABILITIES,
  bytesOf,
  kindNames,
  kindOf,
  nanosecondsAt,
  offsetOf,
  precisionOf,
  putId,
  putLayout,
  putNamespace,
  putTime,
  spell,
} from './arguments.js';
import { UuidError } from './error.js';
import { allocate, beginWith, check, library, putBytes } from './library.js';
import type { Id, Precision, SeqLayout, Spelling, Time } from './types.js';

export interface MakeOptions extends SeqLayout, Spelling {
  /** Up to 2^24; 1 by default. */
  count?: number;
  /** The time of the ids, which are then in no order among themselves. */
  time?: Time;
}

/** Makes new ids in any spelling. They take part in the order of the main entry. */
export function make(kind: BatchKind, options: MakeOptions = {}): string[] {
  options = beginWith(options);
  const number = kindOf(kind, options.time === undefined ? ABILITIES.make : ABILITIES.date);
  const count = integer('count', options.count ?? 1, 0, 2 ** 24);
  const layout = {
    precision: [undefined, 'minute', 'second', 'millisecond'][precisionOf(options)] as Precision,
    utcOffset: offsetOf(options.utcOffset),
    time: options.time === undefined ? undefined : nanosecondsAt(putTime('time', options.time)),
  };
  const ids = new Uint8Array(16 * count);
  try {
    fill(kindNames(1 << number)[0] as BatchKind, ids, layout);
  } catch (error) {
    throw error instanceof RangeError ? new UuidError('range', 'time', error.message) : error;
  }
  return spell(putBytes(ids), count, options, number);
}

/** Returns the id of a name in a namespace, which is 'dns', 'url', 'oid', 'x500' or any id. */
export function named(
  kind: 'v3' | 'v5' | 'sha256',
  name: string | Uint8Array,
  namespace: Id,
  spelling: Spelling = {},
): string {
  spelling = beginWith(spelling);
  const number = kindOf(kind, ABILITIES.hash);
  const bytes = bytesOf('name', name);
  const out = allocate(16);
  check(
    library.uuidkit_from_name(out, number, putNamespace(namespace), putBytes(bytes), bytes.length),
    'kind',
  );
  return spell(out, 1, spelling)[0];
}

/** Returns the id that stands for a time, a namespace and a key, as the command and SQL do. */
export function repeatable(
  kind: 'v7' | 'seq',
  time: Time,
  namespace: Id,
  key: string | Uint8Array,
  options: SeqLayout & Spelling = {},
): string {
  options = beginWith(options);
  const number = kindOf(kind, ABILITIES.repeat);
  const bytes = bytesOf('key', key);
  const out = allocate(16);
  const status = library.uuidkit_from(
    out,
    putLayout(number, options),
    putTime('time', time),
    putNamespace(namespace),
    putBytes(bytes),
    bytes.length,
  );
  check(status, 'time', number);
  return spell(out, 1, options, number)[0];
}

/** Returns 16 bytes of your own with the version and variant of a v8 written over them. */
export function v8(bytes: Id, spelling: Spelling = {}): string {
  spelling = beginWith(spelling);
  const id = putId('bytes', bytes);
  library.uuidkit_v8(id, id);
  return spell(id, 1, spelling)[0];
}
