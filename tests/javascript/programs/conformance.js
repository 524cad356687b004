// Runs tests/vectors, and makes live ids, in any runtime. It uses nothing but the language.

const bytes = (hex = '') => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const hexOf = (id) => id.replaceAll('-', '');
const textOf = (hex = '') => {
  try {
    return decodeURIComponent(hex.replace(/../g, '%$&'));
  } catch {
    return String.fromCharCode(...bytes(hex)); // not UTF-8, and no more an id as Latin-1
  }
};
const millisecondsOf = (us) => us && Math.floor(Number(us) / 1000);
const minutesOf = (offset = '+00:00') =>
  Number(`${offset[0]}1`) * (60 * Number(offset.slice(1, 3)) + Number(offset.slice(4)));
const layoutOf = (row) => ({ precision: row.precision, utcOffset: row.offset, form: 'canonical' });

/** Returns the result, or what `name` makes of the error. */
function attempt(call, name) {
  try {
    return call();
  } catch (error) {
    return name(error);
  }
}

const orNone = (call, type) =>
  attempt(call, (error) => (error.name === type ? undefined : `${error}`));

/** For each file, a function from a row to pairs of what we give and what is right. */
function mainChecks(main) {
  return {
    names: (row) =>
      row.kind === 'sha256'
        ? []
        : [[main[row.kind](bytes(row.name_hex), bytes(hexOf(row.namespace))), row.id]],
    times: (row) => [
      [orNone(() => main.timeOf(row.id).getTime(), 'TypeError'), millisecondsOf(row.unix_us)],
      ...(row.version >= 1 && row.version <= 8
        ? [[main.version(row.id), Number(row.version)]]
        : []),
    ],
    seq_times(row) {
      const layout = { precision: row.precision, utcOffset: minutesOf(row.offset) };
      return [
        [
          orNone(() => main.seqTimeOf(row.id, layout).getTime(), 'TypeError'),
          millisecondsOf(row.unix_us),
        ],
      ];
    },
    standard(row) {
      const text = textOf(row.text_hex);
      const refused = attempt(
        () => !main.timeOf(text),
        (error) => error.message === 'Invalid UUID',
      );
      const valid = main.validate(text) ? [[main.stringify(main.parse(text)), row.id]] : [];
      return [[refused, row.id === undefined], ...valid];
    },
  };
}

function toolChecks(tools) {
  const eachTime = (row) => [row.time, BigInt(row.unix_us) * BigInt(1000)];
  return {
    names: (row) => [[tools.named(row.kind, bytes(row.name_hex), row.namespace), row.id]],
    repeatable: (row) =>
      eachTime(row).map((time) => [
        tools.repeatable(row.kind, time, row.namespace, bytes(row.key_hex), layoutOf(row)),
        row.id,
      ]),
    bounds: (row) =>
      eachTime(row).flatMap((time) => [
        [orNone(() => tools.floor(row.kind, time, layoutOf(row)), 'UuidError'), row.floor],
        [tools.bounds(row.kind, time, time, layoutOf(row)).lower, row.ceiling],
      ]),
    spellings: (row) => [
      [tools.format(row.id, { form: row.form }), row.text],
      [tools.format(row.text, { from: row.form }), row.id],
    ],
    pasted(row) {
      const read = (text) => orNone(() => tools.format(text), 'UuidError');
      const text = textOf(row.text_hex);
      // Like the command, the tools drop the white space around an id before the library sees it.
      return [[read(text), row.id ?? (text === text.trim() ? undefined : read(text.trim()))]];
    },
    byte_orders: (row) => [
      [tools.format(row.id, { form: 'hex', order: row.order }), row.stored],
      [tools.format(row.stored, { fromOrder: row.order }), row.id],
      [tools.format(bytes(row.stored), { fromOrder: row.order }), row.id],
    ],
    readings(row) {
      const kinds = () =>
        tools
          .inspect(row.text, { fromKind: row.from_kind?.split(',') })
          .readings.map((reading) => reading.kind);
      return [[orNone(() => kinds().sort().join(), 'UuidError'), row.readings]];
    },
    conversions(row) {
      const options = { ...layoutOf(row), fromKind: row.from_kind?.split(','), time: row.fallback };
      return [
        [
          attempt(
            () => tools.convert(row.text, row.kind, options),
            (error) => error.code.replace('-', '_'),
          ),
          row.result,
        ],
      ];
    },
    masks: (row) => [
      [tools.mask(row.id, row.key), row.masked],
      [tools.unmask(row.masked, row.key), row.id],
    ],
    anonymous: (row) => [[tools.anonymize(row.id, row.key), row.anonymous]],
  };
}

function liveChecks(main, tools) {
  const many = (make) => Array.from({ length: 2000 }, () => make());
  const before = Date.now();
  const ordered = [
    many(main.v6),
    many(main.seq),
    [...many(main.v7), ...(tools?.make('v7', { count: 9 }) ?? []), main.v7()],
  ];
  const time = main.timeOf(main.v7()).getTime();
  return [
    ...ordered.map((ids) => [ids.every((id, i) => i === 0 || ids[i - 1] < id), true]),
    [new Set(many(main.v4).filter((id) => /^.{14}4.{4}[89ab]/.test(id))).size, 2000],
    [before <= time && time <= Date.now(), true],
    [tools ? tools.find(`x ${ordered[0].join(' ')}`).length : 2000, 2000],
  ];
}

/** Returns the files that were run, how many results were compared, and those that are wrong. */
export function conform(vectors, main, tools) {
  const report = { files: new Set(), compared: 0, wrong: new Array() };
  const compare = (place, pairs) => {
    report.compared += pairs.length;
    for (const [given, right] of pairs) {
      if (given !== right) report.wrong.push(`${place}: ${given}, not ${right}`);
    }
  };
  for (const checks of [mainChecks(main), tools ? toolChecks(tools) : {}]) {
    for (const [file, check] of Object.entries(checks)) {
      report.files.add(file);
      vectors[file].forEach((row, i) => compare(`${file}.tsv:${i + 2}`, check(row)));
    }
  }
  compare('live', liveChecks(main, tools));
  return { ...report, files: [...report.files].sort() };
}
