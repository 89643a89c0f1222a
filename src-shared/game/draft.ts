import { least } from '../core/list';
import { randomAt } from '../core/random';
import { type PerkId, PERKS } from './content/perks';
import { rosterOf } from './rules';
import { enterPhase, type GameState, type Player, playerAt } from './state';
import { DRAFT, STREAMS } from './tuning';

export function copiesOf(player: Player, id: PerkId): number {
  return player.perks.filter((perk) => perk.id === id).length;
}

/** Three different perks that the player can still take. A rare one is drawn half as often, and none is drawn twice running. */
function deal(state: GameState, place: number, seen: readonly PerkId[] = []): PerkId[] {
  const player = playerAt(state, place);
  const { perks } = rosterOf(state.terms);
  const luck = (id: PerkId): number => {
    const keys = [state.terms.seed, STREAMS.draft, state.inning.number, place, seen.length, perks.indexOf(id)];
    return randomAt(...keys) * (PERKS[id].rare ? DRAFT.rarity : 1) + (seen.includes(id) ? DRAFT.rarity : 0);
  };
  return state.terms.perks
    .filter((id) => copiesOf(player, id) < (PERKS[id].rare ? 1 : DRAFT.commonCopies))
    .sort((a, b) => luck(a) - luck(b))
    .slice(0, DRAFT.cards);
}

export function beginDraft(state: GameState): void {
  state.players.forEach((player, place) => (player.hand = { cards: deal(state, place), picked: null }));
  enterPhase(state, 'draft');
}

export function hasToPick({ hand }: Player): boolean {
  return hand !== null && hand.picked === null && hand.cards.length > 0;
}

/** The index of the card that a computer player would take. */
export function sensiblePick({ hand }: Player): number {
  const cards = hand?.cards ?? [];
  return least([...cards.entries()], ([, id]) => -PERKS[id].appeal)?.[0] ?? 0;
}

export function pick(player: Player, index: number): void {
  const id = player.hand?.cards[index];
  if (!player.hand || !hasToPick(player) || id === undefined) return;
  player.hand = { ...player.hand, picked: index };
  player.perks = [...player.perks, { id, perfectsBefore: player.perfects }];
}

export function reroll(state: GameState, place: number): void {
  const player = playerAt(state, place);
  if (!hasToPick(player) || player.rerollsLeft === 0) return;
  player.rerollsLeft--;
  player.hand = { cards: deal(state, place, player.hand?.cards), picked: null };
}

/** When time is up, the sensible card is picked for everyone who has not asked to do without the timer. */
export function advanceDraft(state: GameState): void {
  if (state.frame - state.phaseFrame >= DRAFT.frames) {
    for (const player of state.players) if (!player.assists.noDraftTimer) pick(player, sensiblePick(player));
  }
  if (!state.players.some(hasToPick)) enterPhase(state, 'intro');
}
