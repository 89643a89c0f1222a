import type { PieceId } from '../mood';
import type { Score } from '../notation';
import { HARBOR } from './harbor';
import { LOBBY } from './lobby';
import { MESA } from './mesa';
import { MOON } from './moon';
import { NEON } from './neon';
import { SANDLOT } from './sandlot';
import { TITLE } from './title';

/** The game's cues are in C major, so each park's piece is in a mode of that scale. */
export const SCORES: Record<PieceId, Score> = {
  title: TITLE,
  lobby: LOBBY,
  sandlot: SANDLOT,
  harbor: HARBOR,
  mesa: MESA,
  neon: NEON,
  moon: MOON,
};
