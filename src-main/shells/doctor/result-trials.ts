// Harmless trials of the calls that Steam answers later. None makes a board, posts a score or publishes anything.
import { firstLine, ok, type Result } from '@shared/core/result';
import { message } from '@shared/text/message';
import { callForResult, OWN_PACKING, RESULT_OK } from '../../steam/call-results';
import type { CallsOf } from '../../steam/flat-api';
import { wrapLeaderboards } from '../../steam/flat-leaderboards';
import type { CallFailure, PendingCall } from '../../steam/leaderboards';
import type { Pump } from '../../steam/pump';
import type { SteamWorkshop } from '../../steam/workshop';
import { type Seen, type Tell, timeUntil, within } from './finding';

const TIMEOUT_MS = 8000;
const UNUSED_NAME = 'moonshot-derby-self-test';
const UNANSWERED = message('doctor.result.unanswered', { seconds: TIMEOUT_MS / 1000 });

/** `isExpected` judges the answer. A refusal here means that the result could not be fetched at the size that the game expects. */
async function awaitAnswer<Value>(call: PendingCall<Value>, isExpected: (value: Value) => boolean): Promise<Seen> {
  const answers: Result<Value, CallFailure>[] = [];
  const ms = await timeUntil(() => {
    const answer = call.poll();
    return answer !== null && answers.push(answer) > 0;
  }, TIMEOUT_MS);
  call.abandon();
  const [answer] = answers;
  if (ms === null || !answer) return { text: UNANSWERED, odd: true };
  const isRight = answer.ok && isExpected(answer.value);
  return { text: message(isRight ? 'doctor.result.read' : 'doctor.result.unread', { ms }), odd: !isRight };
}

export function tryLeaderboards(calls: CallsOf<'leaderboards'>, pump: Pump): Promise<Seen> {
  return awaitAnswer(wrapLeaderboards(calls, undefined, pump).find(UNUSED_NAME, false), (board) => board === null);
}

/** There is no such file, so nothing is shared. */
export function trySharedFiles(calls: CallsOf<'sharedFiles'>, pump: Pump): Promise<Seen> {
  const call = callForResult(
    { calls, pump, packing: OWN_PACKING },
    'fileShared',
    () => calls.FileShare(UNUSED_NAME),
    (result) => ok(result.readInt32LE(0)),
  );
  return awaitAnswer(call, (result) => result !== RESULT_OK);
}

export async function examineWorkshop(workshop: SteamWorkshop, tell: Tell): Promise<void> {
  try {
    const page = await within(workshop.browse({ list: 'newest', page: 1, search: '' }), TIMEOUT_MS);
    if (!page) tell('degraded', message('doctor.workshop.odd', { text: UNANSWERED }));
    else tell('note', message('doctor.workshop', { total: page.total, subscribed: workshop.subscriptions().length }));
  } catch (error) {
    tell(
      'degraded',
      message('doctor.workshop.odd', { text: message('doctor.flat.threw', { detail: firstLine(error) }) }),
    );
  }
}
