import { cleanName } from '@shared/bridge/names';
import type { SteamUser, TableView } from '@shared/bridge/view';
import { parkName } from '@shared/game/park';
import { rulesetOf } from '@shared/game/rules';
import type { Terms } from '@shared/game/terms';
import { type CosmeticId, COSMETICS } from '@shared/game/content/cosmetics';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import type { Message } from '@shared/text/message';
import { say, t } from '@shared/text/say';

const BEYOND_LEFT_TO_RIGHT = /[\u0590-\u{10ffff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolate(text: string): string {
  return BEYOND_LEFT_TO_RIGHT.test(text) ? `\u2068${text}\u2069` : text;
}

export function listNames(names: readonly string[]): string {
  const [first = '', second = '', third = ''] = names.map(isolate);
  return t('menu.names', { count: names.length, first, second, third });
}

/** For a name inside a sentence, where a style cannot cut it short. A park's can be far longer than a player's. */
export function abridge(name: string): string {
  const short = cleanName(name);
  return short === name ? name : `${short}…`;
}

/** Steam can take a while to fetch a stranger's name, and tidying can leave nothing of one. */
export function nameOfUser({ name }: SteamUser): string {
  return name === null || name === '' ? t('friends.unnamed') : name;
}

/** `say`, for a message that may name a player. */
export function sayNamed({ code, values }: Message): string {
  const name = values?.name;
  return say({ code, values: typeof name === 'string' ? { ...values, name: isolate(name) } : values });
}

export function describeMap(terms: Terms): string {
  const { park, difficulty, innings, drill, endless } = terms;
  if (drill) return t('cage.summary', { drill: t(`drill.${drill}`) });
  return t('pick.summary', {
    park: isolate(abridge(parkName(park))),
    difficulty: t(`difficulty.${difficulty}`),
    length: endless ? t('pick.endless') : t('pick.innings', { innings }),
    rules: t(`ruleset.${rulesetOf(terms).id}`),
  });
}

/** The name of the park in which a win opens this one. */
export function parkBefore(park: ParkId): string {
  return t(`park.${PARK_IDS[PARK_IDS.indexOf(park) - 1] ?? park}`);
}

export function describeCosmetic(id: CosmeticId): string {
  return t('customize.item', { item: t(`cosmetic.${id}`), slot: COSMETICS[id].slot });
}

/** Who has won the series, or how far along it is. Null before its first run, and for a series of one. */
export function describeSeries({ series, settings, seats, run }: TableView): string | null {
  if (settings.series === 1 || series.run === 0) return null;
  const champion = [...seats, ...(run?.places ?? [])].find((player) => player?.id === series.champion);
  // The series has been made longer since it was won.
  if (!run && seats.some(({ id, crowns }) => id === series.champion && crowns < settings.series))
    return t('series.next');
  if (champion) return t('series.champion', { name: isolate(champion.name) });
  return t(run ? 'series.during' : 'series.between', { run: series.run, crowns: settings.series });
}
