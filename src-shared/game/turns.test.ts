import { describe, expect, test } from 'vitest';
import { holding, press } from '../../tests/support/staged-routes';
import { classicRun, finishPitch, newRun, stepUntil } from '../../tests/support/staged-run';
import { hashOf } from '../core/hash';
import { runFiguresOf } from './awards';
import { BOSS_IDS } from './content/bosses';
import { PERK_IDS, PERKS } from './content/perks';
import { hasToPick, sensiblePick } from './draft';
import { createRun, endlessTermsAfter } from './innings';
import { IDLE, PLACES } from './input';
import { rosterOf } from './rules';
import { restoreSnapshot, snapshotOf } from './snapshot';
import { termsSchema } from './terms';
import { DRAFT, ENDLESS_GROWTH, MAX_POINTS, PHASE_FRAMES, READY_FRAMES } from './tuning';
import { bossFor, notReady } from './turns';

const idsOf = ({ perks }) => perks.map(({ id }) => id);

describe('a turn’s first Set', () => {
  function inSet(state = newRun()) {
    stepUntil(state, () => state.phase === 'set');
    return state;
  }
  function framesOfSet(state, inputs?) {
    const { phaseFrame } = state;
    stepUntil(state, () => state.phase === 'windup', inputs);
    return state.frame - phaseFrame;
  }

  test('waits for the last player, and no longer', () => {
    const state = inSet();
    for (const place of [0, 1, 3]) press(state, place, 'swing');
    stepUntil(state, () => state.frame - state.phaseFrame === PHASE_FRAMES.set + 50);
    expect([state.phase, notReady(state)]).toEqual(['set', [2]]);
    press(state, 2, 'swing');
    expect([state.phase, state.players[2].flag !== null]).toEqual(['windup', true]);
  });

  test('gives up on someone who never presses, and the turn’s next Set waits for nobody', () => {
    const state = inSet();
    expect(framesOfSet(state)).toBe(READY_FRAMES);
    finishPitch(state, 0);
    expect(framesOfSet(state)).toBe(PHASE_FRAMES.set);
  });

  test('does not wait for bots, and is not cut short by eager players', () => {
    const state = inSet();
    press(state, 0, 'swing');
    expect(framesOfSet(state, [IDLE, null, null, null])).toBe(PHASE_FRAMES.set);
  });
});

describe('the draft', () => {
  const drafting = (perks = {}) => holding(perks, newRun({ perks: PERK_IDS }));
  const give = (state, place, card, friend) => press(state, place, 'give', card + PLACES * friend);

  test('a card handed to a friend is the giver’s one pick, and the friend keeps their own', () => {
    const state = drafting();
    const card = state.players[0].hand.cards[1];
    give(state, 0, 1, 2);
    give(state, 0, 0, 3);
    expect(state.players.map(idsOf)).toEqual([[], [], [card], []]);
    expect(state.players.map(hasToPick)).toEqual([false, true, true, true]);
  });

  test('a friend with no room, or who cannot hold another copy, or who is not there, is handed nothing', () => {
    const [card] = drafting().players[0].hand.cards;
    const full = PERK_IDS.filter((id) => id !== card).slice(0, DRAFT.slots);
    const state = drafting({ 1: full, 2: Array(PERKS[card].rare ? 1 : DRAFT.commonCopies).fill(card) });
    const before = state.players.map(idsOf);
    for (const friend of [1, 2, PLACES]) give(state, 0, 0, friend);
    expect([state.players.map(idsOf), hasToPick(state.players[0])]).toEqual([before, true]);
  });

  test('a bot passes over a card that it has just been handed', () => {
    const [player] = drafting().players;
    const first = sensiblePick(player);
    player.perks = Array(DRAFT.commonCopies).fill({ id: player.hand.cards[first], perfectsBefore: 0 });
    expect(sensiblePick(player)).not.toBe(first);
  });

  test('each perk given up buys one reroll, and each hand is new', () => {
    const state = drafting({ 0: ['cleats', 'echo'] });
    const hands = [state.players[0].hand.cards];
    for (const action of ['reroll', 'drop', 'reroll', 'drop', 'reroll', 'drop', 'reroll']) {
      press(state, 0, action);
      if (action === 'reroll') hands.push(state.players[0].hand.cards);
    }
    expect([new Set(hands.map(String)).size, idsOf(state.players[0]), state.players[0].rerollsLeft]).toEqual([
      4,
      [],
      0,
    ]);
  });

  test('with every slot full, the oldest perk makes way', () => {
    const state = drafting();
    const { cards } = state.players[0].hand;
    const full = PERK_IDS.filter((id) => !cards.includes(id)).slice(0, DRAFT.slots);
    press(holding({ 0: full }, state), 0, 'pick');
    expect(idsOf(state.players[0])).toEqual([...full.slice(1), cards[0]]);
  });
});

describe('Classic', () => {
  test.each(['pingSpot', 'give', 'drop', 'level'])('ignores %s', (action) => {
    const [pressed, idle] = [action, 'none'].map((each) => {
      const state = holding({ 1: ['cleats', 'echo'] }, classicRun({ perks: rosterOf({}).perks }));
      while (state.phase !== 'pitch') press(state, 1, each, 1);
      return hashOf(state);
    });
    expect(pressed).toBe(idle);
  });

  test('deals no perk of Routes and meets no boss, whatever its terms list', () => {
    const [own, all] = [rosterOf({}).perks, PERK_IDS].map((perks) => classicRun({ perks, bosses: BOSS_IDS }));
    expect([all.players, bossFor(all.terms, 3)]).toEqual([own.players, null]);
  });
});

describe('endless innings', () => {
  function won(terms = {}) {
    const state = holding({ 2: ['snowball', 'metronome'] }, newRun({ innings: 5, bosses: BOSS_IDS, ...terms }));
    state.routes.players = state.routes.players.with(2, { ...state.routes.players[2], spots: 31 });
    return Object.assign(state, { result: 'won', score: 123_456, tokens: 1 });
  }
  function nextInning(state) {
    const { number } = state.inning;
    Object.assign(state.inning, { stage: 'gold', left: 1, score: state.inning.target });
    finishPitch(state, 0);
    expect([state.result, state.inning.number]).toEqual([null, number + 1]);
    return state.inning.target;
  }

  test('follow only a Full run of Routes that was won', () => {
    const others = [
      won({ innings: 1 }),
      { ...won(), result: 'lost' },
      { ...classicRun({ innings: 5 }), result: 'won' },
    ];
    expect(others.map(endlessTermsAfter)).toEqual([null, null, null]);
  });

  test('begin in the sixth, with the score, the tokens and the builds', () => {
    const state = createRun(termsSchema.parse(endlessTermsAfter(won())));
    expect([state.inning.number, state.score, state.tokens, state.routes.players[2].spots]).toEqual([
      6, 123_456, 1, 31,
    ]);
    expect(idsOf(state.players[2])).toEqual(['snowball', 'metronome']);
  });

  test('count spots and Perfects afresh on the results', () => {
    const ended = won();
    ended.players[2].perfects = 40;
    const state = createRun(endlessTermsAfter(ended));
    state.players[2].perfects++;
    expect(runFiguresOf(state, 2)).toMatchObject({ perfects: 1, spots: 0 });
  });

  test('have targets that climb to the highest score, and states that a snapshot holds', () => {
    const state = createRun(endlessTermsAfter(won({ bosses: [] })));
    const targets = [state.inning.target];
    while (targets.at(-1) < MAX_POINTS.total) targets.push(nextInning(state));
    expect(targets[1] / targets[0]).toBeCloseTo(ENDLESS_GROWTH);
    expect(targets.every(Number.isSafeInteger)).toBe(true);
    state.inning.number = 1e12;
    expect(nextInning(state)).toBe(MAX_POINTS.total);
    expect(hashOf(restoreSnapshot(snapshotOf(state)))).toBe(hashOf(state));
  });

  test('meet a boss in every second inning from the third, and each once before any twice', () => {
    const { terms } = won();
    const met = Array.from({ length: 2 + 2 * BOSS_IDS.length }, (_, index) => bossFor(terms, index + 1));
    expect(met.slice(0, 6).map(Boolean)).toEqual([false, false, true, false, true, false]);
    expect(met.filter(Boolean).sort()).toEqual(BOSS_IDS.toSorted());
  });
});
