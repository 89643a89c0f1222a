import { least } from '../core/list';
import { MEDALS, type MedalId } from './content/drills';
import { type GameState, type Player, playerAt } from './state';

/** Each award, and the figure that wins it, from the rarest feat to the commonest. Words are under `award.<id>`. */
export const AWARDS = {
  goodHands: 'saves',
  daredevil: 'rides',
  pathfinder: 'spots',
  wreckingBall: 'signs',
  lifeguard: 'rescues',
  moonshot: 'longestFt',
  fortuneTeller: 'flags',
  clockwork: 'perfects',
  slugger: 'homers',
  teamPlayer: 'relays',
} as const;

export interface Award {
  id: keyof typeof AWARDS;
  place: number;
  value: number;
}

/** A place's figures for this run alone. Perks that grow with spots or Perfects carry those counts into endless innings. */
export function runFiguresOf(state: GameState, place: number): Player & Record<'saves' | 'rides' | 'spots', number> {
  const player = playerAt(state, place);
  const { saves = 0, rides = 0, spots = 0 } = state.routes?.players[place] ?? {};
  const carried = state.terms.endless?.players[place] ?? { spots: 0, perfects: 0 };
  return { ...player, saves, rides, spots: spots - carried.spots, perfects: player.perfects - carried.perfects };
}

/** At most one award for each place, and only for a figure in which nobody did better. */
export function awardsOf(state: GameState): Award[] {
  const players = state.players.map((_, place) => runFiguresOf(state, place));
  const awards: Award[] = [];
  for (const id of Object.keys(AWARDS) as Award['id'][]) {
    const value = Math.max(...players.map((player) => player[AWARDS[id]]));
    const place = players.findIndex(
      (player, index) => player[AWARDS[id]] === value && !awards.some((award) => award.place === index),
    );
    if (value > 0 && place >= 0) awards.push({ id, place, value });
  }
  return awards;
}

/** The best medal that a score in the medal drill earns. */
export function medalFor(score: number): MedalId | null {
  return least(MEDALS, (medal) => (score >= medal.score ? -medal.score : Infinity))?.id ?? null;
}

const FEWEST_TIMED_SWINGS = 5;
/** A swing further off than this was not meant for the ball. */
const WILD_SWING_MS = 250;

/** How late the player's swings in a drill typically were, or null if there were too few to tell. */
export function typicalErrorMs({ drillErrorsMs }: GameState): number | null {
  const errors = drillErrorsMs.filter((errorMs) => Math.abs(errorMs) <= WILD_SWING_MS).sort((a, b) => a - b);
  const [low, high] = [errors[(errors.length - 1) >> 1], errors[errors.length >> 1]];
  return errors.length < FEWEST_TIMED_SWINGS || low === undefined || high === undefined ? null : (low + high) / 2;
}
