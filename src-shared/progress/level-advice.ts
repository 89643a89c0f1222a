import { levelOf } from '../game/abilities';
import { runFiguresOf } from '../game/awards';
import { DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import type { GameState } from '../game/state';

/** About an inning and a half. Fewer say more of luck than of the player. */
export const FEWEST_SWINGS = 12;
const STRUGGLING = { poorShare: 0.25 };
const AT_EASE = { poorShare: 0.04, perfectShare: 0.7 };

export interface LevelAdvice {
  level: DifficultyId;
  harder: boolean;
}

/** The timing level that would suit this place's player better, going by the run so far. */
export function levelAdvice(state: GameState, place: number): LevelAdvice | null {
  const { routes, terms } = state;
  const own = routes?.players[place];
  if (!own || terms.drill || own.swings < FEWEST_SWINGS) return null;
  const { perfects } = runFiguresOf(state, place);
  const [poorShare, perfectShare] = [own.poorSwings / own.swings, perfects / own.swings];
  const harder = poorShare <= AT_EASE.poorShare && perfectShare >= AT_EASE.perfectShare;
  if (!harder && poorShare < STRUGGLING.poorShare) return null;
  const level = DIFFICULTY_IDS[DIFFICULTY_IDS.indexOf(levelOf(state, place)) + (harder ? 1 : -1)];
  return level ? { level, harder } : null;
}
