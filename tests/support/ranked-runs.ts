import { boardName, dayOf, withDailyPool } from '@shared/boards/board';
import { sortKeyOf, writeDetails } from '@shared/boards/entry';
import { hashOf } from '@shared/core/hash';
import { dailySeed } from '@shared/game/terms';
import { creditsOf, recordRun, TERMS } from './recorded-run';

/** A real daily run of that day: its board's name, and its entry as Practice Steam's `setLeaderboardEntry` takes it. */
export function dailyEntry(dateMs: number, ...names: string[]) {
  const recording = recordRun(withDailyPool({ ...TERMS, seed: dailySeed(dateMs) }, dateMs));
  const credits = creditsOf(...names);
  const crew = credits.players.map((player) => player && { name: player.name, assists: [] });
  const run = { score: recording.state.score, inning: 1, hash: hashOf(recording.state), crew };
  const entry = { ...onSteam(run), file: recording.write(credits) };
  return { name: boardName({ kind: 'daily', day: dayOf(dateMs) }), run, entry };
}

export function onSteam(run) {
  const details = writeDetails(run);
  return {
    score: sortKeyOf(run.score),
    details: Uint8Array.from(Buffer.concat([details], 4 * Math.ceil(details.length / 4))),
  };
}
