import type { RunView } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { t } from '@shared/text/say';
import { isolate } from '../../components/words';
import type { RunDigest } from '../../stores/run-digest';

export function nameAt(run: RunView, place: number, batter = at(run.terms.batters, place)): string {
  return run.places[place]?.name ?? t('menu.bot', { batter: t(`batter.${batter}`) });
}

/** Who paused. The pause outlasts a player who leaves under it, and then has no name to give. */
export function pausedWords(run: RunView, { pause, place }: RunDigest): string {
  // A lone player's game also pauses by itself, as when the window loses the focus.
  if (new Set(run.places.flatMap((holder) => holder?.peer ?? [])).size === 1) return t('pause.byNobody');
  if (pause?.by === place) return t('pause.byYou');
  const name = pause ? run.places[pause.by]?.name : undefined;
  return name === undefined ? t('pause.byNobody') : t('pause.by', { name: isolate(name) });
}
