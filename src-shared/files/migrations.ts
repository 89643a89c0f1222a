// This file imports nothing. A migration speaks of two old formats, and must not change when the game does.

/** Turns one version's JSON into the next one's. It is given unchecked data, and may throw on a damaged file. */
export type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

/** The steps from version 1 of each format. Adding one raises the version that is written. */
export const MIGRATIONS: Record<'save' | 'settings' | 'accounts' | 'park', readonly Migration[]> = {
  save: [],
  settings: [],
  accounts: [],
  park: [],
};
