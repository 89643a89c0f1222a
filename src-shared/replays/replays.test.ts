import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pingingExperts } from '../../tests/support/fullest-build';
import { autoplayers, creditsOf, record, recordRun, tremblingSticks } from '../../tests/support/recorded-run';
import { hashOf, hashToText } from '../core/hash';
import { seededRandom } from '../core/random';
import { IDLE, packInput, PLACES } from '../game/input';
import { RULES } from '../game/rules';
import { MAX_STATE_BYTES } from '../game/snapshot';
import { cloneState } from '../game/state';
import { say } from '../text/say';
import { MAX_HEAD_BYTES, MAX_REPLAY_BYTES, MAX_SEGMENTS, MAX_STEPS, MAX_UNPACKED_BYTES } from './limits';
import { Recording } from './recording';
import { checkReplay } from './cursor';
import { readReplay, writeReplay } from './replay-file';
import { BOT, packInputs, unpackInputs } from './input-log';
import { describePark } from './words';

const refusalOf = (bytes) => say(readReplay(bytes).error);

/** Writes it, reads it back, and expects it to step to the state that it was written in. */
function reopen(recording: Recording) {
  const bytes = recording.write(creditsOf('Sam'));
  const replay = readReplay(bytes).value;
  const { state } = recording;
  const verdict = { frames: state.frame, score: state.score, hash: hashToText(hashOf(state)), matches: true };
  expect(checkReplay(replay)).toEqual(verdict);
  expect(bytes.length).toBeLessThanOrEqual(MAX_REPLAY_BYTES);
  return { ...replay, bytes };
}

test('any inputs come out of the log as they went in', () => {
  const input = fc.oneof(fc.integer({ min: 0, max: 0xff_ffff }), fc.constantFrom(BOT, IDLE, 1));
  fc.assert(
    fc.property(fc.array(fc.tuple(input, input, input, input), { maxLength: 200, size: 'max' }), (steps) => {
      const inputs = Int32Array.from(steps.flat());
      expect(unpackInputs(packInputs(inputs), steps.length)).toEqual(inputs);
    }),
  );
});

describe('size', () => {
  test('a Full run keeps its beginning, with four sticks that never stop shaking', () => {
    const { head, segments } = reopen(recordRun({ innings: 5 }, tremblingSticks(4, pingingExperts)));
    expect(head.frames).toBeGreaterThan(15 * 60 * 60);
    expect(segments).toEqual([{ from: null, steps: head.frames }]);
  });

  test('the longest recording fits, even if every input is noise', () => {
    const random = seededRandom(1);
    const inputs = Int32Array.from({ length: MAX_STEPS * PLACES }, () => random() * 0x100_0000);
    expect(packInputs(inputs).length + MAX_SEGMENTS * MAX_STATE_BYTES + MAX_HEAD_BYTES).toBeLessThan(MAX_REPLAY_BYTES);
  });

  test('a pause costs nothing, however long it is and whatever the sticks do', () => {
    const all = (action) => () => Array(PLACES).fill(packInput({ x: 0, y: 0 }, action));
    const recording = record(recordRun({}, autoplayers, 600), all('pause'), 40);
    const { steps } = recording;
    record(recording, tremblingSticks(5), 5000);
    expect(recording.steps).toBe(steps);
    record(record(recording, all('resume'), 1), autoplayers, 600);
    expect(reopen(recording).head.frames).toBeGreaterThan(1000);
  });

  test('a draft that is left open for hours stays within the steps that can be read', () => {
    const noTimer = () => [packInput({ x: 0, y: 0 }, 'assist', 0xff), IDLE, IDLE, IDLE];
    const { head, inputs } = reopen(recordRun({}, noTimer, MAX_STEPS + 100));
    expect(head.frames).toBe(MAX_STEPS + 100);
    expect(inputs.length / PLACES).toBeLessThanOrEqual(MAX_STEPS);
  });
});

describe('a snapshot', () => {
  const stateAt = (steps) => recordRun({}, tremblingSticks(1), steps).state;

  test.each([
    ['of the same state changes nothing', (state) => cloneState(state), [5000]],
    ['from ahead begins a segment', () => stateAt(4500), [4000, 1000]],
    ['from behind undoes what came after it', () => stateAt(3000), [3000, 1000]],
  ])('%s', (_, snapshot, steps) => {
    const recording = recordRun({}, autoplayers, 4000);
    recording.resume(snapshot(recording.state));
    expect(reopen(record(recording, autoplayers, 1000)).segments.map((segment) => segment.steps)).toEqual(steps);
  });

  test('that keeps coming leaves no more segments than can be read', () => {
    const recording = recordRun({}, autoplayers, 10);
    for (let repair = 1; repair < MAX_SEGMENTS + 10; repair++) {
      recording.resume({ ...cloneState(recording.state), bestPitch: repair });
      record(recording, autoplayers, 10);
    }
    expect(reopen(recording).segments).toHaveLength(MAX_SEGMENTS);
  });
});

describe('a bad file', () => {
  const sound = reopen(recordRun({}, autoplayers, 900));
  const rewritten = (changes, head = {}) => writeReplay({ ...sound, ...changes, head: { ...sound.head, ...head } });

  test('is refused with any one bit flipped, and cut at any length', () => {
    sound.bytes.forEach((byte, index) => {
      expect(readReplay(sound.bytes.with(index, byte ^ (1 << (index % 8)))).ok, `flipped at ${index}`).toBe(false);
      expect(readReplay(sound.bytes.subarray(0, index)).ok, `cut at ${index}`).toBe(false);
    });
  });

  test.each([
    ['it is empty', () => new Uint8Array()],
    ['does not begin as a replay', () => Buffer.from('{"name":"A park"}\n')],
    ['larger than 8,000 kB', () => Buffer.concat([sound.bytes, Buffer.alloc(MAX_REPLAY_BYTES)])],
    ['damaged or cut short', () => sound.bytes.subarray(0, -1)],
    ['format 3, from a newer version', () => rewritten({}, { format: 3 })],
    ['under other rules, by version 0.0.9', () => rewritten({}, { rules: 'earlier', game: '0.0.9' })],
    ['under other rules', () => rewritten({}, { rules: String(RULES + 1) })],
    ['malformed', () => rewritten({ terms: { ...sound.terms, rules: RULES + 1 } })],
    ['beyond the limits', () => rewritten({ outfits: [['x'.repeat(MAX_UNPACKED_BYTES)], [], [], []] })],
    ['beyond the limits', () => rewritten({ segments: Array(MAX_SEGMENTS + 1).fill({ from: null, steps: 0 }) })],
    [
      'beyond the limits',
      () =>
        rewritten({
          segments: [{ from: null, steps: MAX_STEPS + 1 }],
          inputs: new Int32Array((MAX_STEPS + 1) * PLACES),
        }),
    ],
    ['malformed', () => rewritten({ segments: [{ from: { frame: 5 }, steps: 1 }] })],
  ])('says why: %s', (words, bytes) => {
    expect(refusalOf(bytes())).toContain(words);
  });

  test.each([{ score: 1 }, { frames: 1 }, { hash: '0' }, { result: 'won' }])('with %o does not match', (claim) => {
    expect(checkReplay(readReplay(rewritten({}, claim)).value).matches).toBe(false);
  });
});

test('the frozen replay in format 1 plays to its end', () => {
  const replay = readReplay(readFileSync('tests/fixtures/v1.replay')).value;
  expect(replay.head).toMatchObject({ date: '2026-06-14T12:00:00.000Z', players: ['Sam', 'ليلى', null, null] });
  expect(checkReplay(replay)).toEqual({ frames: 12_672, score: 229_232, hash: '653ce240', matches: true });
});

test('the frozen replay in format 2 plays to its end, and holds no words of the game’s', () => {
  const bytes = readFileSync('tests/fixtures/v2.replay');
  const replay = readReplay(bytes).value;
  expect(JSON.parse(bytes.toString().split('\n')[0])).toMatchObject({
    format: 2,
    park: 'sandlot',
    players: ['Sam', '', null, null],
  });
  expect([describePark(replay.head), replay.head.players]).toEqual([
    'Sandlot Commons',
    ['Sam', 'Player 2', null, null],
  ]);
  expect(checkReplay(replay)).toEqual({ frames: 12_672, score: 229_232, hash: '653ce240', matches: true });
});
