// The arguments and results of `uuidkit/tools`.
import type { Precision, Time as NumericTime } from '../values.js';

export type { Precision };

/** An id in any spelling that cannot be mistaken for another, or its 16 bytes. */
export type Id = string | Uint8Array;

/** Text is RFC 3339 or an everyday relative; with no offset of its own, it is UTC. */
export type Time = NumericTime | string;

export type Kind =
  | 'v1'
  | 'v2'
  | 'v3'
  | 'v4'
  | 'v5'
  | 'v6'
  | 'v7'
  | 'v8'
  | 'sha256'
  | 'seq'
  | 'nil'
  | 'max'
  | 'ulid'
  | 'other';

export type Form =
  | 'canonical'
  | 'hex'
  | 'braces'
  | 'urn'
  | 'base64'
  | 'base64url'
  | 'base58'
  | 'ulid'
  | 'typeid'
  | 'integer'
  | 'base58btc'
  | 'flickr'
  | 'shortuuid';

export type ByteOrder = 'rfc' | 'guid' | 'mysql' | 'java';

export type Ability =
  'make' | 'hash' | 'date' | 'repeat' | 'bound' | 'become' | 'read' | 'time' | 'odds';

/** The layout of SeqUUIDs, those that are read and those that are made. */
export interface SeqLayout {
  precision?: Precision;
  /** Minutes east of UTC, or text such as '+08:00'. */
  utcOffset?: number | string;
}

/** How ids are written. By default a SeqUUID is 32 hex digits, and any other id has hyphens. */
export interface Spelling {
  form?: Form;
  upper?: boolean;
  /** A TypeID's type. */
  prefix?: string;
  order?: ByteOrder;
}

/** How ids were written. */
export interface Stored {
  /** Needed for the forms that can be mistaken for each other, such as base58. */
  from?: Form;
  fromOrder?: ByteOrder;
}

/** What the caller knows about its ids. */
export interface Source extends SeqLayout {
  /** The ids are of these kinds, which settles an id that has two readings. */
  fromKind?: Kind | readonly Kind[];
}

/** A run of an id's bits, counted from 0 at the most significant. */
export interface Field {
  name: string;
  role: 'time' | 'version' | 'variant' | 'clock' | 'node' | 'random' | 'hash' | 'data';
  meaning: string;
  firstBit: number;
  bitCount: number;
}

/** All that an id tells when it is read as one kind. */
export interface Reading {
  kind: Kind;
  version?: number;
  variant: 'ncs' | 'rfc' | 'microsoft' | 'future';
  summary: string;
  reveals: string;
  time?: Date;
  /** RFC 3339 in UTC, with every digit that the id holds. */
  timeText?: string;
  clockSeq?: number;
  node?: number;
  exposesMac: boolean;
  fields: Field[];
  doubts: ('early' | 'future' | 'byte_order')[];
  /** With the doubt 'byte_order': the id if it was stored in `order`, the likeliest of `orders`. */
  reordered?: { id: string; order: ByteOrder; orders: ByteOrder[] };
}

export interface Inspection {
  /** In lower case, with hyphens. */
  id: string;
  /** The nearest form to the one in which it was given. */
  form: Form;
  /** One, or two for a valid v1 to v7 that also starts with a date. */
  readings: Reading[];
  spellings: Record<Form, string>;
  /** Its bytes as each order stores them, in hex. */
  byteOrders: Record<ByteOrder, string>;
}

export interface Match {
  /** In lower case, with hyphens, however it was spelled. */
  id: string;
  /** In bytes for bytes, and in UTF-16 code units for strings. */
  offset: number;
  length: number;
  form: Form;
  /** Its one or two readings. */
  kinds: readonly Kind[];
  /** Unix milliseconds, if it has one reading and that has a time. */
  time: number | undefined;
}
