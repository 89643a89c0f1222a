/**
 * Names the rules that this version plays by: it is a hash of the game's numbers and of a set of whole runs.
 * `rules.test.ts` works it out afresh, so a change to the rules fails that test until the new value is put here.
 */
export const RULES = '7da7f627';
