export type ErrorCode =
  'syntax' | 'range' | 'kind' | 'no-time' | 'argument' | 'ambiguous' | 'merged';

/** What the library refuses. A value of the wrong type is a TypeError instead. */
export class UuidError extends Error {
  override name = 'UuidError';
  readonly code: ErrorCode;
  /** The argument or option at fault. */
  readonly argument: string;
  /** The message, without the place. */
  readonly reason: string;
  /** For 'syntax': the index in the string of the first character at fault. */
  readonly offset: number | undefined;

  constructor(code: ErrorCode, argument: string, reason: string, offset?: number) {
    super(`${argument}${offset === undefined ? '' : `, at offset ${offset}`}: ${reason}`);
    this.code = code;
    this.argument = argument;
    this.reason = reason;
    this.offset = offset;
  }
}
