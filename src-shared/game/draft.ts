import { least } from '../core/list';
import { randomAt } from '../core/random';
import { type PerkId, PERKS } from './content/perks';
import { PLACES } from './input';
import { rosterOf } from './rules';
import { enterPhase, type GameState, type Player, playerAt } from './state';
import { DRAFT, STREAMS } from './tuning';
import { beginTurn } from './turns';

export function copiesOf(player: Player, id: PerkId): number {
  return player.perks.filter((perk) => perk.id === id).length;
}

export function mayHold(player: Player, id: PerkId): boolean {
  return copiesOf(player, id) < (PERKS[id].rare ? 1 : DRAFT.commonCopies);
}

/** Three different perks that the player can still take. A rare one is drawn half as often, and none is drawn twice running. */
function deal(state: GameState, place: number, seen: readonly PerkId[] = []): PerkId[] {
  const player = playerAt(state, place);
  const { perks } = rosterOf(state.terms);
  // Under Routes a hand can be rerolled again and again, and each must differ.
  const rerolled =
    seen.length + (state.routes && seen.length > 0 ? player.rerollsLeft + player.perks.length * PLACES : 0);
  const luck = (id: PerkId): number => {
    const keys = [state.terms.seed, STREAMS.draft, state.inning.number, place, rerolled, perks.indexOf(id)];
    return randomAt(...keys) * (PERKS[id].rare ? DRAFT.rarity : 1) + (seen.includes(id) ? DRAFT.rarity : 0);
  };
  return state.terms.perks
    .filter((id) => perks.includes(id) && mayHold(player, id))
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
export function sensiblePick(player: Player): number {
  const cards = player.hand?.cards ?? [];
  return least([...cards.entries()], ([, id]) => (mayHold(player, id) ? -PERKS[id].appeal : Infinity))?.[0] ?? 0;
}

/** With every slot full, the oldest perk makes way. */
export function pick(player: Player, index: number, taker = player): void {
  const id = player.hand?.cards[index];
  if (!player.hand || !hasToPick(player) || id === undefined) return;
  player.hand = { ...player.hand, picked: index };
  // A friend may have handed over the same card since this hand was dealt.
  if (mayHold(taker, id)) taker.perks = [...taker.perks, { id, perfectsBefore: taker.perfects }].slice(-DRAFT.slots);
}

export function mayReceive(friend: Player, id: PerkId): boolean {
  return mayHold(friend, id) && friend.perks.length < DRAFT.slots;
}

/** Spends this player's pick on a friend. `value` is that of a `give` input. */
export function give(state: GameState, place: number, value: number): void {
  const [player, friend, index] = [playerAt(state, place), state.players[Math.floor(value / PLACES)], value % PLACES];
  const id = player.hand?.cards[index];
  if (state.routes && friend && id && mayReceive(friend, id)) pick(player, index, friend);
}

/** Gives up a perk, for one more reroll. */
export function drop(state: GameState, place: number, index: number): void {
  const player = playerAt(state, place);
  if (!state.routes || index >= player.perks.length) return;
  player.perks = player.perks.toSpliced(index, 1);
  player.rerollsLeft++;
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
  if (state.players.some(hasToPick)) return;
  beginTurn(state);
  enterPhase(state, 'intro');
}
