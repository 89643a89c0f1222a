import { ACHIEVEMENT_IDS, MAX_STAT, STATS, wordsOf } from '@shared/progress/achievements';
import { presenceTokens } from '@shared/progress/presence';
import { LANGUAGE_IDS, LANGUAGES } from '@shared/text/languages';
import { say, t } from '@shared/text/say';
import { TRANSLATORS } from '@shared/text/translators';
import type { SteamIds } from '../../src-main/steam/app-id';
import { type System, SYSTEM_NAMES, SYSTEMS } from './systems';

export const APP_SCRIPT = 'app_build.vdf';

interface KeyValues {
  [key: string]: string | number | KeyValues;
}

/** Valve's text format. */
function vdf(block: KeyValues, indent = ''): string {
  const quote = (text: string | number): string => `"${String(text).replace(/["\\]/g, '\\$&')}"`;
  const lines = Object.entries(block).map(([key, value]) =>
    typeof value === 'object'
      ? `${indent}${quote(key)}\n${indent}{\n${vdf(value, `${indent}\t`)}${indent}}\n`
      : `${indent}${quote(key)}\t${quote(value)}\n`,
  );
  return lines.join('');
}

function depotScript(system: System, id: number): string {
  const FileMapping = { LocalPath: `${SYSTEMS[system].folder}/*`, DepotPath: '.', Recursive: 1 };
  return vdf({ DepotBuild: { DepotID: id, FileMapping, FileExclusion: '*steam_appid.txt' } });
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

function achievementList(): string {
  const achievements = ACHIEVEMENT_IDS.map((id) => [id, say(wordsOf(id).title), say(wordsOf(id).description)]);
  const stats = Object.entries(STATS).map(([name, { title }]) => [name, t(title)]);
  return [
    '# Achievements\n\nEach is set by the client. Its icons are NAME.jpg and NAME_unearned.jpg in achievement-icons.\n',
    table(['API name', 'Display name', 'Description'], achievements),
    `# Stats\n\nEach is an INT from 0 to ${MAX_STAT}, set by the client, with a default of 0.\n`,
    table(['API name', 'Display name'], stats),
  ].join('\n');
}

/** Steamworks takes rich presence one language to a file. Achievements are typed into its site, so theirs are tables. */
function localizedFiles(): Record<string, string> {
  const files = LANGUAGE_IDS.flatMap((id) => {
    const translator = TRANSLATORS[id];
    const presence = LANGUAGES[id].steam.map((Language): [string, string] => [
      `rich_presence_${Language}.vdf`,
      vdf({ lang: { Language, Tokens: presenceTokens(translator) } }),
    ]);
    const rows = ACHIEVEMENT_IDS.map((name) => [
      name,
      translator.say(wordsOf(name).title),
      translator.say(wordsOf(name).description),
    ]);
    const achievements: [string, string] = [
      `achievements_${LANGUAGES[id].steam[0]}.md`,
      table(['API name', 'Display name', 'Description'], rows),
    ];
    return id === 'en' ? presence : [...presence, achievements];
  });
  return Object.fromEntries(files);
}

export function shippedDepots({ depots }: SteamIds): { system: System; id: number }[] {
  return SYSTEM_NAMES.flatMap((system) => (depots[system] === null ? [] : [{ system, id: depots[system] }]));
}

/** The text of each file, by name. They belong in a folder beside the packages. */
export function steamworksFiles(ids: SteamIds, version: string): Record<string, string> {
  const depots = shippedDepots(ids).map((depot) => ({ ...depot, file: `depot_${depot.system}.vdf` }));
  const AppBuild = {
    AppID: ids.appId,
    Desc: version,
    ContentRoot: '..',
    BuildOutput: '../steam-logs',
    ...(ids.branch !== null && { SetLive: ids.branch }),
    Depots: Object.fromEntries(depots.map(({ id, file }) => [id, file])),
  };
  return {
    [APP_SCRIPT]: vdf({ AppBuild }),
    ...Object.fromEntries(depots.map(({ system, id, file }) => [file, depotScript(system, id)])),
    ...localizedFiles(),
    'achievements.md': achievementList(),
  };
}
