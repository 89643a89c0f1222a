import { PARK_IDS } from '../game/content/parks';
import { message } from '../text/message';
import type { Translator } from '../text/say';

export const ACTIVITIES = [
  'menus',
  'cage',
  'editor',
  'replay',
  'connecting',
  'lobby',
  'inning',
  'quick',
  'watching',
  'won',
  'lost',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Steam fills `%key%` from the player's rich presence, and then `{#token}` from this same list. */
const VARIABLES = { players: '%players%', inning: '%inning%', park: '{#park_%park%}' };

export function tokenOf(activity: Activity): string {
  return `#status_${activity}`;
}

/** Each rich presence token, `#` included, and its words in Steam's notation: a list to upload to Steamworks. */
export function presenceTokens(translator: Translator): Record<string, string> {
  return Object.fromEntries([
    ...ACTIVITIES.map(
      (activity) => [tokenOf(activity), translator.say(message(`presence.${activity}`, VARIABLES))] as const,
    ),
    ...PARK_IDS.map((park) => [`#park_${park}`, translator.say(message(`park.${park}`))] as const),
    ['#park_handmade', translator.say(message('presence.handmade'))] as const,
  ]);
}
