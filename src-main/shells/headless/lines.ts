import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';

/** The longest text that the bridge takes, and room for the command before it. */
export const MAX_LINE_LENGTH = MAX_TEXT_LENGTH + 64;

/**
 * The lines of a UTF-8 stream, trimmed, without the blank ones. An over-long line comes out as one failure, and is
 * never held in memory. Trimming also takes off a CR and a byte order mark.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<Result<string, Message>> {
  const decoder = new TextDecoder();
  let line: string | null = '';

  function append(text: string): void {
    line = line === null || line.length + text.length > MAX_LINE_LENGTH ? null : line + text;
  }

  function* finish(): Generator<Result<string, Message>> {
    const text = line?.trim();
    line = '';
    if (text === undefined) yield fail(message('line.tooLong', { max: MAX_LINE_LENGTH }));
    else if (text !== '') yield ok(text);
  }

  for await (const chunk of input) {
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    append(first);
    for (const text of others) {
      yield* finish();
      append(text);
    }
  }
  append(decoder.decode());
  yield* finish();
}
