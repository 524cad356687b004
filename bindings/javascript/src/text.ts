// One call of fromCharCode makes a flat string of 56 bytes. Joining parts would make a rope that
// keeps 480 and is flattened at first use, and a slice of a longer string would keep all of it.

// prettier-ignore
export function hyphenatedText(t: Uint8Array, i: number): string {
  return String.fromCharCode(
    t[i], t[i + 1], t[i + 2], t[i + 3], t[i + 4], t[i + 5], t[i + 6], t[i + 7], t[i + 8],
    t[i + 9], t[i + 10], t[i + 11], t[i + 12], t[i + 13], t[i + 14], t[i + 15], t[i + 16],
    t[i + 17], t[i + 18], t[i + 19], t[i + 20], t[i + 21], t[i + 22], t[i + 23], t[i + 24],
    t[i + 25], t[i + 26], t[i + 27], t[i + 28], t[i + 29], t[i + 30], t[i + 31], t[i + 32],
    t[i + 33], t[i + 34], t[i + 35],
  );
}

// prettier-ignore
export function plainText(t: Uint8Array, i: number): string {
  return String.fromCharCode(
    t[i], t[i + 1], t[i + 2], t[i + 3], t[i + 4], t[i + 5], t[i + 6], t[i + 7], t[i + 8],
    t[i + 9], t[i + 10], t[i + 11], t[i + 12], t[i + 13], t[i + 14], t[i + 15], t[i + 16],
    t[i + 17], t[i + 18], t[i + 19], t[i + 20], t[i + 21], t[i + 22], t[i + 23], t[i + 24],
    t[i + 25], t[i + 26], t[i + 27], t[i + 28], t[i + 29], t[i + 30], t[i + 31],
  );
}
