import { message } from '@shared/text/message';
import type { Save } from '../../profile/save';
import { liveRun } from '../../session';
import type { SteamAccount } from '../../steam/account';
import type { AppParts } from '../parts';
import type { ReplayPlayer } from '../replays/player';
import type { DerbySession } from '../sessions/derby-session';
import { SteamAwards } from './awards';
import { CloudSave } from './cloud-save';
import { watchOverlay } from './overlay';
import { type Presence, presenceOf } from './presence';

const SYNC_MS = 1000;
/** Stepping through batters or outfits changes the save with every press. */
const CLOUD_GAP_MS = 5000;
export const CLOUD_RETRY_MS = 60_000;

interface Parts extends Pick<AppParts, 'ports' | 'progress' | 'log' | 'backends' | 'broadcaster' | 'publishState'> {
  session: DerbySession | null;
  draft: object | null;
  replayPlayer: ReplayPlayer;
}

/** Keeps a Steam account in step with the player, whichever backend they play on: presence, awards and the cloud. */
export class SteamServices {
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
    private readonly parts: Parts,
  ) {
    const { ports, progress, log } = parts;
    progress.saves.signIn(account.id);
    this.awards = account.readOnly ? null : new SteamAwards(account.stats);
    this.cloud = account.cloud && new CloudSave(account.cloud, ports.machine, (line) => log.add(line));
    if (account.readOnly) log.add(message('log.steamReadOnly', { reason: account.readOnly }));
    else if (!account.cloud) log.add(message('log.cloudOff'));
    this.sync();
    this.timers = [
      ports.clock.every(SYNC_MS, () => {
        this.sync();
        this.updatePresence();
        parts.publishState();
      }),
    ];
    if (!ports.shell.draws) return;
    const isOpen = (): boolean => parts.backends.devices?.isOverlayOpen() ?? false;
    this.timers.push(watchOverlay(ports.clock, isOpen, (event) => parts.broadcaster.emit(event)));
  }

  /** The session's loop calls this, so it makes no cloud or stats call. */
  updatePresence(): void {
    if (this.closed) return;
    const { session, draft, replayPlayer } = this.parts;
    this.show(presenceOf({ session, editing: draft !== null, replaying: replayPlayer.view() !== null }));
  }

  /** Call once the session has been left. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const stop of this.timers) stop();
    this.show({});
    this.syncCloud(this.parts.ports.clock.nowMs());
    this.awards?.flush(this.parts.progress.career);
  }

  /**
   * Stats are kept in the Steam client's memory, so they wait only for a run to end. A cloud call waits for the disk, and
   * holds up every other Steam call meanwhile, on any thread. So there is none while other players may depend on this one.
   */
  private sync(): void {
    const { session, ports, progress } = this.parts;
    if (session?.view.table && liveRun(session.view.table)) return;
    const nowMs = ports.clock.nowMs();
    if ((!session || session.solo) && nowMs >= this.nextCloudMs) this.syncCloud(nowMs);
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
    const { progress, log } = this.parts;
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
