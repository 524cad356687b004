// Range bounds, collision odds, times, and what each kind can do.
import { integer } from '../values.js';
import {
  ABILITIES,
  kindNames,
  kindOf,
  nanosecondsAt,
  offsetOf,
  parseText,
  putLayout,
  putTime,
  spell,
  wordsOf,
} from './arguments.js';
import { UuidError } from './error.js';
import {
  allocate,
  begin,
  beginWith,
  check,
  library,
  memory,
  numbers,
  stringAt,
} from './library.js';
import { textForms } from './read.js';
import type { Ability, ByteOrder, Form, Kind, SeqLayout, Spelling, Time } from './types.js';

export type SortedKind = 'v6' | 'v7' | 'seq';

/** The ids of a kind whose time is in [since, until) are those with `lower <= id && id < upper`. */
export function bounds(
  kind: SortedKind,
  since: Time,
  until: Time,
  options: SeqLayout & Spelling = {},
): { lower: string; upper: string } {
  options = beginWith(options);
  const number = kindOf(kind, ABILITIES.bound);
  const layout = putLayout(number, options);
  const [from, to] = [putTime('since', since), putTime('until', until)];
  if (nanosecondsAt(to) < nanosecondsAt(from)) {
    throw new UuidError('argument', 'until', 'it is earlier than the start of the range');
  }
  const out = allocate(32);
  check(library.uuidkit_ceiling(out, layout, from), 'since', number);
  check(library.uuidkit_ceiling(out + 16, layout, to), 'until', number);
  const [lower, upper] = spell(out, 2, options, number);
  return { lower, upper };
}

/** Returns the lowest id of the unit of time that holds `time`. */
export function floor(kind: SortedKind, time: Time, options: SeqLayout & Spelling = {}): string {
  options = beginWith(options);
  const number = kindOf(kind, ABILITIES.bound);
  const out = allocate(16);
  check(
    library.uuidkit_floor(out, putLayout(number, options), putTime('time', time)),
    'time',
    number,
  );
  return spell(out, 1, options, number)[0];
}

export interface OddsOptions extends SeqLayout {
  /** Timed ids made each second, each by another process. 0, the default, is all for one time. */
  rate?: number;
}

function solve(
  call: 'uuidkit_odds' | 'uuidkit_odds_count',
  kind: Kind,
  name: string,
  value: number,
  options: OddsOptions,
  rule: string,
): number {
  options = beginWith(options);
  const { rate = 0 } = options;
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number`);
  if (!(Number.isFinite(rate) && rate >= 0)) {
    throw new UuidError('argument', 'rate', 'it must be a finite number, and not negative');
  }
  const out = allocate(8);
  if (library[call](out, putLayout(kindOf(kind, ABILITIES.odds), options), value, rate)) {
    throw new UuidError('argument', name, rule);
  }
  return numbers.getFloat64(out, true);
}

/** Returns the probability that any two of `count` ids are equal. */
export function odds(kind: Kind, count: number, options: OddsOptions = {}): number {
  return solve(
    'uuidkit_odds',
    kind,
    'count',
    count,
    options,
    'it must be finite, and not negative',
  );
}

/** Returns the count of ids at which the odds reach `probability`. */
export function oddsCount(kind: Kind, probability: number, options: OddsOptions = {}): number {
  const rule = 'it must be above 0 and below 1, and within reach at this rate';
  return solve('uuidkit_odds_count', kind, 'probability', probability, options, rule);
}

/** Reads a time. Text with no offset is read as UTC, and `hasOffset` tells which it was. */
export function parseTime(text: string): { time: Date; nanoseconds: bigint; hasOffset: boolean } {
  begin();
  const [out, flag] = [allocate(16), allocate(1)];
  parseText('time', text, (...rest) => library.uuidkit_parse_time(out, flag, ...rest));
  return {
    time: new Date(library.instant_milliseconds(out)),
    nanoseconds: nanosecondsAt(out),
    hasOffset: memory[flag] !== 0,
  };
}

/** Writes a time as RFC 3339, with `decimals` digits of the second: 3 by default. */
export function formatTime(
  time: Time,
  options: { utcOffset?: number | string; decimals?: number } = {},
): string {
  options = beginWith(options);
  const out = allocate(40);
  const decimals = integer('decimals', options.decimals ?? 3, 0, 9);
  if (
    !library.uuidkit_format_time(out, putTime('time', time), offsetOf(options.utcOffset), decimals)
  ) {
    throw new UuidError('range', 'time', 'its year is outside 0 to 99999');
  }
  return stringAt(out);
}

/** Lists the kinds, or those that have an ability. */
export function kinds(ability?: Ability): Kind[] {
  begin();
  if (ability !== undefined && !Object.hasOwn(ABILITIES, ability)) {
    throw new TypeError(`ability must be one of ${Object.keys(ABILITIES).join(', ')}`);
  }
  return kindNames(library.uuidkit_kinds_with(ability ? ABILITIES[ability] : 0));
}

/** Lists the spellings. */
export function forms(): Form[] {
  begin();
  return textForms();
}

/** Lists the byte orders. */
export function byteOrders(): ByteOrder[] {
  begin();
  return [...wordsOf<ByteOrder>(library.uuidkit_byte_order_name)];
}
