import type { PlayerId } from '@shared/bridge/view';
import { hasToPick, sensiblePick } from '@shared/game/draft';
import { type FrameInputs, held, packInput } from '@shared/game/input';
import { type GameState, playerAt } from '@shared/game/state';
import { type DerbyData, type DerbyEvent, type DerbyTable, placeOf } from './table';

// Anyone who has picked may hurry a draft. That overrides the assist that turns the draft's timer off.

/** Ten seconds of play. */
const HURRY_FRAMES = 600;

function isChoosing(state: GameState, place: number): boolean {
  return state.phase === 'draft' && hasToPick(playerAt(state, place));
}

/** The frame at which this draft ends, if it has been hurried. */
export function hurryFrame({ hurry }: DerbyData, state: GameState): number | null {
  return state.phase === 'draft' && hurry?.inning === state.inning.number ? hurry.atFrame : null;
}

/** The host's answer to a request to hurry, if it grants it. */
export function hurryEvent(table: DerbyTable, state: GameState, from: PlayerId): DerbyEvent | null {
  const place = placeOf(table, from);
  if (state.phase !== 'draft' || place === null || isChoosing(state, place)) return null;
  if (hurryFrame(table.data, state) !== null) return null;
  return { type: 'draftHurried', hurry: { inning: state.inning.number, atFrame: state.frame + HURRY_FRAMES } };
}

/** The pick goes into the closed frame as the player's own, so the rules and the replay need know nothing of hurrying. */
export function withHurriedPicks(inputs: FrameInputs, state: GameState, data: DerbyData): FrameInputs {
  if (state.frame < (hurryFrame(data, state) ?? Infinity)) return inputs;
  return inputs.map((input, place) =>
    input !== null && input === held(input) && isChoosing(state, place)
      ? packInput({ x: 0, y: 0 }, 'pick', sensiblePick(playerAt(state, place)))
      : input,
  );
}
