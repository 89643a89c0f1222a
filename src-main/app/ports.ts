import type { BackendId } from '@shared/bridge/settings';
import type { Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import type { Derby } from '../derby/table';
import type { Disk } from '../profile/disk';
import type { DriverClock, Simulation } from '../session';
import type { InviteEvents, SteamBackend } from '../transport/steam/steam-backend';
import type { Backend } from '../transport/transport';
import type { AppOptions, Shell } from './app';

export type Clock = DriverClock;

/** Everything outside the app. A test replaces all of it, and runs whole tables in virtual time. */
export interface Ports {
  version: string;
  /** The platform and the shell, for the diagnostic report. */
  system: string;
  options: AppOptions;
  shell: Shell;
  clock: Clock;
  random: () => number;
  disk: Disk;
  /** Names this copy of the profile among any that its save is merged with. */
  machine: string;
  simulation: Simulation<Derby>;
  /** Every backend but Steam, which alone may be missing. None does anything until it is asked to. */
  backends: Record<Exclude<BackendId, 'steam'>, Backend>;
  /** Called again after a failure, and never after a success. */
  openSteam: (invites: InviteEvents) => Result<SteamBackend, Message>;
}
