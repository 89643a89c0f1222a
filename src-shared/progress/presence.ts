import { PARK_IDS } from '../game/content/parks';
import { t } from '../text/say';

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

/** Each rich presence token, `#` included, and its English in Steam's notation: the list to upload to Steamworks. */
export const PRESENCE_TOKENS: Record<string, string> = Object.fromEntries([
  ...ACTIVITIES.map((activity) => [tokenOf(activity), t(`presence.${activity}`, VARIABLES)] as const),
  ...PARK_IDS.map((park) => [`#park_${park}`, t(`park.${park}`)] as const),
  ['#park_handmade', t('presence.handmade')] as const,
]);
