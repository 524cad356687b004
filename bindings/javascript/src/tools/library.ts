// The instance behind `uuidkit/tools`: its memory, and its failures as exceptions.
import program from '../tools.wasm';
import { type CommonExports, Status, growTo, instantiate, readString } from '../instance.js';
import { type ErrorCode, UuidError } from './error.js';

/** An address in the instance's memory, or 0 for NULL. */
export type Pointer = number;

type Parser = (out: Pointer, text: Pointer, length: number, why: Pointer) => Status;
type Namer = (value: number) => Pointer;
type Keyed = (out: Pointer, id: Pointer, key: Pointer) => Status;
type Bound = (out: Pointer, layout: Pointer, time: Pointer) => Status;
type Odds = (out: Pointer, layout: Pointer, value: number, rate: number) => Status;

/** What wasm/tools.c and wasm/tools.exports export. A struct passed by value is a pointer. */
export interface Library extends CommonExports {
  new_diagnosis(): Pointer;
  diagnosis_message(): Pointer;
  diagnosis_offset(): number;
  set_layout(kind: number, precision: number, utcOffset: number): Pointer;
  set_source(kinds: number, precision: number, utcOffset: number): Pointer;
  set_spelling(form: number, upper: number, prefix: Pointer): Pointer;
  set_instant(out: Pointer, milliseconds: number, nanoseconds: number): void;
  instant_milliseconds(time: Pointer): number;
  instant_nanoseconds(time: Pointer): number;
  put_readings(id: Pointer, form: number, source: Pointer, now: Pointer): Status;
  found_address(): Pointer;
  found_text_address(): Pointer;
  start_scan(
    text: Pointer,
    length: number,
    position: number,
    forms: number,
    unfinished: number,
  ): void;
  scan_position(): number;
  next_matches(source: Pointer, kinds: number, since: Pointer, until: Pointer): number;

  uuidkit_anonymize: Keyed;
  uuidkit_byte_order_name: Namer;
  uuidkit_ceiling: Bound;
  uuidkit_change_kind(
    out: Pointer,
    layout: Pointer,
    id: Pointer,
    form: number,
    source: Pointer,
    fallback: Pointer,
    why: Pointer,
  ): Status;
  uuidkit_check_spelling(spelling: Pointer, why: Pointer): Status;
  uuidkit_decode(out: Pointer, form: number, text: Pointer, length: number, why: Pointer): Status;
  uuidkit_decode_any(
    out: Pointer,
    form: Pointer,
    text: Pointer,
    length: number,
    why: Pointer,
  ): Status;
  uuidkit_decode_stored(
    out: Pointer,
    form: Pointer,
    order: number,
    text: Pointer,
    length: number,
    why: Pointer,
  ): Status;
  uuidkit_encode_many(
    out: Pointer,
    spelling: Pointer,
    ids: Pointer,
    count: number,
    terminator: number,
  ): number;
  uuidkit_find_merged(
    pair: Pointer,
    results: Pointer,
    ids: Pointer,
    count: number,
    scratch: Pointer,
  ): number;
  uuidkit_floor: Bound;
  uuidkit_form_name: Namer;
  uuidkit_format_time(out: Pointer, time: Pointer, utcOffset: number, decimals: number): number;
  uuidkit_from(
    out: Pointer,
    layout: Pointer,
    time: Pointer,
    ns: Pointer,
    key: Pointer,
    length: number,
  ): Status;
  uuidkit_from_name(out: Pointer, kind: number, ns: Pointer, name: Pointer, length: number): Status;
  uuidkit_kind_name: Namer;
  uuidkit_kinds_with(abilities: number): number;
  uuidkit_mask: Keyed;
  uuidkit_odds: Odds;
  uuidkit_odds_count: Odds;
  uuidkit_parse_byte_order: Parser;
  uuidkit_parse_form: Parser;
  uuidkit_parse_kind: Parser;
  uuidkit_parse_kinds(
    out: Pointer,
    allowed: number,
    text: Pointer,
    length: number,
    why: Pointer,
  ): Status;
  uuidkit_parse_namespace: Parser;
  uuidkit_parse_offset: Parser;
  uuidkit_parse_precision: Parser;
  uuidkit_parse_time(
    out: Pointer,
    hasOffset: Pointer,
    text: Pointer,
    length: number,
    why: Pointer,
  ): Status;
  uuidkit_reorder(out: Pointer, to: number, ids: Pointer, from: number, count: number): Status;
  uuidkit_unmask: Keyed;
  uuidkit_v8(out: Pointer, bytes: Pointer): void;
}

const CODES: Record<number, ErrorCode> = {
  4: 'syntax',
  5: 'range',
  6: 'kind',
  7: 'no-time',
  8: 'argument',
  10: 'ambiguous',
};

// These exist once `begin` has been called. The views change when the memory grows.
export let library: Library;
export let memory: Uint8Array;
export let numbers: DataView;
let free: Pointer;

/** The values that `put_readings` is building, outermost first. */
export const building: object[] = [];

export function stringAt(address: Pointer): string {
  return readString(memory, address);
}

function put(name: Pointer, value: unknown): void {
  const parent = building[building.length - 1];
  if (Array.isArray(parent)) parent.push(value);
  else Object.assign(parent, { [stringAt(name)]: value });
}

function open(name: Pointer, value: object): void {
  put(name, value);
  building.push(value);
}

function view(): void {
  memory = new Uint8Array(library.memory.buffer);
  numbers = new DataView(library.memory.buffer);
}

function start(): void {
  const imports = {
    open_object: (name: Pointer) => open(name, {}),
    open_array: (name: Pointer) => open(name, []),
    close_value: () => building.pop(),
    put_string: (name: Pointer, value: Pointer) => put(name, stringAt(value)),
    put_number: put,
    put_boolean: (name: Pointer, value: number) => put(name, value !== 0),
    put_date: (name: Pointer, milliseconds: number) => put(name, new Date(milliseconds)),
  };
  library = instantiate(program, imports, 'uuidkit/tools needs it') as Library;
  view();
}

/** Starts a public call, and frees all that the last one allocated. */
export function begin(): void {
  if (!library) start();
  free = library.heap();
}

// prettier-ignore
const OPTIONS = [
  'count', 'decimals', 'form', 'from', 'fromKind', 'fromOrder', 'now', 'order', 'precision',
  'prefix', 'rate', 'time', 'upper', 'utcOffset',
];

/** The same, after copying the options: a getter that called the tools would free them midway. */
export function beginWith<Options extends object>(options: Options): Options {
  const copy: Record<string, unknown> = {};
  for (const name of OPTIONS) copy[name] = (options as typeof copy | null)?.[name];
  begin();
  return copy as Options;
}

export function allocate(size: number): Pointer {
  const address = free;
  free += Math.ceil(size / 16) * 16;
  if (free > memory.length) {
    growTo(library.memory, free + memory.length / 2);
    view();
  }
  return address;
}

/** Runs `work`, and then frees what it allocated. */
export function scoped<Result>(work: () => Result): Result {
  const mark = free;
  const result = work();
  free = mark;
  return result;
}

export function putBytes(bytes: Uint8Array): Pointer {
  const address = allocate(bytes.length + 1);
  memory.set(bytes, address);
  memory[address + bytes.length] = 0;
  return address;
}

export function errorOf(status: Status, argument: string, reason: string, offset?: number) {
  return new UuidError(CODES[status], argument, reason, offset);
}

/** Throws for a failure. `kind` is the kind that was to be made. */
export function check(status: Status, argument: string, kind = 0): void {
  if (status === Status.Ok) return;
  throw errorOf(status, argument, stringAt(library.status_message(status, kind)));
}

/** The same for a call that explains itself. */
export function explained(argument: string, call: (why: Pointer) => Status): void {
  const status = call(library.new_diagnosis());
  if (status === Status.Ok) return;
  const reason = stringAt(library.diagnosis_message());
  if (reason) throw errorOf(status, argument, reason);
  check(status, argument);
}
