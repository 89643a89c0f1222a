import { z } from 'zod';
import { assistsSchema, NO_ASSISTS } from '../game/assists';
import { DIFFICULTY_IDS } from '../game/content/difficulties';
import { LANGUAGE_IDS } from '../text/languages';

/** Positive when the picture reaches the eye late. It is taken off the moment of every swing. */
export const LATENCY_MS = { min: -50, max: 150 } as const;

export const KEY_ACTIONS = ['up', 'down', 'left', 'right', 'swing', 'dash', 'cheer', 'ping', 'call'] as const;
export const PAD_ACTIONS = ['swing', 'dash', 'cheer', 'ping', 'call'] as const;

/** A `KeyboardEvent.code`. */
export const KEY_CODE = /^\w{1,32}$/;
/** In the standard gamepad layout. */
export const MAX_BUTTON = 31;

/** Under Routes, whose timing windows a player has: the table's, or those of a difficulty. */
export const LEVELS = ['table', ...DIFFICULTY_IDS] as const;

const share = z.number().min(0).max(1);

/** The player's own settings. They belong to the machine, so they are kept apart from the save. */
export const preferencesSchema = z.object({
  keys: z.record(z.enum(KEY_ACTIONS), z.string().regex(KEY_CODE)),
  buttons: z.record(z.enum(PAD_ACTIONS), z.int().min(0).max(MAX_BUTTON)),
  volumes: z.object({ master: share, effects: share, crowd: share, organ: share, music: share }),
  /** `auto` follows Steam, or else the system. */
  language: z.enum(['auto', ...LANGUAGE_IDS]),
  fullScreen: z.boolean(),
  quality: z.enum(['auto', 'low', 'medium', 'high']),
  textSize: z.enum(['normal', 'large', 'largest']),
  /** Null follows the system's setting. */
  reducedMotion: z.boolean().nullable(),
  reducedFlashes: z.boolean(),
  rumble: z.boolean(),
  assists: assistsSchema,
  level: z.enum(LEVELS),
  /** Those that the game has suggested. None is suggested twice. */
  offeredLevels: z.array(z.enum(DIFFICULTY_IDS)).max(DIFFICULTY_IDS.length),
  latencyMs: z.int().min(LATENCY_MS.min).max(LATENCY_MS.max),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  keys: {
    up: 'KeyW',
    down: 'KeyS',
    left: 'KeyA',
    right: 'KeyD',
    swing: 'Space',
    dash: 'ShiftLeft',
    cheer: 'KeyC',
    ping: 'KeyE',
    call: 'KeyQ',
  },
  buttons: { swing: 0, dash: 2, cheer: 3, ping: 1, call: 4 },
  volumes: { master: 0.8, effects: 1, crowd: 1, organ: 1, music: 0.7 },
  language: 'auto',
  fullScreen: false,
  quality: 'auto',
  textSize: 'normal',
  reducedMotion: null,
  reducedFlashes: false,
  rumble: true,
  assists: NO_ASSISTS,
  level: 'table',
  offeredLevels: [],
  latencyMs: 0,
};
