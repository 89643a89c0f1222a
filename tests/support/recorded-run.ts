import { seededRandom } from '@shared/core/random';
import { botInput, SKILLS } from '@shared/game/bots';
import { PERK_IDS } from '@shared/game/content/perks';
import { createRun } from '@shared/game/innings';
import { type FrameInputs, held, packInput, STICK_MAX, stickOf } from '@shared/game/input';
import { NEWEST_RULES } from '@shared/game/rules';
import type { GameState } from '@shared/game/state';
import { step } from '@shared/game/step';
import type { Terms } from '@shared/game/terms';
import { type Credits, Recording } from '@shared/replays/recording';

export const TERMS: Terms = {
  park: 'sandlot',
  difficulty: 'rookie',
  innings: 1,
  seed: 7,
  batters: ['rook', 'tank', 'zip', 'rook'],
  perks: [...PERK_IDS],
  drill: null,
  ...NEWEST_RULES,
};

export function creditsOf(...names: string[]): Credits {
  const players = [0, 1, 2, 3].map((place) => (names[place] ? { name: names[place], cosmetics: [] } : null));
  return { game: '0.1.0', dateMs: Date.UTC(2026, 5, 14, 12), players };
}

export type Hands = (state: GameState) => FrameInputs;

export const autoplayers: Hands = (state) => state.players.map((_, place) => botInput(state, place, SKILLS.regular));

/**
 * Autoplayers whose thumbs ease toward where they mean to go, and whose sticks tremble by up to `steps` on each axis
 * in every frame. A real stick is kinder: it is still inside its dead zone.
 */
export function tremblingSticks(steps: number, hands = autoplayers): Hands {
  const random = seededRandom(3);
  const thumbs = [0, 1, 2, 3].map(() => ({ x: 0, y: 0 }));
  const tremble = (axis: number) => axis + (Math.floor(random() * (2 * steps + 1)) - steps) / STICK_MAX;
  return (state) =>
    hands(state).map((input, place) => {
      const [meant, thumb] = [stickOf(input ?? 0), thumbs[place] ?? { x: 0, y: 0 }];
      thumb.x += (meant.x - thumb.x) * 0.4;
      thumb.y += (meant.y - thumb.y) * 0.4;
      return (input ?? 0) - held(input ?? 0) + packInput({ x: tremble(thumb.x), y: tremble(thumb.y) });
    });
}

/** Plays on until the run is over, or for this many steps. */
export function record(recording: Recording, hands: Hands = autoplayers, steps = Infinity): Recording {
  for (let taken = 0; taken < steps && !recording.state.result; taken++) {
    const inputs = hands(recording.state);
    step(recording.state, inputs);
    recording.add(inputs);
  }
  return recording;
}

export function recordRun(terms: Partial<Terms> = {}, hands: Hands = autoplayers, steps = Infinity): Recording {
  return record(new Recording(createRun({ ...TERMS, ...terms })), hands, steps);
}
