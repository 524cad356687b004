// An id with its fields coloured and labelled.
import type { Field, Reading } from 'uuidkit/tools';
import { element, table } from './dom.ts';

/** Neighbouring parts of a time take two colours in turn. */
function colour(fields: Field[], index: number): string {
  const { role } = fields[index];
  return role === 'time' && fields[index - 1]?.role === role && index % 2 ? 'time-2' : role;
}

/** A hex digit belongs to the field that holds its first bit. */
const digitAt = (bit: number): number => Math.ceil(bit / 4);

/** `text` is the id in hex, with or without hyphens. */
export function picture(text: string, { fields }: Reading): HTMLElement {
  let rest = text;
  const parts = fields.flatMap(({ firstBit, bitCount }, i) => {
    const digits = digitAt(firstBit + bitCount) - digitAt(firstBit);
    const [taken = '', hyphen = '', part = ''] =
      new RegExp(`^(-?)((?:-?[^-]){${digits}})`).exec(rest) ?? [];
    rest = rest.slice(taken.length);
    return [hyphen, element('span', colour(fields, i), part)];
  });
  return element('code', 'picture', ...parts, rest);
}

export function legend(hex: string, { fields }: Reading): HTMLElement {
  const rows = fields.map(({ name, meaning, firstBit, bitCount }, i) => [
    element('span', colour(fields, i), name),
    element('code', colour(fields, i), hex.slice(digitAt(firstBit), digitAt(firstBit + bitCount))),
    `${firstBit}–${firstBit + bitCount - 1}`,
    meaning,
  ]);
  return table(
    [
      { title: 'Field' },
      { title: 'Digits' },
      { title: 'Bits', className: 'wide-only' },
      { title: 'Meaning' },
    ],
    rows,
  );
}
