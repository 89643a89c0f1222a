import { describe, expect, it } from 'vitest';
import { PERK_IDS } from '@shared/game/content/perks';
import { packSwing } from '@shared/game/input';
import { phaseFrames } from '@shared/game/phases';
import { isLiningUp } from '@shared/game/relay';
import { NEWEST_RULES } from '@shared/game/rules';
import type { Bonus, GameState } from '@shared/game/state';
import { say } from '@shared/text/say';
import {
  ALL_BOTS,
  legOf,
  newRun,
  perfectlyHit,
  renderStateOf,
  pitchArriving,
  playedFor,
  playedUntil,
} from '../../../scene/staged-play.fixture';
import { linesOf, MAX_LINES } from './count';
import { hudOf, reuseUnchanged } from './model';

const inTally = ({ phase }: GameState) => phase === 'tally';
/** The staged runs are played by bots, who are given no hints. */
const manned = (state: GameState) => ({ ...state, players: state.players.map((each) => ({ ...each, bot: false })) });
const hints = (state: GameState, place: number | null) =>
  hudOf(renderStateOf(manned(state), place)).hints.map(({ text }) => text.code);

describe('the HUD', () => {
  it('teaches each role its own job', () => {
    expect(hints(newRun(), 0)).toContain('play.hint.aim');
    expect(hints(newRun(), 1)).toContain('play.hint.flag');
    expect(hints(newRun(), null)).toEqual(['play.hint.watching']);
    const called = playedUntil(perfectlyHit(), (state) => isLiningUp(state, legOf(state).hitter ?? 0));
    const told = [0, 1, 2, 3].filter((place) => hints(called, place).includes('play.hint.swingOnRing'));
    expect(told).toEqual([legOf(called).hitter]);
  });

  it('gives no hints and no timing to a newcomer whose place a bot still plays', () => {
    const hit = playedUntil(newRun(), ({ pitch }) => pitch.touches.length > 0, ALL_BOTS);
    expect(hudOf(renderStateOf(hit, 0))).toMatchObject({ hints: [], feedback: null });
    expect(hints(hit, 0)).not.toEqual([]);
    expect(hudOf(renderStateOf(manned(hit), 0)).feedback).not.toBeNull();
  });

  it('shows a hit as soon as it is predicted, to its own player alone', () => {
    expect(hudOf(renderStateOf(perfectlyHit(), 0, pitchArriving())).feedback).toMatchObject({ grade: 'perfect' });
    expect(hudOf(renderStateOf(manned(perfectlyHit()), 1)).feedback).toBeNull();
  });

  it('shows a miss and an out only once they are confirmed', () => {
    const released = playedUntil(newRun(), ({ phase }) => phase === 'pitch');
    const missed = playedFor(released, 1, [packSwing({ x: 0, y: 0 }, 0), null, null, null]);
    expect(hudOf(renderStateOf(missed, 0, released)).feedback).toBeNull();
    expect(hudOf(renderStateOf(missed, 0)).feedback).toMatchObject({ grade: 'miss' });
    const struck = playedUntil(missed, inTally);
    expect(hudOf(renderStateOf(struck, 0, missed))).toMatchObject({ phase: 'tally', banner: null, board: { outs: 0 } });
    expect(hudOf(renderStateOf(struck, 0))).toMatchObject({ banner: { tone: 'bad' }, board: { outs: 1 }, count: null });
  });

  it('fires the bonuses one at a time, and adds the points to the board last', () => {
    const start = playedUntil(perfectlyHit(), inTally);
    const huds = Array.from({ length: phaseFrames(start, 'tally') }, (_, frames) =>
      hudOf(renderStateOf(playedFor(start, frames), 0)),
    );
    const { bonuses = [], feet, mult, points } = start.pitch.tally ?? {};
    expect([...new Set(huds.map(({ count }) => count?.lines.length))]).toEqual([...bonuses.keys(), bonuses.length]);
    expect(huds.at(-1)?.count).toMatchObject({ feet, mult, points });
    for (const { board, count } of huds) expect(board.score).toBe(count?.points ?? 0);
  });

  it('keeps its counts in range and has words for everything, through a whole run', () => {
    for (let state = newRun(); !state.result;) {
      const { board, banner, hints: shown } = hudOf(renderStateOf(manned(state), 2));
      expect(board.pitch).toBeGreaterThan(0);
      expect(board.pitch).toBeLessThanOrEqual(board.pitches);
      for (const words of [banner?.title, banner?.detail, ...shown.map(({ text }) => text)]) {
        if (words) expect(say(words)).not.toMatch(/undefined|NaN|[{}]/);
      }
      const next = state.frame + 20;
      state = playedUntil(state, ({ frame, result }) => frame >= next || result !== null, ALL_BOTS);
    }
  });

  it('folds repeats of a bonus into one line, but keeps players and echoes apart', () => {
    const bonus: Bonus = { kind: 'demolition', place: 1, feet: 0, add: 0, times: 1.5, echo: false };
    const lines = linesOf([bonus, { ...bonus, echo: true }, bonus, { ...bonus, place: 2 }]);
    expect(lines.map(({ times }) => times)).toEqual([2.25, 1.5, 1.5]);
  });

  it('shortens a long tally, counts perks into Feet, and has its total up before the next pitch', () => {
    const state = newRun();
    for (const player of state.players) player.perks = PERK_IDS.map((id) => ({ id, perfectsBefore: 0 }));
    const start = playedUntil(state, (now) => inTally(now) && now.pitch.touches.length > 2, ALL_BOTS);
    const [first, last] = [0, phaseFrames(start, 'tally') - 20].map(
      (frames) => hudOf(renderStateOf(playedFor(start, frames), 0)).count,
    );
    expect(last).toMatchObject({ feet: start.pitch.tally?.feet, points: start.pitch.tally?.points });
    expect(last?.lines).toHaveLength(MAX_LINES);
    expect(last?.smaller).toBeGreaterThan(0);
    expect(first?.feet).toBeLessThan(last?.feet ?? 0);
  });

  it('teaches the lesson in order, batting first', () => {
    const taught = new Set<string>();
    const note = (state: GameState) => {
      const { lesson, role } = hudOf(renderStateOf(state, 0));
      taught.add(`${role} ${lesson?.topic}`);
      return state.result !== null;
    };
    playedUntil(newRun({ drill: 'lesson', ...NEWEST_RULES }), note, ALL_BOTS);
    expect([...taught]).toEqual(['batter swing', 'batter aim', 'crew relay', 'crew route']);
  });

  it('shows no crew, call or count in the timing check', () => {
    const hud = hudOf(renderStateOf(playedUntil(newRun({ drill: 'timing' }), inTally, ALL_BOTS), 0));
    expect(hud).toMatchObject({ places: [], banner: null, count: null, board: { pitch: 1, pitches: 8 } });
  });

  it('does not call a free out an out', () => {
    const struck = playedUntil(newRun({ batters: ['gran', 'tank', 'zip', 'rook'] }), inTally);
    expect(hudOf(renderStateOf(struck, 0)).banner?.detail?.code).toBe('play.call.freeOut');
  });

  it('keeps what has not changed, so that Vue does not draw it again', () => {
    const flying = playedFor(perfectlyHit(), 30);
    const old = hudOf(renderStateOf(flying, 0));
    expect(reuseUnchanged(old, hudOf(renderStateOf(flying, 0)))).toBe(old);
    const next = reuseUnchanged(old, hudOf(renderStateOf(playedFor(flying, 10), 0)));
    expect(next.board).toBe(old.board);
    expect(next.count?.feet).toBeGreaterThan(old.count?.feet ?? Infinity);
  });
});
