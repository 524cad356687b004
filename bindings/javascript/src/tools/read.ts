// Reading an id, and writing it another way.
import { idReader, putId, putSource, putTime, spell, wordsOf } from './arguments.js';
import {
  type Pointer,
  allocate,
  beginWith,
  building,
  explained,
  library,
  memory,
} from './library.js';
import type {
  ByteOrder,
  Form,
  Id,
  Inspection,
  Reading,
  Source,
  Spelling,
  Stored,
  Time,
} from './types.js';

/** Returns the 16 bytes of an id in any spelling. */
export function decode(id: Id, stored: Stored = {}): Uint8Array {
  stored = beginWith(stored);
  const at = putId('id', id, stored);
  return memory.slice(at, at + 16);
}

/** Returns an id in another spelling: by default in lower case, with hyphens. */
export function format(id: Id, options: Stored & Spelling = {}): string {
  options = beginWith(options);
  return spell(putId('id', id, options), 1, options)[0];
}

export function textForms(): Form[] {
  return wordsOf<Form | 'binary'>(library.uuidkit_form_name).filter((form) => form !== 'binary');
}

function spellings<Key extends string>(
  id: Pointer,
  keys: readonly Key[],
  spelling: (key: Key) => Spelling,
) {
  const entries = keys.map((key) => [key, spell(id, 1, spelling(key))[0]]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

export interface InspectOptions extends Stored, Source {
  /** A time more than a year after this is doubted. */
  now?: Time;
}

/** Returns all that an id tells. */
export function inspect(id: Id, options: InspectOptions = {}): Inspection {
  options = beginWith(options);
  const at = allocate(16);
  const form = idReader(options)('id', at, id);
  const now = putTime('now', options.now ?? Date.now());
  const source = putSource(options);
  const readings: Reading[] = [];
  building.splice(0, building.length, readings);
  explained('id', () => library.put_readings(at, form, source, now));
  const orders = wordsOf<ByteOrder>(library.uuidkit_byte_order_name);
  return {
    id: spell(at, 1, {})[0],
    form: wordsOf<Form>(library.uuidkit_form_name)[form],
    readings,
    spellings: spellings(at, textForms(), (key) => ({ form: key })),
    byteOrders: spellings(at, orders, (order) => ({ form: 'hex', order })),
  };
}
