import { message } from '@shared/text/message';
import type { Save } from '../../profile/save';
import { liveRun } from '../../session/table';
import type { SteamAccount } from '../../transport/steam/account';
import type { Backends } from '../backends';
import type { Broadcaster } from '../broadcaster';
import type { NetLog } from '../net-log';
import type { Ports } from '../ports';
import type { Progress } from '../progress';
import type { ReplayTheatre } from '../replays/theatre';
import type { Visit } from '../visit';
import { SteamAwards } from './awards';
import { CloudSave } from './cloud-save';
import { watchOverlay } from './overlay';
import { type Presence, presenceOf } from './presence';

const LOOK_MS = 1000;
/** Stepping through batters or outfits changes the save with every press. */
const CLOUD_GAP_MS = 5000;
export const CLOUD_RETRY_MS = 60_000;

export interface Player {
  ports: Ports;
  progress: Progress;
  log: NetLog;
  visit: Visit | null;
  draft: object | null;
  theatre: ReplayTheatre;
  backends: Pick<Backends, 'devices'>;
  broadcaster: Pick<Broadcaster, 'emit'>;
  refresh: () => void;
}

/** Keeps a Steam account in step with the player, whichever backend they play on: presence, awards and the cloud. */
export class SteamLink {
  private readonly awards: SteamAwards | null;
  private readonly cloud: CloudSave | undefined;
  private readonly timers: (() => void)[];
  private shown: Presence = {};
  private pulled = false;
  private pushed: Save | null = null;
  private nextCloudMs = -Infinity;
  private warned = false;
  private closed = false;

  constructor(
    private readonly account: SteamAccount,
    private readonly player: Player,
  ) {
    const { ports, progress, log } = player;
    progress.signIn(account.id);
    this.awards = account.readOnly ? null : new SteamAwards(account.stats);
    this.cloud = account.cloud && new CloudSave(account.cloud, ports.machine, (line) => log.add(line));
    if (account.readOnly) log.add(message('log.steamReadOnly', { reason: account.readOnly }));
    else if (!account.cloud) log.add(message('log.cloudOff'));
    this.sync();
    this.timers = [
      ports.clock.every(LOOK_MS, () => {
        this.sync();
        player.refresh();
      }),
    ];
    if (!ports.shell.draws) return;
    const isOpen = (): boolean => player.backends.devices?.isOverlayOpen() ?? false;
    this.timers.push(watchOverlay(ports.clock, isOpen, (event) => player.broadcaster.emit(event)));
  }

  /** The session's loop calls this, so it makes no cloud or stats call. */
  follow(): void {
    if (this.closed) return;
    const { visit, draft, theatre } = this.player;
    this.show(presenceOf({ visit, editing: draft !== null, replaying: theatre.view() !== null }));
  }

  /** Call once the session has been left. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const stop of this.timers) stop();
    this.show({});
    this.syncCloud(this.player.ports.clock.nowMs());
    this.awards?.flush(this.player.progress.career);
  }

  /**
   * Stats are kept in the Steam client's memory, so they wait only for a run to end. A cloud call waits for the disk, and
   * holds up every other Steam call meanwhile, on any thread. So there is none while other players may depend on this one.
   */
  private sync(): void {
    const { visit, ports, progress } = this.player;
    if (visit?.view.table && liveRun(visit.view.table)) return;
    const nowMs = ports.clock.nowMs();
    if ((!visit || visit.outing.solo) && nowMs >= this.nextCloudMs) this.syncCloud(nowMs);
    this.awards?.follow(progress.career, nowMs);
  }

  /** Old keys go last, so that friends never see the old token with a gap in it. */
  private show(presence: Presence): void {
    for (const key of new Set([...Object.keys(presence), ...Object.keys(this.shown)])) {
      if (presence[key] !== this.shown[key]) this.account.setPresence(key, presence[key] ?? null);
    }
    this.shown = presence;
  }

  /** Steam fetches the files before the game starts, so they are read once. */
  private syncCloud(nowMs: number): void {
    const { progress, log } = this.player;
    // A save from a newer version could not be read, so what stands in for it is no copy of it.
    if (!this.cloud || progress.save.current === this.pushed || !progress.save.writable) return;
    this.nextCloudMs = nowMs + CLOUD_RETRY_MS;
    if (!this.account.cloud?.isEnabled()) return;
    if (!this.pulled) progress.adopt(this.cloud.pull(progress.save.current));
    this.pulled = true;
    if (this.account.readOnly || this.cloud.push(progress.save.current)) {
      [this.pushed, this.nextCloudMs] = [progress.save.current, nowMs + CLOUD_GAP_MS];
    } else if (!this.warned) {
      this.warned = true;
      log.add(message('log.cloudNotKept'));
    }
  }
}
