import { expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '@shared/core/bytes';
import { ACTIONS, MAX_VALUE, packInput } from '@shared/game/input';
import { readRuns, writeRuns } from './input-codec';

test('every action crosses the wire with its value, between frames of a bot', () => {
  const inputs = ACTIONS.flatMap((action) => [packInput({ x: -1, y: 1 }, action, MAX_VALUE), null]);
  const writer = new ByteWriter();
  writeRuns(writer, inputs);
  expect(readRuns(new ByteReader(writer.finish()), inputs.length)).toEqual(inputs);
});
