export * from './tools/change.js';
export * from './tools/find.js';
export { type ErrorCode, UuidError } from './tools/error.js';
export * from './tools/make.js';
export * from './tools/plan.js';
export { type InspectOptions, decode, format, inspect } from './tools/read.js';
export type * from './tools/types.js';
