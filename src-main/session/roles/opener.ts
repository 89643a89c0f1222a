import type { Contact } from '../../transport/transport';
import type { Status } from '../events';
import type { GameTypes } from '../game';
import { CONNECT_TIMEOUT_MS, MAX_AWAY } from '../limits';
import type { Peer } from '../peer';
import type { TableEvent } from '../roster/events';
import type { Run, Table } from '../roster/table';
import type { Role } from './role';

/**
 * A run that is taken up again from disk. Its table keeps its id and its secret and looks for the others, so if it turns
 * out to be alive elsewhere, or two players continue it, the halves join up as after any split.
 */
export interface ContinuedRun<G extends GameTypes> {
  table: Pick<Table<G>, 'id' | 'secret' | 'epoch'>;
  others: Contact[];
  run: Pick<Run<G>, 'id' | 'terms' | 'lastHolders'>;
  /** This peer's. */
  places: number[];
  state: G['state'];
}

export interface HostPlan<G extends GameTypes> extends Pick<Table<G>, 'settings' | 'data'> {
  document?: G['document'];
  continued?: ContinuedRun<G>;
}

/** A host whose transport is not up yet. */
export class Opener<G extends GameTypes> implements Role<G> {
  constructor(
    private readonly peer: Peer<G>,
    private readonly plan: HostPlan<G>,
  ) {
    if (plan.document !== undefined) peer.replica = { serial: 1, document: plan.document };
  }

  status(): Status {
    return 'connecting';
  }

  peerStatus(): null {
    return null;
  }

  receive(): boolean {
    return false;
  }

  update(): void {
    const { peer } = this;
    if (peer.room) this.open(peer.room.code);
    else if (peer.nowMs >= CONNECT_TIMEOUT_MS) peer.end({ reason: 'couldNotHost' });
  }

  sayGoodbye(): void {
    // Nobody can have reached this player yet.
  }

  private open(code: string): void {
    const { peer } = this;
    const { settings, data, continued } = this.plan;
    const { id, secret, epoch } = continued?.table ?? { id: peer.randomId(), secret: peer.randomId(), epoch: 0 };
    const lists = {
      seats: [],
      watchers: [],
      away: continued?.others.slice(-MAX_AWAY) ?? [],
      removed: [],
      applicants: [],
    };
    const table = { id, secret, epoch: epoch + 1, revision: 1, code, ...lists, settings, data, run: null };
    const events: TableEvent<G>[] = [{ type: 'admitted', ...peer.contact, ...peer.introduction, watch: false }];
    if (continued) {
      const { run, places, state } = continued;
      events.push({ type: 'runContinued', ...run, places });
      peer.resume(run.id, state, peer.config.simulation.frame(state));
      // As after a sleep, this copy of the run may be far behind one that has gone on elsewhere.
      peer.sleep.wake(peer.nowMs);
    }
    peer.transition = { to: 'host', table, events, hellos: [] };
  }
}
