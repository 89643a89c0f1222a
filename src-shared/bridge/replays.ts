import { z } from 'zod';
import type { Outfit } from '../game/content/cosmetics';
import type { FrameInputs } from '../game/input';
import type { GameState } from '../game/state';
import type { Terms } from '../game/terms';
import type { ReplayHead } from '../replays/head';
import { MAX_REPLAY_BYTES } from '../replays/limits';
import type { Message } from '../text/message';
import { nothing, text } from './payloads';

export const KEPT_REPLAYS = 50;
/** A replay is larger than `MAX_FRAME_BYTES`, so it is imported in parts, each of which fits a frame as base64. */
export const REPLAY_PART_BYTES = 30_000;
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
  /** What its render states carry. It changes with each jump, so that nothing on screen is carried across one. */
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

/** The pitch that scored most, from its wind-up to the end of its tally: a state, and the steps to take from it. */
export interface BestBall {
  points: number;
  from: GameState;
  inputs: FrameInputs[];
}

export const REPLAY_REQUESTS = {
  /** Of the table's run, among the pitches that this player saw. */
  getBestBall: nothing,
  listReplays: nothing,
  starReplay: z.strictObject({ file: text, starred: z.boolean() }),
  deleteReplay: z.strictObject({ file: text }),
  /** One part of the file called `name`, in order from offset 0. The last is answered with its file among the replays. */
  importReplay: z.strictObject({
    name: text,
    offset: z.int().min(0).max(MAX_REPLAY_BYTES),
    base64: z.base64().max((REPLAY_PART_BYTES * 4) / 3),
    last: z.boolean(),
  }),
  /** Answers with the file's bytes, as base64. */
  exportReplay: z.strictObject({ file: text }),
  /** Outside a session only. Entering one closes the replay. */
  playReplay: z.strictObject({ file: text }),
  /** `pitch` jumps to the start of that one among the playback's `pitches`. */
  steerReplay: z
    .strictObject({ paused: z.boolean(), speed: z.literal(REPLAY_SPEEDS), pitch: z.int().min(0) })
    .partial(),
  closeReplay: nothing,
};

export interface ReplayAnswers {
  getBestBall: BestBall | null;
  listReplays: ReplayListing[];
  importReplay: string | null;
  exportReplay: string;
}
