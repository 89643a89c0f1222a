import { createJoinRouter } from '@shared/bridge/join-routing';
import type { AppState, RenderState } from '@shared/bridge/view';
import { say } from '@shared/text/say';
import type { App } from '../../src-main/app/app';
import { createApp } from '../../src-main/app/create-app';
import { DERBY_CODEC } from '../../src-main/derby/definition';
import type { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { loadSecret } from '../../src-main/profile/secret';
import { identityOf } from '../../src-main/transport/local/identity';
import { localBackend } from '../../src-main/transport/local/local-backend';
import { openSteam } from '../../src-main/transport/steam/steam-backend';
import type { Backend, Listing, Transport } from '../../src-main/transport/transport';
import { FakeNetwork } from './fake-network';
import { FakeProcess } from './fake-process';
import { fakeSteam } from './fake-steam';
import { MemoryDisk } from './memory-disk';
import type { World } from './world';

export interface MachineOptions {
  name?: string;
  version?: string;
  dev?: boolean;
  /** A window that has to build the park. Its page is attached unless `page` is false. */
  draws?: boolean;
  /** False leaves the app with no front end, so nothing is predicted and no join request is answered. */
  page?: boolean;
  steamRunning?: boolean;
  /** Everyone else is a Steam friend of everyone else. */
  stranger?: boolean;
  /** False is a game without koffi. */
  flatApi?: boolean;
  /** 8 lays Steam's structs out as on Windows. */
  packing?: 4 | 8;
  readOnly?: 'testApp' | 'scratchProfile';
  simulation?: typeof DERBY_SIMULATION;
  /** For a game other than the derby. */
  createApp?: typeof createApp;
}

/** One player's computer, running the real app on a fake clock, disk, network and Steam. */
export class Machine {
  readonly disk = new MemoryDisk();
  /** Who is signed in to Steam at the next start. */
  steamId: string;
  readonly name: string;
  nextPort = 50_000;
  quitting = false;
  sessions = 0;
  process: FakeProcess;
  network: FakeNetwork;
  app: App;
  state: AppState;
  renderState: RenderState | null = null;
  /** Every line of the net log, and every state, since the game started. */
  log: string[] = [];
  states: AppState[] = [];
  /** The session's transport, and the last table that it was given. */
  transport: Transport | null = null;
  listing: Listing | null = null;
  /** Sees each packet that the app sends, decoded. Returning false loses it. */
  onSend = null;
  onPoll = null;
  closePage = () => undefined;

  constructor(
    readonly world: World,
    readonly label: string,
    readonly ip: string,
    readonly options: MachineOptions,
  ) {
    this.name = options.name ?? label;
    this.steamId = world.steam.addAccount(this.name);
    const friends = options.stranger ? [] : world.machines.filter((other) => !other.options.stranger);
    world.steam.persona(this.steamId, { friends: friends.map(({ steamId }) => steamId) });
    world.steam.setSteamRunning(this.steamId, options.steamRunning ?? world.backend === 'steam');
  }

  get id() {
    return this.state.me;
  }
  get status() {
    return this.state.status;
  }
  get table() {
    return this.state.table;
  }
  get notice() {
    return this.state.notice && say(this.state.notice);
  }
  get seats() {
    return this.table?.seats.map((seat) => seat.name) ?? [];
  }
  get watchers() {
    return this.table?.watchers.map((watcher) => watcher.name) ?? [];
  }
  get confirmed() {
    return this.renderState?.runId === this.table?.run?.id ? this.renderState?.confirmed : undefined;
  }
  get frame() {
    return this.confirmed?.frame ?? 0;
  }
  get bots() {
    return this.confirmed?.players.map((player) => player.bot);
  }

  /** How many lines of the log hold these words. */
  logged(words) {
    return this.log.filter((line) => line.includes(words)).length;
  }

  async start() {
    const { world, options, disk } = this;
    const { version = '1.0.0', dev = false, draws = false, simulation = world.simulation } = options;
    const process = (this.process = new FakeProcess(world));
    const network = (this.network = new FakeNetwork(world, this, process));
    const randomBytes = (count) => Uint8Array.from({ length: count }, () => world.random() * 256);
    const identity = identityOf(loadSecret(disk, () => randomBytes(32)));
    Object.assign(this, { log: [], states: [], renderState: null, listing: null, transport: null, quitting: false });
    this.app = (options.createApp ?? createApp)({
      version,
      system: 'a test',
      options: { name: this.name, dev, speed: 1 },
      shell: { draws, clipboard: null, quit: () => undefined },
      clock: process.clock,
      random: world.random,
      disk,
      machine: this.label,
      simulation,
      backends: { local: this.tap(localBackend({ network, identity, randomBytes, version })) },
      openSteam: (invites) => {
        const opened = openSteam(fakeSteam(world, this.steamId, process, options.flatApi), invites);
        return opened.ok ? { ok: true, value: this.tap(opened.value) } : opened;
      },
    });
    await this.try('useBackend', { backend: world.backend });
    await this.look();
    if (options.page !== false) await this.openPage();
    return this;
  }

  /** As a front end does: subscribe, then ask for the whole state. */
  async openPage() {
    const route = createJoinRouter(this.app, () => undefined);
    let serial = 0;
    const receiveState = (state: AppState) => {
      this.states.push((this.state = state));
      for (const line of state.log.filter((each) => each.serial > serial)) this.log.push(say(line.message));
      serial = state.log.at(-1)?.serial ?? 0;
      this.process.after(0, () => route(this.state));
    };
    this.closePage = this.app.subscribe((event) =>
      event.type === 'state' ? receiveState(event.state) : (this.renderState = event.renderState),
    );
    receiveState(await this.look());
  }

  async look() {
    return (this.state = await this.do('getState'));
  }

  /** The words of the refusal, or null if the request was taken. */
  async try(name, payload = {}) {
    const reply = await this.app.handle(name, payload);
    return reply.ok ? null : say(reply.error);
  }

  async do(name, payload = {}) {
    const reply = await this.app.handle(name, payload);
    if (!reply.ok) throw new Error(`${this.label} could not ${name}: ${say(reply.error)}`);
    return reply.value;
  }

  /** Sends a packet, or raw bytes, as a modified game could. */
  forge(to: Machine, packet, delivery = 'reliable') {
    this.transport.send(to.id, packet instanceof Uint8Array ? packet : DERBY_CODEC.encode(packet), delivery);
  }

  crash() {
    this.process.alive = false;
    this.network.closeAll();
    this.world.steam.client.exit(this.steamId);
    this.listing = null;
  }

  /** Closes the window. The process goes once its goodbyes are out. */
  quit() {
    const { process } = this;
    this.quitting = true;
    void this.app.close().then(() => process === this.process && this.crash());
  }

  private tap(backend: Backend): Backend {
    const tapped = (transport: Transport): Transport => {
      // One that is opened beside a table, to try an invite, takes over only once it has a table of its own.
      const beside = this.listing !== null;
      const takeOver = () => {
        if (this.transport !== transport) this.sessions++;
        this.transport = transport;
      };
      if (!beside) takeOver();
      return {
        locate: (contact) => transport.locate(contact),
        invite: transport.invite?.bind(transport),
        poll: (nowMs) => {
          this.onPoll?.();
          return transport.poll(nowMs);
        },
        publish: (listing) => {
          takeOver();
          transport.publish((this.listing = listing));
        },
        send: (to, bytes, delivery) => {
          if (this.onSend?.(DERBY_CODEC.decode(bytes), to, delivery) !== false) transport.send(to, bytes, delivery);
        },
        close: () => {
          if (this.transport === transport) this.listing = null;
          return transport.close();
        },
      };
    };
    return { ...backend, host: (port) => tapped(backend.host(port)), join: (...how) => tapped(backend.join(...how)) };
  }
}
