import type { Settings } from '@shared/bridge/settings';
import type { Status } from '@shared/bridge/view';
import type { Blueprint } from '@shared/parks/blueprint';
import { message } from '@shared/text/message';
import type { Context, Role } from './context';
import { continueAt, type ContinuedRun } from './continued-run';
import { CONNECT_TIMEOUT_MS } from './limits';
import { openTable } from './roster';
import type { Table } from './table';

export interface HostPlan {
  settings: Settings;
  handmade?: Blueprint;
  continued?: ContinuedRun;
}

/** A host whose transport is not up yet. */
export class Opener<State> implements Role {
  constructor(
    private readonly context: Context<State>,
    private readonly plan: HostPlan,
  ) {
    if (plan.handmade) context.scene = { serial: 1, park: plan.handmade };
  }

  status(): Status {
    return 'connecting';
  }

  stance(): null {
    return null;
  }

  receive(): boolean {
    return false;
  }

  update(): void {
    const { context } = this;
    if (context.room) {
      const keys = { id: context.randomId(), secret: context.randomId(), code: context.room.code };
      const table = openTable(keys, context.contact, context.player, this.plan.settings);
      context.transition = { to: 'host', table: this.withContinuedRun(table), greetings: [] };
    } else if (context.nowMs >= CONNECT_TIMEOUT_MS) {
      context.end({ notice: message('notice.couldNotHost') });
    }
  }

  sayGoodbye(): void {
    // Nobody can have reached this player yet.
  }

  private withContinuedRun(table: Table): Table {
    const { context } = this;
    const { continued } = this.plan;
    if (!continued) return table;
    const state = context.config.simulation.restore(continued.saved.state);
    if (state === null) throw new Error('A continued run was not checked as it was read');
    context.resume(continued.saved.run, state, continued.saved.tick);
    // Like a sleeper's, this copy of the run may be far behind one that has gone on elsewhere.
    context.sleep.wake(context.nowMs);
    return continueAt(table, continued);
  }
}
