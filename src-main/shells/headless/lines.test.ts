import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_LINE_LENGTH, readLines } from './lines';

async function linesOf(...chunks: (string | Uint8Array)[]) {
  const lines: (string | null)[] = [];
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  for await (const line of readLines(input)) lines.push(line.ok ? line.value : null);
  return lines;
}

it('takes a byte order mark, CRLF, blank lines and a last line with no end', async () => {
  expect(await linesOf('\uFEFFhost\r\n\r\n  \n\uFEFFleave \r', '\nquit')).toEqual(['host', 'leave', 'quit']);
});

it('refuses an over-long line once and whole, and reads on', async () => {
  const longest = 'x'.repeat(MAX_LINE_LENGTH);
  expect(await linesOf(`${longest}\n`, longest, longest, 'quit\nhost\n', longest, 'x')).toEqual([
    longest,
    null,
    'host',
    null,
  ]);
});

it('reads the same lines however any bytes are cut up', async () => {
  const text = fc.array(fc.string({ unit: 'grapheme' })).map((lines) => Buffer.from(lines.join('\r\n')));
  await fc.assert(
    fc.asyncProperty(fc.oneof(text, fc.uint8Array({ maxLength: 200 })), fc.nat(), async (bytes, place) => {
      const cut = place % (bytes.length + 1);
      expect(await linesOf(bytes.subarray(0, cut), bytes.subarray(cut))).toEqual(await linesOf(bytes));
    }),
  );
});
