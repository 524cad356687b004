// A user's program, as an ES module and, copied, as CommonJS.
import { type Version7Options, parse, seq, timeOf, v4, v5, v7 } from 'uuidkit';
import { v1 } from 'uuidkit/no-wasm';
import { type Match, UuidError, convert, find } from 'uuidkit/tools';

const options: Version7Options = { msecs: 0 };
export const texts: string[] = [
  v1(),
  v4(),
  v7(options),
  v5('a', v5.URL),
  seq({ precision: 'minute' }),
  convert(v7(), 'seq'),
];
export const bytes: Uint8Array[] = [parse(v4()), v7(undefined, new Uint8Array(16))];
export const date: Date = timeOf(v7());
export const matches: Match[] = find('');
export const error: typeof UuidError = UuidError;
// @ts-expect-error: an id is no number
export const wrong: number = v4();
// @ts-expect-error: there is no such precision
seq({ precision: 'hour' });
