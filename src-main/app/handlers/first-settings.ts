import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import { frontierOf } from '@shared/progress/unlocks';
import type { Game } from '../game';

/**
 * A player's table opens as they last set it, and for friends if Steam can tell who those are. A handmade park is for
 * the page to put on it. A script gets the same start whatever its profile has won or picked.
 */
export function firstSettings({ ports, backends, progress }: Game): Settings {
  if (!ports.shell.draws) return DEFAULT_SETTINGS;
  const whoCanJoin = backends.id === 'steam' && backends.social.friends ? 'friends' : 'anyone';
  const { park, difficulty, innings, rules, daily, series, onHostLeave } = progress.picks.table;
  const map = park === 'handmade' ? frontierOf(progress.career) : { park, difficulty };
  return { ...map, innings, rules, daily, series, onHostLeave, whoCanJoin };
}
