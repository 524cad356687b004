const { expect, jest: mocks, test } = require('@jest/globals');
const { seq, timeOf, v4, v5, v7, validate } = require('uuidkit');
const { find } = require('uuidkit/tools');

test('makes ids', () => {
  expect(validate(v4())).toBe(true);
  expect(v5('é', v5.DNS)).toBe('ebfe0af8-3997-5ade-b634-ba92cf69f557');
  expect(find(`é ${v7()}`)[0].offset).toBe(2);
});

test('follows fake timers', () => {
  v7();
  mocks.useFakeTimers({ now: Date.UTC(2012, 2, 4, 5, 6, 7) });
  expect(timeOf(v7()).toISOString()).toBe('2012-03-04T05:06:07.000Z');
  expect(seq().slice(0, 14)).toBe('20120304050607');
  mocks.useRealTimers();
  expect(timeOf(v7()).getFullYear()).toBe(new Date().getFullYear());
});
