import { fail, ok, type Result } from '@shared/core/result';
import { readHead, whyForeign } from '@shared/replays/head';
import { MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { checkReplay, type Verdict } from '@shared/replays/cursor';
import { readReplay } from '@shared/replays/replay-file';
import { describeDate, describePark, describeResult } from '@shared/replays/words';
import { t } from '@shared/text/say';
import { readTypedPath } from '../profile/read-file';

/** Steps the replay in a file. A failure is one line; for a replay from another version it also tells of the run. */
export function checkReplayFile(file: string): Result<Verdict, string> {
  const bytes = readTypedPath(file, MAX_REPLAY_BYTES);
  const replay = bytes.ok ? readReplay(bytes.value) : bytes;
  if (replay.ok) return ok(checkReplay(replay.value));
  const problem = t('error.badReplay', { file, problem: replay.error });
  const read = bytes.ok ? readHead(bytes.value) : bytes;
  if (!read.ok || whyForeign(read.value.head)?.code !== replay.error.code) return fail(problem);
  const { head } = read.value;
  const players = head.players.filter((name) => name !== null).join(', ');
  const [date, result] = [describeDate(head), describeResult(head)];
  return fail(t('cli.replaySummary', { problem, date, players, park: describePark(head), result, score: head.score }));
}

/** `moonshot-derby replay FILE`. Returns the exit code. */
export function runReplay(file: string): number {
  const verdict = checkReplayFile(file);
  if (verdict.ok) console.log(JSON.stringify(verdict.value));
  else console.error(verdict.error);
  return verdict.ok && verdict.value.matches ? 0 : 1;
}
