import type { Outfit } from '../game/content/cosmetics';
import type { Terms } from '../game/terms';
import type { ReplayHead } from '../replays/head';
import type { Message } from '../text/message';

export const KEPT_REPLAYS = 50;
export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4] as const;
export type ReplaySpeed = (typeof REPLAY_SPEEDS)[number];

/** A file among the player's replays. One that cannot be played has a `problem`, and still its head if that can be read. */
export interface ReplayListing {
  file: string;
  starred: boolean;
  head: ReplayHead | null;
  problem: Message | null;
}

export interface PitchMark {
  inning: number;
  /** Within its inning, from 1. */
  number: number;
  points: number;
}

/** The replay that is being watched. */
export interface PlaybackView {
  /** What its pictures carry. It changes with each jump, so that nothing on screen is carried across one. */
  runId: number;
  head: ReplayHead;
  terms: Terms;
  /** By place. */
  outfits: Outfit[];
  /** Never empty. */
  pitches: PitchMark[];
  /** An index into `pitches`. */
  pitch: number;
  speed: ReplaySpeed;
  paused: boolean;
  ended: boolean;
}
