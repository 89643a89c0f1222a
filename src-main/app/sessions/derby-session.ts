import type { Derby } from '../../derby/table';
import { type DriverClock, type Plan, type SessionConfig, SessionDriver, type SessionListener } from '../../session';
import type { Transport } from '../../transport/transport';

/** What the player asked for: to host, to join a code, or to play alone. */
export interface SessionRequest {
  plan: Plan<Derby>;
  transport: Transport;
  /** The code being joined. */
  code?: string;
  solo?: boolean;
  /** The cage, which leaves the couch out. */
  alone?: boolean;
  /** What to do, in place of showing a notice, if no such table answers. */
  ifGone?: () => void;
}

/** A running session, with the request that opened it. */
export class DerbySession extends SessionDriver<Derby> {
  constructor(
    config: SessionConfig<Derby>,
    readonly request: SessionRequest,
    clock: DriverClock,
    listener: SessionListener<Derby>,
  ) {
    super(config, request.plan, request.transport, clock, listener);
  }

  get solo(): boolean {
    return this.request.solo ?? false;
  }
}
