// The vectors through every entry. The test writes vectors.js.
import * as main from 'uuidkit';
import * as plain from 'uuidkit/no-wasm';
import * as tools from 'uuidkit/tools';
import { conform } from './conformance.js';
import vectors from './vectors.js';

export const report = () =>
  JSON.stringify([conform(vectors, main, tools), conform(vectors, plain)]);
