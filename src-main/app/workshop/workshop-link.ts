import { fail, firstLine, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { SteamAccount } from '../../steam/account';
import type { AppParts } from '../parts';

/** Longer than a leaderboard's call can hold up the answer. */
export const ANSWER_TIMEOUT_MS = 15_000;

/** The way to Steam's Workshop, with the deadlines that the addon's promises lack. */
export class WorkshopLink {
  private signedIn: SteamAccount | null = null;
  private readonly giveUps = new Set<() => void>();

  constructor(private readonly parts: Pick<AppParts, 'ports' | 'backends'>) {}

  /** What is installed can be played while Steam is offline. */
  get account(): Result<SteamAccount, Message> {
    const problem = this.parts.backends.steamProblem ?? message('steam.turnedOff');
    return this.signedIn ? ok(this.signedIn) : fail(message('error.noWorkshop', { problem }));
  }

  get online(): Result<SteamAccount, Message> {
    return this.parts.backends.steamStatus?.online === false ? fail(message('steam.offline')) : this.account;
  }

  signIn(account: SteamAccount): void {
    this.signedIn = account;
  }

  answerTo<Value>(call: Promise<Value>, timeoutMs = ANSWER_TIMEOUT_MS): Promise<Result<Value, Message>> {
    return new Promise((resolve) => {
      const settle = (result: Result<Value, Message>): void => {
        stop();
        this.giveUps.delete(giveUp);
        resolve(result);
      };
      const giveUp = (): void => settle(fail(message('error.workshopUnanswered', { seconds: timeoutMs / 1000 })));
      const stop = this.parts.ports.clock.every(timeoutMs, giveUp);
      this.giveUps.add(giveUp);
      call.then(
        (value) => settle(ok(value)),
        (error: unknown) => settle(fail(message('error.workshopRefused', { detail: firstLine(error) }))),
      );
    });
  }

  close(): void {
    for (const giveUp of this.giveUps) giveUp();
  }
}
