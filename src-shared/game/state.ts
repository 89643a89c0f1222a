import type { Point, Point3 } from '../core/geometry';
import { at } from '../core/list';
import type { Assists } from './assists';
import type { BatterId } from './content/batters';
import type { BossId } from './content/bosses';
import type { DifficultyId, Grade } from './content/difficulties';
import type { PerkId } from './content/perks';
import type { DeliveryId, PitcherId } from './content/pitchers';
import type { SpotRuleId } from './content/spot-rules';
import type { SpotKind } from './content/spots';
import type { Launch } from './flight';
import type { Terms } from './terms';

// A run's whole state, as plain data. A "frame" is a whole step of the world; a "moment" may lie between two frames.

/** `pitch` lasts from the release until bat meets ball or the pitch is missed; `flight` covers the relays too. */
export const PHASES = ['draft', 'intro', 'set', 'windup', 'pitch', 'flight', 'tally', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** The batter keeps the field position that they came from, but is drawn at the plate. */
export interface Player extends Point {
  batter: BatterId;
  bot: boolean;
  /** The distance moved in the last frame. */
  velocity: Point;
  dashesLeft: number;
  /** They are being carried along, by their own dash or by a geyser. */
  dash: { untilFrame: number; bearingDeg: number; flung: boolean } | null;
  flag: Point | null;
  /** When they last swung, at the ball or not, and last cheered. */
  swungAt: number | null;
  cheeredAt: number | null;
  assists: Assists;
  /** In the order taken, each with the Perfects that the player had hit by then. */
  perks: { id: PerkId; perfectsBefore: number }[];
  /** Their cards in the last draft, and which they took. */
  hand: { cards: PerkId[]; picked: number | null } | null;
  rerollsLeft: number;
  /** In this inning. */
  freeOutsUsed: number;
  /** Their share of the run's score. */
  points: number;
  homers: number;
  relays: number;
  perfects: number;
  rescues: number;
  flags: number;
  signs: number;
  longestFt: number;
}

/** A swing at the ball. A negative error is early. It misses when too far off in time, or out of reach. */
export interface Attempt {
  place: number;
  moment: number;
  errorMs: number;
  grade: Grade | 'miss' | 'out-of-reach';
}

/** A swing that met the ball, and how far it sent it. */
export interface Touch {
  place: number;
  moment: number;
  errorMs: number;
  grade: Grade;
  feet: number;
}

/** The ball's journey to its next chance of being hit. `ballAt` gives the position at any moment of it. */
export interface Leg {
  kind: 'pitch' | 'flight' | 'relay';
  from: Point3;
  /** Where the ball is at bat height again: the centre of the landing ring. */
  to: Point3;
  start: number;
  arrival: number;
  /** Only for the pitch. */
  delivery: DeliveryId | null;
  /** Only for the first flight. */
  launch: (Launch & { gustMph: number }) | null;
  /** Who may hit it. It is decided early; `calledHitter` says when the ring shows it. */
  hitter: number | null;
  /** Their one swing. A hit ends the leg when the ball arrives. */
  attempt: Attempt | null;
}

export const BONUSES = [
  'homer',
  'perfect',
  'relay',
  'flag',
  'rescue',
  'sign',
  'circuit',
  'gold',
  'ride',
  'save',
  'level',
  'set',
] as const;

/** One line of the tally. It adds Feet, adds to Mult or multiplies it; `place` is null where the whole team earned it. */
export interface Bonus {
  kind: (typeof BONUSES)[number] | PerkId | SpotKind | SpotRuleId | BossId;
  place: number | null;
  feet: number;
  add: number;
  times: number;
  /** It fired a second time: the previous toucher's perk by Echo, or a spot by Encore. */
  echo: boolean;
}

/** `rescued` is an out that a relay carried over the wall, which scores. `short` and `strike` score nothing, and `bust` is a ride that was lost. */
export const OUTCOMES = ['homer', 'rescued', 'short', 'strike', 'bust'] as const;

export interface Tally {
  outcome: (typeof OUTCOMES)[number];
  /** The touches' feet and the bonuses'. */
  feet: number;
  bonuses: Bonus[];
  mult: number;
  points: number;
  /** The index of the park's sign that the last relay hit. */
  sign: number | null;
}

export interface Pitch {
  /** Counts every pitch of the run, from 0. */
  serial: number;
  batter: number;
  gold: boolean;
  delivery: DeliveryId;
  /** This pitch's wind; positive is out. */
  gustMph: number;
  /** The place that the batter wants to go last. */
  ping: number | null;
  /** The bearing of the batter's aim line, or of the relay that the called hitter is lining up. */
  aimDeg: number;
  leg: Leg | null;
  touches: Touch[];
  /** Where the first flight came down, and whether it cleared the wall. */
  landing: Point | null;
  homer: boolean;
  /** Whether the first flight or any relay has come down beyond the wall. */
  over: boolean;
  /** Whose relay carried a short ball over. */
  rescuer: number | null;
  /** Set with the tally, if the pitch was an out. A `free` one is not counted against the team. */
  out: 'counted' | 'free' | null;
  tally: Tally | null;
}

export interface Inning {
  /** From 1. */
  number: number;
  pitcher: PitcherId;
  /** Pitches finished so far, Gold Balls included. */
  thrown: number;
  outs: number;
  score: number;
  target: number;
  /** Each batter's turn, then a Gold Ball for each unused out, then Extra Innings while short of the target. */
  stage: 'regular' | 'gold' | 'extra';
  /** Pitches left in this stage, counting the current one until its tally ends. */
  left: number;
  /** Absent outside the lesson, so that it is no part of any other run's hash. */
  lesson?: LessonProgress;
}

export interface LessonProgress {
  /** The current step has been done, and the next one follows this pitch. */
  stepDone: boolean;
  /** Pitches of the current step that went by without it being done. */
  retries: number;
  /** Steps skipped so far. A lesson with any ends as `lost`. */
  skipped: number;
}

export interface Pause {
  by: number;
  /** The world stands still from this frame on. */
  stopFrame: number;
  /** Steps until play resumes, once someone has asked. */
  countdown: number | null;
}

/** A hot spot, where it was dealt. `spotAt` adds its drift. */
export interface Spot extends Point {
  kind: SpotKind;
  /** A boss can put it out. */
  lit: boolean;
  featured: boolean;
}

/** Where one touch sent the ball, and the spots that it fires there. A `bobble` is a miss that a friend may save. */
export interface Shot {
  kind: 'hit' | 'bobble' | 'ride';
  to: Point;
  spots: number[];
}

/** One place's own timing, if it is not the table's, and its figures for the run. A poor swing is a miss or a Weak. */
export interface RoutePlayer {
  level: DifficultyId | null;
  swings: number;
  poorSwings: number;
  spots: number;
  saves: number;
  rides: number;
}

/** All that Routes adds to a run. Its lists are replaced, and never changed. */
export interface Routes {
  /** Counts the deals of the run. */
  turn: number;
  rule: SpotRuleId | null;
  boss: BossId | null;
  spots: Spot[];
  /** The crew's plan: the spots that have been pinged, in order. */
  pings: number[];
  /** One for each of the pitch's touches. */
  shots: Shot[];
  /** How far away the target is that the relay being lined up has locked on to. */
  aimFt: number | null;
  /** The ball that is in the air would be ridden on the run. */
  onTheRun: boolean;
  /** Who is ready, on a pitch whose Set waits for everyone. */
  ready: number[] | null;
  /** Who has towed a spot in this turn. */
  towed: number[];
  players: RoutePlayer[];
}

export interface GameState {
  terms: Terms;
  frame: number;
  phase: Phase;
  /** The frame on which the phase began. */
  phaseFrame: number;
  pause: Pause | null;
  players: Player[];
  inning: Inning;
  pitch: Pitch;
  score: number;
  tokens: number;
  bestPitch: number;
  circuits: number;
  /** Scoring pitches in a row. */
  streak: number;
  /** In a drill: how far off each of the player's swings at bat was. */
  drillErrorsMs: number[];
  result: 'won' | 'lost' | null;
  /** Absent under Classic rules, so that it is no part of their hashes. */
  routes?: Routes;
}

export function playerAt(state: GameState, place: number): Player {
  return at(state.players, place);
}

export function enterPhase(state: GameState, phase: Phase): void {
  state.phase = phase;
  state.phaseFrame = state.frame;
}

export function isStopped(state: GameState): boolean {
  return state.pause !== null && state.frame >= state.pause.stopFrame;
}

function clonePlayer(player: Player): Player {
  return {
    x: player.x,
    y: player.y,
    batter: player.batter,
    bot: player.bot,
    velocity: player.velocity,
    dashesLeft: player.dashesLeft,
    dash: player.dash,
    flag: player.flag,
    swungAt: player.swungAt,
    cheeredAt: player.cheeredAt,
    assists: player.assists,
    perks: player.perks,
    hand: player.hand,
    rerollsLeft: player.rerollsLeft,
    freeOutsUsed: player.freeOutsUsed,
    points: player.points,
    homers: player.homers,
    relays: player.relays,
    perfects: player.perfects,
    rescues: player.rescues,
    flags: player.flags,
    signs: player.signs,
    longestFt: player.longestFt,
  };
}

function clonePitch(pitch: Pitch): Pitch {
  return {
    serial: pitch.serial,
    batter: pitch.batter,
    gold: pitch.gold,
    delivery: pitch.delivery,
    gustMph: pitch.gustMph,
    ping: pitch.ping,
    aimDeg: pitch.aimDeg,
    landing: pitch.landing,
    homer: pitch.homer,
    over: pitch.over,
    rescuer: pitch.rescuer,
    out: pitch.out,
    tally: pitch.tally,
    leg: pitch.leg && { ...pitch.leg },
    touches: [...pitch.touches],
  };
}

/**
 * A copy that can be stepped without disturbing the original. Whatever is not copied here, the rules replace and never
 * change, so it is shared. The fields are named one by one because V8 steps copies made by spreading a third slower.
 */
export function cloneState(state: GameState): GameState {
  const copy: GameState = {
    terms: state.terms,
    frame: state.frame,
    phase: state.phase,
    phaseFrame: state.phaseFrame,
    score: state.score,
    tokens: state.tokens,
    bestPitch: state.bestPitch,
    circuits: state.circuits,
    streak: state.streak,
    drillErrorsMs: state.drillErrorsMs,
    result: state.result,
    pause: state.pause && { ...state.pause },
    players: state.players.map(clonePlayer),
    inning: { ...state.inning },
    pitch: clonePitch(state.pitch),
  };
  if (state.routes) copy.routes = { ...state.routes };
  return copy;
}
