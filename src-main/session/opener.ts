import type { Settings } from '@shared/bridge/settings';
import type { Status } from '@shared/bridge/view';
import type { Blueprint } from '@shared/parks/blueprint';
import { message } from '@shared/text/message';
import type { Context, Role } from './context';
import { CONNECT_TIMEOUT_MS } from './limits';
import { openTable } from './roster';

/** A host whose transport is not up yet. */
export class Opener<State> implements Role {
  constructor(
    private readonly context: Context<State>,
    private readonly settings: Settings,
    park?: Blueprint,
  ) {
    if (park) context.scene = { serial: 1, park };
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
      const table = openTable(keys, context.contact, context.player, this.settings);
      context.transition = { to: 'host', table, greetings: [] };
    } else if (context.nowMs >= CONNECT_TIMEOUT_MS) {
      context.end({ notice: message('notice.couldNotHost') });
    }
  }

  sayGoodbye(): void {
    // Nobody can have reached this player yet.
  }
}
