import { cleanName } from '@shared/bridge/names';
import type { PlayerId } from '@shared/bridge/view';
import { Budget } from '@shared/core/budget';
import { keepNewest } from '@shared/core/recent';
import { message } from '@shared/text/message';
import { type Application, judge, type Verdict, versionRefusal, willWatch } from './admission';
import { type Chair, Connection } from './chair';
import type { Context, Greeting } from './context';
import { ADMISSIONS, MAX_RETIRED_NONCES } from './limits';
import type { Hello } from './messages';
import { admit, depart, type Departure, unseat, withMember } from './roster';
import { knownTo, memberOf } from './table';

/** A set that forgets its oldest entry when full. Returns whether the entry was new. */
function note(entries: Set<string>, entry: string): boolean {
  if (entries.has(entry)) return false;
  keepNewest(entries.add(entry), MAX_RETIRED_NONCES);
  return true;
}

/** The host's side of coming and going: it answers Hellos, and opens and closes connections. */
export class Door<State> {
  /** Connections that were ended on purpose. A late Hello must not bring one back. */
  private readonly retired = new Set<string>();
  private readonly refused = new Set<string>();
  private readonly admissions = new Budget(ADMISSIONS);

  constructor(
    private readonly context: Context<State>,
    private readonly chair: Chair<State>,
    private readonly onOpen: (connection: Connection) => void,
  ) {}

  /** Returns false if the Hello was stale, or came from someone not approved. The sender repeats one that was early. */
  greet({ from, packet: { nonce, build, hello } }: Greeting): boolean {
    const { context, chair } = this;
    const current = chair.connections.get(from.id);
    if (current?.nonce === nonce) {
      [current.link.heardAtMs, current.sentRevision] = [context.nowMs, null];
      return true;
    }
    if (hello?.secret !== chair.table.secret && !this.isApproved(from.id)) return false;
    if (current && !current.link.isLost(context.nowMs)) return false;
    const application = { id: from.id, build, hello };
    const verdict = judge(application, chair.table, context.config.build);
    if (verdict || !hello) this.refuse(application, nonce, verdict ?? 'version');
    else if (this.retired.has(`${from.id} ${nonce}`)) return false;
    else if (this.admissions.spend(context.nowMs)) this.open({ ...application, hello }, nonce, from.address);
    return true;
  }

  /** A guest who was dropped may come back on the same connection. */
  close(id: PlayerId, departure: Departure): void {
    const { chair } = this;
    const connection = chair.connections.get(id);
    if (connection && departure === 'removed') chair.send(connection, { type: 'refusal', reason: 'removed' });
    if (connection && departure !== 'dropped') this.retire(id, connection.nonce);
    chair.connections.delete(id);
    chair.table = depart(chair.table, id, departure);
  }

  retire(id: PlayerId, nonce: number): void {
    note(this.retired, `${id} ${nonce}`);
  }

  /** The lobby is checked once. After that the roster decides, so that a spell out of Steam's lobby costs no seat. */
  private isApproved(id: PlayerId): boolean {
    const { table } = this.chair;
    const members = this.context.room?.members;
    if (!members || table.removed.includes(id) || knownTo(table).some((known) => known.id === id)) return true;
    return members.includes(id) && table.applicants.some((each) => each.id === id && each.status === 'approved');
  }

  private open(application: Application & { hello: Hello }, nonce: number, address: string | null): void {
    const { context, chair } = this;
    const { id, hello } = application;
    const staying = hello.secret === chair.table.secret;
    const replaced = chair.connections.get(id);
    if (replaced) this.retire(id, replaced.nonce);
    if (staying && memberOf(chair.table, id)) {
      chair.table = withMember(chair.table, id, { address });
    } else {
      const without = unseat(chair.table, id, 'dropped');
      const verdict = judge(application, without, context.config.build);
      if (verdict) return this.refuse(application, nonce, verdict);
      chair.table = admit(without, { id, address }, hello, willWatch(application, without));
    }
    // They come from the other side of a split, whose table must not outrank this one.
    if (staying && hello.epoch > chair.table.epoch) chair.table = { ...chair.table, epoch: hello.epoch + 1 };
    const connection = new Connection(id, nonce, context.nowMs);
    connection.builtRunId = hello.carried?.saved?.run ?? null;
    chair.connections.set(id, connection);
    this.onOpen(connection);
  }

  /** Every copy of the Hello is answered, since the link may lose any one answer. The log hears of it once. */
  private refuse({ id, build, hello }: Application, nonce: number, verdict: Verdict): void {
    const { context } = this;
    const ours = context.config.build;
    if (verdict === 'version') context.send(id, { kind: 'mismatch', nonce, build: ours });
    else this.chair.send({ id, nonce }, { type: 'refusal', reason: verdict, results: this.chair.table.results });
    if (verdict === 'ended' || !note(this.refused, `${id} ${nonce}`) || !this.admissions.spend(context.nowMs)) return;
    const name = cleanName(hello?.name ?? '') || id;
    if (verdict === 'version')
      context.log(message('log.refusedVersion', { name, reason: versionRefusal(ours, build) }));
    else context.log(message(`log.refused.${verdict}`, { name }));
  }
}
