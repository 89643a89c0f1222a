import { HOME } from '@shared/core/geometry';
import { at, sum } from '@shared/core/list';
import { NO_ASSISTS, packAssists } from '@shared/game/assists';
import { type Skill, SKILLS } from '@shared/game/bots';
import type { BatterId } from '@shared/game/content/batters';
import { BOSS_IDS, type BossId } from '@shared/game/content/bosses';
import { DIFFICULTY_IDS, type DifficultyId } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { PERK_IDS, type PerkId } from '@shared/game/content/perks';
import { createRun } from '@shared/game/innings';
import { packInput, PLACES } from '@shared/game/input';
import type { ParkRef } from '@shared/game/park';
import { RULESET_TERMS } from '@shared/game/rules';
import { type GameState, playerAt } from '@shared/game/state';
import type { Terms } from '@shared/game/terms';
import { BOSS_INNINGS, OUTS_PER_INNING } from '@shared/game/tuning';
import { beginTurn } from '@shared/game/turns';
import { playOut, type Policy, teamFor } from '../play';
import { RANKINGS } from './cards';
import { adaptiveDrafter, type Drafter, draftInput, rankingDrafter } from './drafting';
import type { Planner } from './planner';
import { chainCrew, oneButtonCrew, plannerAmongBots, SELFISH_CREWS } from './rival-crews';
import { type Belief, routingCrew } from './routing-crew';

const RIVALS = { oneButton: oneButtonCrew, chain: chainCrew, plannerAmongBots, ...SELFISH_CREWS };
export type CrewId = 'routing' | keyof typeof RIVALS;

/** One kind of run, as plain data for a worker. Unless it says otherwise: a routing crew at 40 ms, for one inning of Sandlot on Pro. */
export interface Trial {
  crew?: CrewId;
  skill?: keyof typeof SKILLS;
  /** Replaces the skill's timing, and leaves its running. */
  timingMs?: number;
  /** `each` takes the built-in parks in turn. */
  park?: ParkRef | 'each';
  difficulty?: DifficultyId;
  /**
   * `inning` has no draft, nor has `goldBalls`, which is five innings' worth of them alone. `allInnings` plays five whatever
   * the score, so that two runs can be compared by it.
   */
  length?: 'inning' | 'goldBalls' | 'allInnings' | 'run';
  batter?: BatterId;
  boss?: BossId;
  overlooks?: 'rule' | 'boss';
  rides?: Planner['rides'];
  draft?: 'best' | 'worst' | readonly PerkId[];
  /** What the draft draws from. */
  perks?: readonly PerkId[];
  /** Place 3's timing, and the difficulty that they choose for themselves. */
  friend?: { timingMs: number; level: DifficultyId };
}

export interface RunFigures {
  score: number;
  won: boolean;
  frames: number;
  inningScores: number[];
  goldPoints: number;
  /** How many pitches ended each way, by touches, spots fired and bust. */
  outcomes: Record<string, number>;
  ballsHit: number;
  friendTouched: number;
  perks: PerkId[];
}

const FRIEND_PLACE = PLACES - 1;

function skillsOf({ skill = 'regular', timingMs, friend }: Trial): Skill[] {
  const usual = { ...SKILLS[skill], timingMs: timingMs ?? SKILLS[skill].timingMs };
  return [usual, usual, usual, { ...usual, timingMs: friend?.timingMs ?? usual.timingMs }];
}

function beliefOf({ overlooks }: Trial): Belief {
  return (state) => {
    const { routes } = state;
    if (!routes || !overlooks) return state;
    if (overlooks === 'rule') return { ...state, routes: { ...routes, rule: null } };
    return { ...state, routes: { ...routes, boss: null, spots: routes.spots.map((spot) => ({ ...spot, lit: true })) } };
  };
}

function drafterOf({ draft = RANKINGS.appeal }: Trial, skills: readonly Skill[]): Drafter {
  const timingMs = skills.map((skill) => skill.timingMs);
  if (typeof draft !== 'string') return rankingDrafter(draft);
  return adaptiveDrafter(timingMs, draft === 'best' ? 1 : -1);
}

/** The crew's policy, with their drafting, and their assists and difficulties set by inputs as a player's are. */
export function policyOf(trial: Trial): Policy {
  const { crew = 'routing', rides = 'judged', friend } = trial;
  const skills = skillsOf(trial);
  const plays = crew === 'routing' ? routingCrew(skills, rides, beliefOf(trial)) : RIVALS[crew](skills);
  const drafter = drafterOf(trial, skills);
  return (state, place) => {
    if (crew === 'plannerAmongBots' && place !== 0) return null;
    if (crew === 'oneButton' && !playerAt(state, place).assists.autoRun)
      return packInput(HOME, 'assist', packAssists({ ...NO_ASSISTS, autoRun: true }));
    if (friend && place === FRIEND_PLACE && state.routes?.players[place]?.level !== friend.level)
      return packInput(HOME, 'level', DIFFICULTY_IDS.indexOf(friend.level) + 1);
    return state.phase === 'draft' ? draftInput(state, place, drafter) : plays(state, place);
  };
}

function firstState(trial: Trial, seed: number): GameState {
  const { park = 'sandlot', difficulty = 'pro', length = 'inning', batter, boss, perks = PERK_IDS } = trial;
  const drafts = length === 'allInnings' || length === 'run';
  const terms: Terms = {
    park: park === 'each' ? at(PARK_IDS, seed % PARK_IDS.length) : park,
    difficulty,
    seed,
    innings: length === 'inning' ? 1 : 5,
    batters: batter ? Array<BatterId>(PLACES).fill(batter) : teamFor(seed),
    perks: drafts ? [...perks] : [],
    bosses: boss ? [boss] : drafts ? BOSS_IDS : [],
    drill: null,
    ...RULESET_TERMS.routes,
  };
  const state = createRun(terms);
  if (boss) state.inning.number = BOSS_INNINGS.first;
  beginTurn(state);
  return state;
}

function skipToGoldBalls(state: GameState): void {
  [state.inning.stage, state.inning.left, state.pitch.gold] = ['gold', OUTS_PER_INNING - 1, true];
  beginTurn(state);
}

export function playTrial(trial: Trial, seed: number): RunFigures {
  const figures = { inningScores: [] as number[], goldPoints: 0, ballsHit: 0, friendTouched: 0 };
  const outcomes: RunFigures['outcomes'] = {};
  const first = firstState(trial, seed);
  const firstInning = first.inning.number;
  const end = playOut(first, policyOf(trial), (state) => {
    const { inning, pitch, routes } = state;
    if (trial.length !== 'run') inning.target = 0;
    if ((trial.length ?? 'inning') === 'inning' && inning.number > firstInning) state.result = 'won';
    if (trial.length === 'goldBalls' && inning.stage === 'regular') skipToGoldBalls(state);
    if (!pitch.tally || state.frame !== state.phaseFrame) return;
    const spots = sum(routes?.shots.map((shot) => shot.spots.length) ?? []);
    const outcome = pitch.tally.outcome === 'bust' ? 'bust' : `${pitch.touches.length} touches, ${spots} spots`;
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    figures.inningScores[inning.number - firstInning] = inning.score;
    if (pitch.gold) figures.goldPoints += pitch.tally.points;
    figures.ballsHit += Number(pitch.touches.length > 0);
    figures.friendTouched += Number(pitch.touches.some(({ place }) => place === FRIEND_PLACE));
  });
  const perks = end.players.flatMap((player) => player.perks.map(({ id }) => id));
  return { ...figures, outcomes, perks, score: end.score, won: end.result === 'won', frames: end.frame };
}
