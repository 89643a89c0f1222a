import { describe, expect, test } from 'vitest';
import { newRun, playedThroughout } from '../../tests/support/staged-run';
import { addCounts, countOf, mergeCareers, NEW_CAREER } from './career';
import { recordRun, rewardsBetween } from './rewards';
import { frontierOf, ticketsOf, unlocksOf } from './unlocks';

function finished(result, terms, figures = {}) {
  const state = newRun({ difficulty: 'rookie', innings: 5, ...terms });
  state.inning.number = result === 'won' ? state.terms.innings : 3;
  return Object.assign(state, { result, ...figures });
}
const record = (career, runId, state) => recordRun(career, 'pc', playedThroughout(runId, state));

describe('unlocks', () => {
  test('a new player has one park, one difficulty, three batters and fourteen perks', () => {
    const { difficulties, batters, perks } = unlocksOf(NEW_CAREER);
    expect([Object.values(difficulties).flat(), batters, perks.length]).toEqual([
      ['rookie'],
      ['rook', 'tank', 'zip'],
      14,
    ]);
  });

  test('a Full win opens the next park, the next difficulty and Gran, and pays once', () => {
    const won = record(NEW_CAREER, 1, finished('won'));
    expect(rewardsBetween(NEW_CAREER, won, 1)).toMatchObject({
      tickets: 54,
      maps: [
        { park: 'sandlot', difficulty: 'pro' },
        { park: 'harbor', difficulty: 'rookie' },
      ],
      batters: ['gran'],
      perks: [],
    });
    expect([record(won, 1, finished('won')), frontierOf(won)]).toEqual([won, { park: 'harbor', difficulty: 'rookie' }]);
  });

  test('a win in a park that only the host had open opens that park too', () => {
    const { difficulties } = unlocksOf(record(NEW_CAREER, 1, finished('won', { park: 'neon', difficulty: 'pro' })));
    expect(difficulties).toEqual({
      sandlot: ['rookie'],
      harbor: [],
      mesa: [],
      neon: ['rookie', 'pro', 'legend'],
      moon: ['rookie'],
    });
  });

  test('a Quick run pays tickets and unlocks nothing; a lost Full run opens no map', () => {
    const quick = record(NEW_CAREER, 1, finished('won', { innings: 1 }, { circuits: 30 }));
    expect([unlocksOf(quick), ticketsOf(quick)]).toEqual([unlocksOf(NEW_CAREER), 10]);
    expect(rewardsBetween(NEW_CAREER, record(NEW_CAREER, 1, finished('lost')), 1)).toMatchObject({
      tickets: 16,
      maps: [],
      batters: [],
    });
  });

  test('Gran opens once a Full run has been played into its last inning, won or lost', () => {
    const lostLast = finished('lost');
    lostLast.inning.number = 5;
    expect(unlocksOf(record(NEW_CAREER, 1, lostLast)).batters).toContain('gran');
  });

  test.each([
    ['circuits', 300, 'batters', 'maestro'],
    ['rescues', 75, 'batters', 'mascot'],
    ['circuits', 430, 'perks', 'echo'],
    ['relays', 390, 'perks', 'closer'],
    ['signs', 3, 'perks', 'demolition'],
  ])('%s reaching %d opens one of the %s: %s', (count, atLeast, kind, id) => {
    const opens = (value) => unlocksOf(addCounts(NEW_CAREER, 'pc', { [count]: value }))[kind].includes(id);
    expect([opens(atLeast - 1), opens(atLeast)]).toEqual([false, true]);
  });

  test('a medal opens its perk and those of the lesser ones, and a worse drill takes nothing back', () => {
    const silver = record(NEW_CAREER, 1, finished('won', { drill: 'medal' }, { score: 8000 }));
    expect(rewardsBetween(NEW_CAREER, silver, 1)).toMatchObject({
      medal: 'silver',
      perks: ['tapeMeasure', 'metronome'],
      tickets: 0,
    });
    expect(unlocksOf(record(silver, 2, finished('won', { drill: 'medal' })))).toEqual(unlocksOf(silver));
  });
});

test('two machines that play apart keep both unlocks, and no ticket is paid twice', () => {
  const shared = record(NEW_CAREER, 1, finished('won'));
  const desk = record(shared, 2, finished('won', { park: 'harbor' }));
  const deck = recordRun(shared, 'deck', playedThroughout(3, finished('won', { difficulty: 'pro' })));
  const merged = mergeCareers(mergeCareers(desk, deck), shared);
  expect([merged.wins, countOf(merged, 'tickets')]).toEqual([
    ['harbor/rookie', 'sandlot/pro', 'sandlot/rookie'],
    54 + 54 + 81,
  ]);
  // What was paid counts, and not what these cost today.
  expect(ticketsOf(mergeCareers(merged, { bought: { 'bat.candy': 25, 'cap.party': 70 } }))).toBe(189 - 95);
});
