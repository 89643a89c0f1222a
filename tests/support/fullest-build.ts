import { distance, HOME, type Point } from '@shared/core/geometry';
import { least } from '@shared/core/list';
import { botInput, SKILLS } from '@shared/game/bots';
import { BOSS_IDS } from '@shared/game/content/bosses';
import type { ParkId } from '@shared/game/content/parks';
import { PERK_IDS, type PerkId } from '@shared/game/content/perks';
import { createRun } from '@shared/game/innings';
import { type Input, packInput } from '@shared/game/input';
import { NEWEST_RULES } from '@shared/game/rules';
import { freshSpotsAt } from '@shared/game/spots';
import { enterPhase, type GameState } from '@shared/game/state';
import { MAX_PINGS } from '@shared/game/tuning';
import { beginTurn } from '@shared/game/turns';

// The most that Routes asks of a tick and of a snapshot.

/** Everyone touches each ball twice, any ball can be ridden, and most perks put a line in the tally for each touch. */
const EVERYONES: PerkId[] = ['doubleDip', 'midas', 'echo', 'encore', 'snowball', 'odometer'];
const SEVENTHS: PerkId[] = ['landlord', 'landlord', 'insurance', 'glassBat'];
export const FULLEST_BUILDS = SEVENTHS.map((seventh) => [...EVERYONES, seventh]);
/** It has a boss. */
const LATE_INNING = 15;

/** A late endless inning, just after its draft. Its target is the highest there is, so the run ends with it. */
export function fullestInning(park: ParkId, seed = 7): GameState {
  const players = FULLEST_BUILDS.map((ids) => ({
    perks: ids.map((id, index) => ({ id, perfectsBefore: 40 * index })),
    perfects: 400,
    spots: 5,
  }));
  const state = createRun({
    park,
    seed,
    difficulty: 'rookie',
    innings: 5,
    batters: ['rook', 'tank', 'zip', 'mascot'],
    perks: [...PERK_IDS],
    bosses: BOSS_IDS,
    drill: null,
    endless: { score: 123_456_789_012_345, tokens: 1, players },
    ...NEWEST_RULES,
  });
  Object.assign(state.inning, { number: LATE_INNING, target: Number.MAX_SAFE_INTEGER });
  for (const player of state.players) player.hand &&= { ...player.hand, picked: 0 };
  beginTurn(state);
  enterPhase(state, 'intro');
  return state;
}

/** From the ball, or from home plate, to the nearest fresh spot and on to the next nearest. */
function longestPlan(state: GameState): number[] {
  const open = freshSpotsAt(state, state.phaseFrame);
  const plan: number[] = [];
  let end: Point = state.pitch.leg?.to ?? HOME;
  while (plan.length < MAX_PINGS) {
    const next = least(open, (spot) => (plan.includes(spot.index) ? Infinity : distance(end, spot)));
    if (!next) break;
    plan.push(next.index);
    end = next;
  }
  return plan;
}

/** Four experts. The batter pings as long a route as can be, and adds to it as the ball goes round. */
export function pingingExperts(state: GameState): Input[] {
  const inputs = state.players.map((_, place) => botInput(state, place, SKILLS.expert));
  if (state.phase !== 'set' && state.phase !== 'flight') return inputs;
  const [plan, pings] = [longestPlan(state), state.routes?.pings ?? []];
  const ping = pings.find((spot, index) => spot !== plan[index]) ?? plan[pings.length];
  return ping === undefined ? inputs : inputs.with(state.pitch.batter, packInput(HOME, 'pingSpot', ping));
}
