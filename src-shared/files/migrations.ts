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

/** Format 2 added `id` and `edited`. A park may lack both, and none is made up for it. */
const parkFrom1: Migration = (stored) => stored;

/** The steps from version 1 of each format. Adding one raises the version that is written. */
export const MIGRATIONS: Record<'save' | 'settings' | 'accounts' | 'park', readonly Migration[]> = {
  save: [saveFrom1],
  settings: [],
  accounts: [],
  park: [parkFrom1],
};
