import { describe, expect, it } from 'vitest';
import { packSwing } from '@shared/game/input';
import { phaseFrames } from '@shared/game/phases';
import { isLiningUp } from '@shared/game/relay';
import type { GameState } from '@shared/game/state';
import { say } from '@shared/text/say';
import {
  ALL_BOTS,
  legOf,
  newRun,
  perfectlyHit,
  pictureOf,
  pitchArriving,
  playedFor,
  playedUntil,
} from '../../../scene/staged-play.fixture';
import { hudOf, reuseUnchanged } from './model';

const inTally = ({ phase }: GameState) => phase === 'tally';
const hints = (state: GameState, place: number | null) =>
  hudOf(pictureOf(state, place)).hints.map(({ text }) => text.code);

describe('the HUD', () => {
  it('teaches each role its own job', () => {
    expect(hints(newRun(), 0)).toContain('play.hint.aim');
    expect(hints(newRun(), 1)).toContain('play.hint.flag');
    expect(hints(newRun(), null)).toEqual(['play.hint.watching']);
    const called = playedUntil(perfectlyHit(), (state) => isLiningUp(state, legOf(state).hitter ?? 0));
    const told = [0, 1, 2, 3].filter((place) => hints(called, place).includes('play.hint.swingOnRing'));
    expect(told).toEqual([legOf(called).hitter]);
  });

  it('shows a hit as soon as it is predicted, to its own player alone', () => {
    expect(hudOf(pictureOf(perfectlyHit(), 0, pitchArriving())).feedback).toMatchObject({ grade: 'perfect' });
    expect(hudOf(pictureOf(perfectlyHit(), 1)).feedback).toBeNull();
  });

  it('shows a miss and an out only once they are confirmed', () => {
    const released = playedUntil(newRun(), ({ phase }) => phase === 'pitch');
    const missed = playedFor(released, 1, [packSwing({ x: 0, y: 0 }, 0), null, null, null]);
    expect(hudOf(pictureOf(missed, 0, released)).feedback).toBeNull();
    expect(hudOf(pictureOf(missed, 0)).feedback).toMatchObject({ grade: 'miss' });
    const struck = playedUntil(missed, inTally);
    expect(hudOf(pictureOf(struck, 0, missed))).toMatchObject({ phase: 'tally', banner: null, board: { outs: 0 } });
    expect(hudOf(pictureOf(struck, 0))).toMatchObject({ banner: { tone: 'bad' }, board: { outs: 1 }, count: null });
  });

  it('fires the bonuses one at a time, and adds the points to the board last', () => {
    const start = playedUntil(perfectlyHit(), inTally);
    const huds = Array.from({ length: phaseFrames(start, 'tally') }, (_, frames) =>
      hudOf(pictureOf(playedFor(start, frames), 0)),
    );
    const { bonuses = [], feet, mult, points } = start.pitch.tally ?? {};
    expect([...new Set(huds.map(({ count }) => count?.lines.length))]).toEqual([...bonuses.keys(), bonuses.length]);
    expect(huds.at(-1)?.count).toMatchObject({ feet, mult, points });
    for (const { board, count } of huds) expect(board.score).toBe(count?.points ?? 0);
  });

  it('keeps its counts in range and has words for everything, through a whole run', () => {
    for (let state = newRun(); !state.result;) {
      const { board, banner, hints: shown } = hudOf(pictureOf(state, 2));
      expect(board.pitch).toBeGreaterThan(0);
      expect(board.pitch).toBeLessThanOrEqual(board.pitches);
      for (const words of [banner?.title, banner?.detail, ...shown.map(({ text }) => text)]) {
        if (words) expect(say(words)).not.toMatch(/undefined|NaN|[{}]/);
      }
      const next = state.frame + 20;
      state = playedUntil(state, ({ frame, result }) => frame >= next || result !== null, ALL_BOTS);
    }
  });

  it('keeps what has not changed, so that Vue does not draw it again', () => {
    const flying = playedFor(perfectlyHit(), 30);
    const old = hudOf(pictureOf(flying, 0));
    expect(reuseUnchanged(old, hudOf(pictureOf(flying, 0)))).toBe(old);
    const next = reuseUnchanged(old, hudOf(pictureOf(playedFor(flying, 10), 0)));
    expect(next.board).toBe(old.board);
    expect(next.count?.feet).toBeGreaterThan(old.count?.feet ?? Infinity);
  });
});
