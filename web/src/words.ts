// Kinds, numbers and times as the page words them.
import { formatTime } from 'uuidkit/tools';

const KIND_NAMES: Record<string, string | undefined> = {
  seq: 'SeqUUID',
  sha256: 'SHA-256 v8',
  nil: 'Nil',
  max: 'Max',
  ulid: 'ULID',
  other: 'not standard',
};

export const kindName = (kind: string): string => KIND_NAMES[kind] ?? kind;

export const grouped = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Two digits, in words as far as people use them. */
export function roughly(amount: number): string {
  const scientific = amount >= 1e15;
  const text = amount.toLocaleString('en', {
    notation: scientific ? 'scientific' : 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 2,
  });
  return text.replace(
    /E(\d+)/,
    (_, power: string) => ` × 10${power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`,
  );
}

/** Takes RFC 3339 in UTC, or Unix milliseconds. */
export function inUtc(time: string | number): string {
  const text = typeof time === 'string' ? time : formatTime(time, { decimals: 0 });
  return text.replace('T', ' ').replace('Z', ' UTC');
}

export function inLocalZone(time: Date): string {
  return time.toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'long' });
}
