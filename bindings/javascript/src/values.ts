// JavaScript values that both entries take.

/** A `Date`, Unix milliseconds, or Unix nanoseconds as a bigint. */
export type Time = Date | number | bigint;

/** How much of the time a SeqUUID spells out. */
export type Precision = 'minute' | 'second' | 'millisecond';

export function integer(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be an integer from ${least} to ${most}`);
}

/** Returns whole milliseconds, and the nanoseconds after them. */
export function splitTime(name: string, time: Time): [number, number] {
  if (typeof time === 'bigint') {
    const million = BigInt(1e6);
    const rest = ((time % million) + million) % million;
    return [Number((time - rest) / million), Number(rest)];
  }
  // A Date from another realm, or from fake timers, fails instanceof.
  const milliseconds = typeof time === 'number' ? time : time?.getTime?.();
  if (milliseconds === undefined) throw new TypeError(`${name} must be a Date or a number`);
  if (Number.isNaN(milliseconds)) throw new RangeError(`${name} is not a valid time`);
  return [Math.floor(milliseconds), 0];
}

/** Stores 16 bytes, and returns whether the array had as many at `offset`. */
export function copyId(to: Uint8Array, from: ArrayLike<number>, offset: number): boolean {
  for (let i = 0; i < 16; i++) {
    const byte = from[offset + i];
    if ((byte & 255) !== byte) return false;
    to[i] = byte;
  }
  return true;
}

/**
 * Returns a string's UTF-8, or throws URIError for a lone surrogate. TextEncoder would replace it,
 * and so give two names one id.
 */
export function utf8(text: string): Uint8Array {
  const binary = /[\u0080-\uffff]/.test(text) ? unescape(encodeURIComponent(text)) : text;
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
