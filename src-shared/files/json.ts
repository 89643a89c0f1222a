import { getNodeValue, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { fail, ok, type Result } from '../core/result';
import { abridge, decodeText } from '../core/text';
import { type Message, message } from '../text/message';

/** The deepest of our own formats has four levels. */
export const MAX_JSON_DEPTH = 16;
const MAX_QUOTED_LENGTH = 80;
const MAX_DETAIL_LENGTH = 400;
/** People who edit a file by hand leave comments and trailing commas in it. */
const LENIENT = { allowTrailingComma: true };

/** Ends a scan at its first fault, so that a hostile file costs no more than that. */
class Fault extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

/** The parser counts lines and columns from 0. */
function scan(text: string): void {
  const open: Set<string>[] = [];
  const enter = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_JSON_DEPTH)
      throw new Fault(message('file.tooDeep', { line: line + 1, max: MAX_JSON_DEPTH }));
  };
  const leave = (): void => void open.pop();
  const onObjectProperty = (key: string, _offset: number, _length: number, line: number): void => {
    if (open.at(-1)?.has(key))
      throw new Fault(message('file.keyTwice', { line: line + 1, key: abridge(key, MAX_QUOTED_LENGTH) }));
    open.at(-1)?.add(key);
  };
  const onError = (code: ParseErrorCode, _offset: number, _length: number, line: number, column: number): void => {
    throw new Fault(message('file.notJson', { line: line + 1, column: column + 1, fault: printParseErrorCode(code) }));
  };
  const nesting = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave };
  visit(text, { ...nesting, onObjectProperty, onError }, LENIENT);
}

/** What a JSON file holds, however an editor saved it. A failure names the line. */
export function readJson(bytes: Uint8Array, maxBytes: number): Result<unknown, Message> {
  if (bytes.length > maxBytes) return fail(message('file.tooLarge', { maxKb: maxBytes / 1024 }));
  const text = decodeText(bytes);
  if (text.trim() === '') return fail(message('file.empty'));
  try {
    scan(text);
  } catch (error) {
    if (error instanceof Fault) return fail(error.reason);
    throw error;
  }
  const tree = parseTree(text, undefined, LENIENT);
  return tree ? ok<unknown>(getNodeValue(tree)) : fail(message('file.empty'));
}

/** Checks a value against a schema. A failure names the first field that is wrong, as in `objects[2].x`. */
export function checkFields<Value>(schema: z.ZodType<Value>, value: unknown): Result<Value, Message> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return ok(parsed.data);
  const { issues } = parsed.error;
  // A misspelt key also leaves a field missing, and is the better clue.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const steps = issue?.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)) ?? [];
  const field = abridge(steps.join('').replace(/^\./, ''), MAX_QUOTED_LENGTH);
  const detail = abridge(issue?.message ?? '', MAX_DETAIL_LENGTH);
  return fail(field ? message('file.badField', { field, detail }) : message('file.badShape', { detail }));
}
