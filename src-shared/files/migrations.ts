// This file imports nothing. A migration speaks of two old formats, and must not change when the game does.

/** Turns one version's JSON into the next one's. It is given unchecked data, and may throw on a damaged file. */
export type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

/** What cosmetics cost while saves were in format 1, which did not record it. */
const SAVE_1_PRICES = new Map<unknown, number>([
  ['bat.candy', 30],
  ['bat.baguette', 60],
  ['bat.neon', 100],
  ['bat.golden', 200],
  ['cap.propeller', 30],
  ['cap.party', 60],
  ['cap.cowboy', 100],
  ['cap.viking', 200],
  ['trail.comet', 40],
  ['trail.frost', 80],
  ['trail.rainbow', 160],
  ['cheer.spin', 40],
  ['cheer.flip', 80],
  ['cheer.bow', 160],
]);

/** Format 1 could not tell which runs were on autoplay, so all of them count as played by hand. */
function saveFrom1(stored: Record<string, unknown>): Record<string, unknown> {
  const career = { ...(stored.career as Record<string, unknown> | undefined) };
  const { wins, met, drills, bests, counts, bought } = career;
  career.byHand = { wins, met, drills, bests, counts };
  // Anything but a list is damage, which the schema then names.
  career.bought = Array.isArray(bought)
    ? Object.fromEntries(bought.map((id: unknown) => [id, SAVE_1_PRICES.get(id) ?? 0]))
    : null;
  return { ...stored, career };
}

/** What opened each batter and perk while saves were in format 2. Any win opened all six perks too. */
const SAVE_2_GOALS = [
  ['batter.gran', 'fullRuns', 1],
  ['batter.maestro', 'circuits', 10],
  ['batter.mascot', 'rescues', 25],
  ['perk.closer', 'relays', 20],
  ['perk.demolition', 'signs', 3],
  ['perk.echo', 'circuits', 15],
] as const;
const SAVE_2_WIN_PERKS = ['closer', 'demolition', 'echo', 'metronome', 'noDoubter', 'tapeMeasure'];

/** Format 3 has slower goals, so what the old ones opened is listed. Its picks name their rules. */
function saveFrom2(stored: Record<string, unknown>): Record<string, unknown> {
  const career = { ...(stored.career as Record<string, unknown> | undefined) };
  const machines = Object.values(career.counts ?? {}) as (Record<string, number> | null)[];
  const total = (count: string): number => machines.reduce((sum, machine) => sum + (machine?.[count] ?? 0), 0);
  const byCount = SAVE_2_GOALS.filter(([, count, atLeast]) => total(count) >= atLeast).map(([id]) => id);
  const byWin = Array.isArray(career.wins) && career.wins.length > 0 ? SAVE_2_WIN_PERKS.map((id) => `perk.${id}`) : [];
  career.opened = [...new Set([...byCount, ...byWin])].sort();
  const picks = stored.picks as { solo?: object; table?: object } | undefined;
  if (!picks) return { ...stored, career };
  const rules = 'routes';
  return { ...stored, career, picks: { ...picks, solo: { ...picks.solo, rules }, table: { ...picks.table, rules } } };
}

/** Format 2 added a timing level of the player's own. */
const settingsFrom1: Migration = (stored) => ({ level: 'table', offeredLevels: [], ...stored });

/** A group of settings that is no object is damage, which the schema then names. */
function withAdded(group: unknown, added: (taken: unknown[]) => object): unknown {
  const isGroup = typeof group === 'object' && group !== null && !Array.isArray(group);
  return isGroup ? { ...added(Object.values(group)), ...group } : group;
}

/** Format 3 added the music's volume, the language, and a control for calls. That takes the first one that is not bound. */
function settingsFrom2({ volumes, keys, buttons, ...rest }: Record<string, unknown>): Record<string, unknown> {
  const callOn = (choices: unknown[]) => (taken: unknown[]) => ({
    call: choices.find((each) => !taken.includes(each)),
  });
  const groups = {
    volumes: withAdded(volumes, () => ({ music: 0.7 })),
    keys: withAdded(keys, callOn(['Q', 'R', 'F', 'G', 'V', 'X', 'Z', 'B', 'H'].map((letter) => `Key${letter}`))),
    buttons: withAdded(buttons, callOn([4, 6, 5, 7, 10])),
  };
  return {
    language: 'auto',
    ...rest,
    ...Object.fromEntries(Object.entries(groups).filter(([, group]) => group !== undefined)),
  };
}

/** Format 2 added `id` and `edited`. A park may lack both, and none is made up for it. */
const parkFrom1: Migration = (stored) => stored;
/** Format 3 added `spotRule`, and hot spots among the objects. */
const parkFrom2: Migration = (stored) => stored;

/** The steps from version 1 of each format. Adding one raises the version that is written. */
export const MIGRATIONS: Record<
  'save' | 'settings' | 'accounts' | 'couch' | 'park' | 'boards' | 'workshop',
  readonly Migration[]
> = {
  save: [saveFrom1, saveFrom2],
  settings: [settingsFrom1, settingsFrom2],
  accounts: [],
  couch: [],
  boards: [],
  workshop: [],
  park: [parkFrom1, parkFrom2],
};
