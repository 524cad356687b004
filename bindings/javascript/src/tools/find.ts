// Finding ids in text.
import { hyphenatedText } from '../text.js';
import { ABILITIES, kindNames, kindsOf, putOptionalTime, putSource, wordsOf } from './arguments.js';
import { type Pointer, allocate, begin, library, memory } from './library.js';
import type { Form, Kind, Match, Source, Time } from './types.js';

export interface FindOptions extends Source {
  /** Spellings to find besides hyphenated ids and SeqUUIDs. Hashes and tokens can resemble them. */
  forms?: readonly ('hex' | 'ulid' | 'typeid')[];
  /** Only ids with a reading among these, and with a time in [since, until). */
  kinds?: Kind | readonly Kind[];
  since?: Time;
  until?: Time;
}

// UUIDKIT_SCAN_*
const SCAN = { hex: 2, ulid: 4, typeid: 8 };
const USUAL_SCAN = 1 | 16;
const SCAN_CONTEXT = 16;

/** Text is scanned in pieces of this size, so that its length does not matter to memory. */
const PIECE = 1 << 18;

function scanFlags({ forms = [] }: FindOptions): number {
  return [forms].flat().reduce((flags, form) => {
    if (Object.hasOwn(SCAN, form)) return flags | SCAN[form];
    throw new TypeError(`forms must be among ${Object.keys(SCAN).join(', ')}`);
  }, USUAL_SCAN);
}

function putFilter(options: FindOptions): [Pointer, number, Pointer, Pointer] {
  return [
    putSource(options),
    kindsOf('kinds', options.kinds, ABILITIES.read),
    putOptionalTime('since', options.since),
    putOptionalTime('until', options.until),
  ];
}

/** Stores one byte for each code unit, so that offsets are the string's own. */
function storePiece(at: Pointer, text: string | Uint8Array, start: number, end: number): void {
  const to = memory;
  if (typeof text !== 'string') return to.set(text.subarray(start, end), at);
  for (let i = start; i < end; i++) to[at++] = Math.min(text.charCodeAt(i), 0x80);
}

/** The list of each set of readings that has been seen, which its matches share. */
const kindLists: (readonly Kind[] | undefined)[] = [];

function collect(matches: Match[], count: number, base: number): void {
  const found = new Float64Array(memory.buffer, library.found_address(), 5 * count);
  const text = memory.subarray(library.found_text_address());
  const forms = wordsOf<Form>(library.uuidkit_form_name);
  for (let i = 0; i < count; i++) {
    const readings = found[5 * i + 3];
    const time = found[5 * i + 4];
    matches.push({
      id: hyphenatedText(text, 37 * i),
      offset: base + found[5 * i],
      length: found[5 * i + 1] | 0,
      form: forms[found[5 * i + 2]],
      kinds: (kindLists[readings] ??= Object.freeze(kindNames(readings))),
      time: Number.isNaN(time) ? undefined : time,
    });
  }
}

/** Finds ids in text that comes in chunks: strings, or bytes in UTF-8 or another ASCII superset. */
export class Finder {
  readonly #options: FindOptions;
  /** The end of the text so far, its offset in the whole, and where the next scan of it starts. */
  #kept = new Uint8Array(0);
  #base = 0;
  #position = 0;

  constructor(options: FindOptions = {}) {
    this.#options = { ...options };
    this.#scan('', true); // refuses bad options now
  }

  /** Returns the matches that are certain so far. Offsets count from the start of the first chunk. */
  push(chunk: string | Uint8Array): Match[] {
    return this.#scan(chunk, true);
  }

  /** Returns the remaining matches, and makes the finder ready for another text. */
  end(chunk: string | Uint8Array = ''): Match[] {
    const matches = this.#scan(chunk, false);
    this.#kept = new Uint8Array(0);
    this.#base = this.#position = 0;
    return matches;
  }

  #scan(text: string | Uint8Array, more: boolean): Match[] {
    if (typeof text !== 'string' && text?.BYTES_PER_ELEMENT !== 1) {
      throw new TypeError('text must be a string or a Uint8Array');
    }
    begin();
    const flags = scanFlags(this.#options);
    const filter = putFilter(this.#options);
    const at = allocate(PIECE);
    const matches: Match[] = [];
    let done = 0;
    do {
      const size = Math.min(text.length - done, PIECE - this.#kept.length);
      const length = this.#kept.length + size;
      memory.set(this.#kept, at);
      storePiece(at + this.#kept.length, text, done, done + size);
      done += size;

      library.start_scan(at, length, this.#position, flags, Number(more || done < text.length));
      for (let count; (count = library.next_matches(...filter)) >= 0;) {
        collect(matches, count, this.#base);
      }
      const dropped = Math.max(library.scan_position() - SCAN_CONTEXT, 0);
      this.#kept = memory.slice(at + dropped, at + length);
      this.#base += dropped;
      this.#position = library.scan_position() - dropped;
    } while (done < text.length);
    return matches;
  }
}

/** Returns the ids in a text, in order. */
export function find(text: string | Uint8Array, options: FindOptions = {}): Match[] {
  return new Finder(options).end(text ?? null);
}
