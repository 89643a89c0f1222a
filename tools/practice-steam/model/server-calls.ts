import type { Accounts } from './accounts';
import type { Context } from './game';
import { type CallHandle, Result, type ServerAnswer, type SteamId } from './types';

/** Each call that goes to Steam's servers, and the quirk that says how long it takes. */
const DELAYS = {
  findBoard: 'serverDelayMs',
  uploadScore: 'serverDelayMs',
  downloadScores: 'serverDelayMs',
  attachFile: 'serverDelayMs',
  writeFile: 'serverDelayMs',
  shareFile: 'transferDelayMs',
  downloadFile: 'transferDelayMs',
  queryItems: 'serverDelayMs',
  createItem: 'serverDelayMs',
  updateItem: 'transferDelayMs',
  subscribe: 'serverDelayMs',
} as const;

export type ServerCall = keyof typeof DELAYS;
/** An `unanswered` call still takes effect. `noHandle` is turned down at once, with the handle 0. */
export type ServerFault = 'unanswered' | 'refused' | 'noHandle';

/** The delays and faults of calls about leaderboards, shared files and the Workshop. */
export class ServerCalls {
  private readonly faults = new Map<`${SteamId} ${ServerCall}`, ServerFault>();
  private readonly made: { by: SteamId; call: ServerCall }[] = [];

  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts,
  ) {}

  spoil(id: SteamId, call: ServerCall, fault: ServerFault): void {
    this.faults.set(`${id} ${call}`, fault);
  }

  madeBy(id: SteamId): ServerCall[] {
    return this.made.filter(({ by }) => by === id).map(({ call }) => call);
  }

  /** `answer` acts when the call arrives, even if its game has ended. It is given the result that the call must fail with, if any. */
  make(me: SteamId, kind: ServerCall, answer: (failure: number | null) => ServerAnswer): CallHandle {
    const { scheduler, dice, quirks } = this.context;
    const [game, fault] = [this.accounts.gameOf(me), this.faults.get(`${me} ${kind}`)];
    this.faults.delete(`${me} ${kind}`);
    this.made.push({ by: me, call: kind });
    if (fault === 'noHandle') return 0;
    const call = ++this.context.callCount;
    scheduler.after(dice.within(quirks[DELAYS[kind]]), () => {
      const outage = this.accounts.isOnline(me) ? null : Result.NoConnection;
      const answered = answer(fault === 'refused' ? Result.AccessDenied : outage);
      if (game.running && fault !== 'unanswered') game.post({ ...answered, call });
    });
    return call;
  }
}
