import type { BackendId } from '@shared/bridge/settings';
import type { NearbyGame } from '@shared/bridge/view';
import { ok, type Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import type { SteamAccount } from '../transport/steam/account';
import type { SteamBackend } from '../transport/steam/steam-backend';
import type { Backend, Browser } from '../transport/transport';
import type { Ports } from './ports';

const BROWSE_MS = 250;

/** Which backend is chosen, whether Steam is there, and the games nearby. */
export class Backends {
  id: BackendId = 'local';
  current: Backend;
  nearby: NearbyGame[] = [];
  private steam: Result<SteamBackend, Message>;
  private browsing: { browser: Browser; stop: () => void } | null = null;

  constructor(
    private readonly ports: Ports,
    private readonly onJoinRequest: (lobbyId: string) => void,
    private readonly onSignIn: (account: SteamAccount) => void,
  ) {
    this.current = ports.backends.local;
    this.steam = this.openSteam();
    // Someone at a window who has Steam wants it. A script gets the same start on every machine.
    if (this.steam.ok && ports.shell.draws) this.choose('steam', this.steam.value);
  }

  get steamProblem(): Message | null {
    return this.steam.ok ? null : this.steam.error;
  }

  /** Steam's, whichever backend is chosen. */
  get devices(): SteamBackend['devices'] {
    return this.steam.ok ? this.steam.value.devices : undefined;
  }

  /** Tries Steam again if it was not there before. */
  open(id: BackendId): Result<Backend, Message> {
    if (id !== 'steam') return ok(this.ports.backends[id]);
    if (!this.steam.ok) this.steam = this.openSteam();
    return this.steam;
  }

  choose(id: BackendId, backend: Backend): void {
    if (id !== this.id) this.stopBrowsing();
    [this.id, this.current] = [id, backend];
  }

  browse(onChange: () => void): void {
    const { clock } = this.ports;
    const browser = this.browsing ? null : this.current.browse?.();
    if (!browser) return;
    browser.games(clock.nowMs());
    const stop = clock.every(BROWSE_MS, () => {
      this.nearby = browser.games(clock.nowMs());
      onChange();
    });
    this.browsing = { browser, stop };
  }

  stopBrowsing(): void {
    this.browsing?.stop();
    this.browsing?.browser.close();
    [this.browsing, this.nearby] = [null, []];
  }

  private openSteam(): Result<SteamBackend, Message> {
    const steam = this.ports.openSteam(this.onJoinRequest);
    if (steam.ok) this.onSignIn(steam.value.account);
    return steam;
  }
}
