// Every test also fails if the page makes a request, logs an error, or stores anything.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { launchChromium } from '../javascript/chromium.js';

const V1 = 'c232ab00-9414-11ec-b3c8-9f6bdeced846';
const V4 = '919108f7-52d1-4320-9bac-f847db4148a8';
const V7 = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
const MARKUP = '<img src=x onerror="window.ran=1"><b id=injected>';
const path = process.env.PAGE ?? '';
const address = pathToFileURL(path).href;
const browser = await launchChromium();
after(() => browser.close());

/** @param {(page: import('playwright-core').Page) => Promise<void>} steps */
function pageTest(name, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      locale: 'en-GB',
      timezoneId: 'Asia/Tokyo',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const page = await context.newPage();
    const events = [];
    page.on('request', (request) => events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(String(error)));
    await page.goto(address);
    await steps(page);
    assert.deepEqual(events, [address]);
    const traces = await page.evaluate(() => [
      location.href,
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      history.state,
      'ran' in window,
      document.querySelector('#injected'),
    ]);
    assert.deepEqual(traces, [address, 0, 0, '', null, false, null]);
    await context.close();
  });
}

const open = (page, view) => page.getByRole('tab', { name: view }).click();
const shows = async (page, selector, pattern) =>
  assert.match(await page.innerText(selector), pattern);
const found = (page) => page.locator('#find-result .card').first().waitFor({ timeout: 120_000 });

pageTest('a v7 and a SeqUUID of now show on arrival', async (page) => {
  const [v7, seq] = await page.locator('#fresh .picture').allInnerTexts();
  assert.match(v7, /^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  assert.ok(Math.abs(parseInt(v7.replace('-', '').slice(0, 12), 16) - Date.now()) < 120_000);
  const spelled = seq.replace(/^(....)(..)(..)(..)(..)(..).{18}$/, '$1-$2-$3T$4:$5:$6Z');
  assert.ok(Math.abs(Date.parse(spelled) - Date.now()) < 120_000);
  await page.getByRole('button', { name: 'Copy the v7' }).click();
  await page.getByText('Copied').first().waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), v7);
});

pageTest(
  'Make gives each kind, for a time and in a spelling, and downloads them all',
  async (page) => {
    await page.fill('#make-time', '2022-02-22 14:22:22 -05:00');
    await page.fill('#make-count', '2,000');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click('#make-download'),
    ]);
    const ids = readFileSync(await download.path(), 'utf8')
      .trimEnd()
      .split('\n');
    assert.equal(new Set(ids.filter((id) => id.startsWith('017f22e2-79b0-7'))).size, 2000);
    const starts = {
      v1: V1.slice(0, 18),
      v6: '1ec9414c-232a-6b00',
      seq: '20220222192222',
      v4: '.{14}4',
      v3: '5df41881-3aed',
      v5: '2ed6657d-e927',
      sha256: '5c146b14-3c52',
      v8: '2489e9ad-2ee2-8e00-8ec9',
      nil: '0{8}-',
      max: 'f{8}-',
    };
    for (const [kind, start] of Object.entries(starts)) {
      await page.selectOption('#make-kind', kind);
      await shows(page, '#make-result', new RegExp(`^${start}`));
    }
    await page.selectOption('#make-form-name', 'typeid');
    await page.fill('#make-prefix', 'user');
    await shows(page, '#make-result', /^user_7z{25}$/);
  },
);

pageTest('bad input is pointed at, stays, and leaves no result', async (page) => {
  const cases = [
    ['Make', 'make-time', '2022-13-01', 'make-result', /month/],
    ['Make', 'make-time', '1960-01-01', 'make-result', /1970/],
    ['Make', 'make-count', '1.000', 'make-result', /a number/],
    ['Make', 'make-count', '1e9', 'make-result', /100,000/],
    ['Explain', 'explain-id', V7.replace('7cc3', '7cg3'), 'explain-result', /Character 17: .*'g'/],
    ['Explain', 'explain-id', V7.replace('-', '–'), 'explain-result', /Character 9: .*U\+2013/],
    ['Explain', 'explain-id', MARKUP, 'explain-result', /<img src=x/],
    ['Plan', 'odds-count', '1e999', 'odds-result', /finite/],
    ['Plan', 'odds-rate', '1e-320', 'odds-result', /too low/],
    ['Plan', 'bounds-since', '0000-01-01T00:00:00+14:00', 'bounds-result', /year/],
    ['Plan', 'bounds-until', '1999-01-01', 'bounds-result', /earlier/],
  ];
  for (const [view, id, text, result, message] of cases) {
    await open(page, view);
    const before = await page.inputValue(`#${id}`);
    await page.fill(`#${id}`, String(text));
    await shows(page, `#${id}-fault`, message);
    assert.equal(await page.inputValue(`#${id}[aria-invalid]`), text);
    assert.equal(await page.textContent(`#${result}`), '');
    await page.fill(`#${id}`, before);
    assert.equal(await page.textContent(`#${id}-fault`), '');
  }
});

pageTest('Explain shows fields, times, readings, doubts and spellings', async (page) => {
  await open(page, 'Explain');
  for (const text of [V7, `"${V7.toUpperCase()}",`, `UUID('${V7}')`]) {
    await page.fill('#explain-id', text);
    assert.deepEqual(await page.locator('#explain .picture span').allInnerTexts(), [
      '017f22e2-79b0',
      '7',
      'cc3',
      '9',
      '8c4-dc0c0c07398f',
    ]);
    await shows(
      page,
      '#explain-result',
      /2022-02-22 19:22:22.000 UTC.*23 February 2022 at 04:22:22.*when it was made.*01FWHE4YDGFK1SHH6W1G60EECF/s,
    );
  }
  await page.fill('#explain-id', '21770110-0312-4231-8651-a73194c14014');
  await shows(page, '#explain-result', /two readings.*version 4.*SeqUUID.*more than a year/s);
  await page.fill('#explain-id', '63DD0AD3-A111-DD11-B2EB-00005E005301');
  await page.getByRole('button', { name: 'Read it so' }).click();
  await shows(page, '#explain-result', /version 1.*2008-04-24.*MAC address/s);
  await page.selectOption('#explain-order', '');
  await page.fill('#explain-id', '2HCATbPFFQRhakvB2nxrTh');
  assert.equal(await page.textContent('#explain-id-fault'), '');
  await page.getByRole('button', { name: 'Choose shortuuid' }).click();
  await shows(page, '#explain .picture', new RegExp(V7));
});

pageTest(
  'Find counts kinds and duplicates, in text and in files as they are saved',
  async (page) => {
    const log = `${MARKUP} ${V7}\n${V4} ${V7.toUpperCase()}\npod${V1} 0000180d-0000-1000-8000-00805f9b34fb`;
    const expected =
      /v7\s+2\s+1.*v1\s+2\s+2.*v4\s+1\s+1.*1 id appeared more than once.*017f22e2\S+\s+2.*one time: 2022-02-22.*1 id with a doubtful/s;
    await open(page, 'Find');
    await page.fill('#find-text', log);
    await found(page);
    await shows(page, '#find-result', expected);
    const choose = (name, buffer) =>
      page.setInputFiles('#find-file', { name, buffer, mimeType: 'text/plain' });
    for (const [i, buffer] of [gzipSync(log), Buffer.from(`\ufeff${log}`, 'utf16le')].entries()) {
      await choose(MARKUP + i, buffer);
      await page.getByText(`5 ids in ${MARKUP}${i}`).waitFor();
      await shows(page, '#find-result', expected);
    }
    await choose('cut.gz', gzipSync(log).subarray(0, -9));
    await page.getByText('could not be read to its end').waitFor();
    await choose('log.zst', Buffer.from('28b52ffd00', 'hex'));
    await page.getByText('Cannot search log.zst: it is a zstd file').waitFor();
    assert.equal(await page.textContent('#find-result'), '');
  },
);

pageTest('Find shows a duplicate as it was spelled, and judges each time', async (page) => {
  const seq = '20221008223039ee1719b1662b6b70e7';
  await open(page, 'Find');
  await page.fill('#find-text', `${seq} ${seq}`);
  await found(page);
  await shows(
    page,
    '#find-result',
    new RegExp(`more than once.*${seq}.*one time: 2022-10-08`, 's'),
  );
  const ids = [2010, 1980, 9000, 1975, 2020, 1985, 9500, 2015, 8000, 2000].map(
    (year) => Date.UTC(year).toString(16).padStart(12, '0').replace(/.{8}/, '$&-') + V7.slice(13),
  );
  await page.fill('#find-text', ids.join(' '));
  await page.getByText('10 ids in the text').waitFor();
  await shows(page, '#find-result', /When 4 different.*2000-01-01.*2020-01-01.*Left out: 6 ids/s);
});

pageTest('the page goes on drawing while it searches 50 MB, pasted or dropped', async (page) => {
  const lines = Array.from({ length: 500_000 }, () => `GET /orders/${randomUUID()}`.padEnd(100));
  writeFileSync(`${path}.log`, lines.join('\n'));
  await open(page, 'Find');
  await page.evaluate(() => {
    const progress = document.querySelector('progress');
    const steps = new Set();
    const frame = () => {
      document.body.dataset.steps = String(steps.add(progress?.value).size);
      requestAnimationFrame(frame);
    };
    frame();
  });
  await page.setInputFiles('#find-file', `${path}.log`);
  await found(page);
  await shows(page, '#find-status', /500,000 ids in .* 500,000 different/);
  assert.ok(Number(await page.getAttribute('body', 'data-steps')) > 5);
  await page.evaluate((line) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', line.repeat(500_000));
    document
      .querySelector('#find-text')
      ?.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, lines[0]);
  await page
    .getByText(/500,000 ids in the pasted text .* 1 different/)
    .waitFor({ timeout: 120_000 });
  await page.evaluate((id) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([id], 'dropped.log'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, V4);
  await page.getByText('1 id in dropped.log').waitFor();
});

pageTest('Plan gives a kind, odds and bounds', async (page) => {
  await open(page, 'Plan');
  await page.getByLabel('The same id for the same name').check();
  await shows(page, '#job-result', /^v5/);
  await page.selectOption('#odds-kind', 'v4');
  await page.fill('#odds-count', '1.03e14'); // the birthday bound for 122 bits
  await shows(page, '#odds-result', /1 in 1 billion.*2\.7 × 10¹⁸ ids/s);
  await page.fill('#bounds-since', '2022-02-22T19:22:22Z');
  await shows(page, '#bounds-result', /017f22e2-79b0-7000-8000-000000000000/);
});

pageTest('the keyboard reaches each view and its first field', async (page) => {
  await page.keyboard.press('Tab');
  for (const view of ['explain', 'find', 'plan', 'make', 'explain']) {
    await page.keyboard.press('ArrowRight');
    assert.equal(await page.locator('[role=tabpanel]:visible').getAttribute('id'), view);
  }
  await page.keyboard.press('Tab');
  await page.keyboard.type(V4);
  await shows(page, '#explain-result', /version 4/);
});

test('the policy forbids a request', async () => {
  const page = await browser.newPage();
  await page.goto(address);
  const directive = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch('data:,').then(
          () => resolve('allowed'),
          () => {},
        );
      }),
  );
  assert.equal(directive, 'connect-src');
});

const STATES = {
  make: () => {},
  explain: (page) => page.fill('#explain-id', V7),
  'explain-two': (page) => page.fill('#explain-id', '20261008-2230-1912-8176-e00ecf131413'),
  'explain-fault': (page) => page.fill('#explain-id', V7.replace('7cc3', '7cg3')),
  find: (page) => page.click('#find-example').then(() => found(page)),
  plan: () => {},
};
for (const width of [1000, 360]) {
  for (const colorScheme of ['light', 'dark']) {
    pageTest(
      `each view passes axe and fits, ${width} wide and ${colorScheme}`,
      async (page) => {
        await page.evaluate(axe.source);
        for (const [state, enter] of Object.entries(STATES)) {
          await open(page, state.split('-')[0]);
          await enter(page);
          const faults = await page.evaluate(
            'axe.run({ preload: false }).then((result) => result.violations.map(({ id, nodes }) => id + nodes[0].html))',
          );
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${state}-${width}-${colorScheme}.png`,
              fullPage: true,
            });
          assert.deepEqual(faults, [], state);
          assert.ok(
            await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
            state,
          );
        }
      },
      { viewport: { width, height: 800 }, colorScheme },
    );
  }
}
