// Pasted text or a file, as pieces that are small enough to search between two frames.
import { refusal } from './form.ts';

const PIECE = 1 << 16;
const MOST_BYTES = 2 ** 30;

const SIGNATURES = {
  gzip: '\x1f\x8b',
  zstd: '\x28\xb5\x2f\xfd',
  pzstd: '\x50\x2a\x4d\x18',
  xz: '\xfd7zXZ',
  bzip2: 'BZh',
  zip: 'PK\x03\x04',
};

/** Yields a file's bytes, unpacked, with how much of the file has been read. */
async function* unpack(file: Blob): AsyncGenerator<[Uint8Array, number]> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 8).arrayBuffer()));
  const [packing] = Object.entries(SIGNATURES).find(([, mark]) => start.startsWith(mark)) ?? [];
  if (packing && packing !== 'gzip')
    throw refusal('text', `it is a ${packing} file; unpack it first`);
  let read = 0;
  const counted = file.stream().pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(bytes, out): void {
        read += bytes.length;
        out.enqueue(bytes);
      },
    }),
  );
  const reader = (
    packing ? counted.pipeThrough(new DecompressionStream('gzip')) : counted
  ).getReader();
  for (;;) {
    const { value } = await reader.read().catch((error: unknown) => {
      throw refusal('text', `it could not be read to its end (${String(error)})`);
    });
    if (!value) return;
    yield [value, read / file.size];
  }
}

/** Yields each piece with the share of the whole that is done. */
export async function* pieces(
  source: string | Blob,
): AsyncGenerator<[string | Uint8Array, number]> {
  if (typeof source === 'string') {
    for (let at = 0; at < source.length; at += PIECE)
      yield [source.slice(at, at + PIECE), at / source.length];
    return;
  }
  let size = 0;
  let wide: TextDecoder | undefined;
  for await (const [bytes, done] of unpack(source)) {
    if (size === 0 && bytes[0] + bytes[1] === 0xff + 0xfe)
      wide = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be');
    size += bytes.length;
    if (Math.max(size, source.size) > MOST_BYTES)
      throw refusal('text', 'it is over 1 GiB; use the command, uuidkit stats');
    for (let at = 0; at < bytes.length; at += PIECE) {
      const piece = bytes.subarray(at, at + PIECE);
      yield [wide?.decode(piece, { stream: true }) ?? piece, done];
    }
  }
}
