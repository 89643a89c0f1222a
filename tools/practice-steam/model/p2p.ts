import type { Context, Game } from './game';
import { P2P_TIMEOUT_ERROR, SendType, type Carrier, type Packet, type SteamId } from './types';

/** A game with this many unread or held packets counts as unreachable, so a reliable one is never lost in silence. */
export const MAX_UNREAD_PACKETS = 8192;
const RETRY_MS = 100;

interface Parcel extends Packet {
  sendType: number;
}

/** One game's dealings with one other account. */
class Link {
  accepted = false;
  held: Packet[] = [];
  /** The remote game that a route has been found to, or is being found to, and when it is ready. */
  setup: { peer: Game; readyAtMs: number } | null = null;
  /** What was sent before the route was ready. */
  early: Parcel[] = [];
  earlySinceMs = 0;
  lastRequestMs = -Infinity;

  /** Reliable packets that the carrier has not taken yet. */
  backlog: Parcel[] = [];
  reliableInFlight = 0;
  lastReliableArrivalMs = -Infinity;
  stuckSinceMs: number | null = null;
  retrying = false;
  failureReported = false;

  constructor(
    readonly game: Game,
    readonly remote: SteamId,
  ) {}
}

interface Endpoint {
  game: Game;
  inbox: Packet[];
  links: Map<SteamId, Link>;
}

/** The network that the quirks describe, for a world whose creator brings none. */
function quirkyCarrier({ dice, quirks }: Context): Carrier {
  return ({ reliable }) => {
    const delayMs = dice.within(quirks.packetDelayMs);
    if (reliable) return [delayMs];
    if (dice.chance(quirks.lossChance)) return [];
    return [dice.chance(quirks.reorderChance) ? delayMs + dice.within(quirks.reorderDelayMs) : delayMs];
  };
}

function linkOf(endpoint: Endpoint, remote: SteamId): Link {
  let link = endpoint.links.get(remote);
  if (!link) {
    link = new Link(endpoint.game, remote);
    endpoint.links.set(remote, link);
  }
  return link;
}

/** Legacy P2P. Like Steam's, it knows nothing of lobbies. */
export class P2P {
  private readonly endpoints = new Map<SteamId, Endpoint>();
  private readonly cuts = new Set<string>();
  private readonly setupsMs = new Map<string, number>();
  private readonly carrier: Carrier;

  constructor(
    private readonly context: Context,
    private readonly isOnline: (id: SteamId) => boolean,
    carrier?: Carrier,
  ) {
    this.carrier = carrier ?? quirkyCarrier(context);
  }

  open(game: Game): void {
    this.endpoints.set(game.id, { game, inbox: [], links: new Map() });
  }

  close(id: SteamId): void {
    this.endpoints.delete(id);
  }

  setReachable(from: SteamId, to: SteamId, reachable: boolean): void {
    if (reachable) this.cuts.delete(`${from}>${to}`);
    else this.cuts.add(`${from}>${to}`);
  }

  setLinkSetup(a: SteamId, b: SteamId, durationMs: number): void {
    this.setupsMs.set(`${a}>${b}`, durationMs).set(`${b}>${a}`, durationMs);
  }

  peek(id: SteamId): Packet | undefined {
    return this.endpoints.get(id)?.inbox[0];
  }

  read(id: SteamId): Packet | undefined {
    return this.endpoints.get(id)?.inbox.shift();
  }

  hasAccepted(id: SteamId, remote: SteamId): boolean {
    return this.endpoints.get(id)?.links.get(remote)?.accepted ?? false;
  }

  accept(id: SteamId, remote: SteamId): void {
    const endpoint = this.endpoints.get(id);
    if (endpoint) this.acceptOn(endpoint, remote);
  }

  send(from: SteamId, to: SteamId, sendType: number, data: Uint8Array): boolean {
    const { quirks } = this.context;
    const endpoint = this.endpoints.get(from);
    const reliable = sendType >= SendType.Reliable;
    if (!endpoint || data.length > (reliable ? quirks.maxReliableBytes : quirks.maxUnreliableBytes)) return false;
    const link = this.acceptOn(endpoint, to);
    if (reliable && link.backlog.length + link.reliableInFlight >= quirks.maxQueuedReliablePackets) return false;
    if (data.length === 0 && !quirks.deliverEmptyPackets) return true;
    // A copy, since the caller may reuse its buffer.
    const parcel = { from, sendType, data: new Uint8Array(data) };
    if (link.early.length === 0 && this.isSetUp(link)) this.ship(link, parcel);
    else this.queueEarly(link, parcel);
    return true;
  }

  private ship(link: Link, parcel: Parcel): void {
    if (parcel.sendType < SendType.Reliable) this.shipUnreliable(link, parcel);
    else if (link.backlog.push(parcel) === 1) this.shipBacklog(link);
  }

  /** Finding a route starts once both games have accepted each other, and needs Steam's servers. A restart needs a new one. */
  private isSetUp(link: Link): boolean {
    const { scheduler, dice, quirks } = this.context;
    const target = this.endpoints.get(link.remote);
    const fixedMs = this.setupsMs.size > 0 ? this.setupsMs.get(`${link.game.id}>${link.remote}`) : undefined;
    if ((fixedMs ?? quirks.linkSetupMs[1]) === 0 || target?.game === link.game) {
      if (target && link.setup?.peer !== target.game) link.setup = { peer: target.game, readyAtMs: scheduler.nowMs };
      return true;
    }
    if (!target) return false;
    if (link.setup?.peer !== target.game) {
      if (!this.isOnline(link.game.id) || !this.isOnline(link.remote)) return false;
      const incoming = linkOf(target, link.game.id);
      this.requestSession(incoming);
      if (!incoming.accepted) return false;
      const readyAtMs = scheduler.nowMs + (fixedMs ?? dice.within(quirks.linkSetupMs));
      [link.setup, incoming.setup] = [
        { peer: target.game, readyAtMs },
        { peer: link.game, readyAtMs },
      ];
    }
    return scheduler.nowMs >= link.setup.readyAtMs;
  }

  /** Even plain unreliable packets wait for the route, and then arrive in one stale burst. */
  private queueEarly(link: Link, parcel: Parcel): void {
    if (parcel.sendType === SendType.UnreliableNoDelay || link.early.length >= MAX_UNREAD_PACKETS) return;
    if (link.early.push(parcel) > 1) return;
    link.earlySinceMs = this.context.scheduler.nowMs;
    this.awaitSetup(link);
  }

  private awaitSetup(link: Link): void {
    const { scheduler, quirks } = this.context;
    scheduler.after(RETRY_MS, () => {
      if (!link.game.running) return;
      if (this.isSetUp(link)) {
        for (const parcel of link.early.splice(0)) this.ship(link, parcel);
      } else if (scheduler.nowMs - link.earlySinceMs >= quirks.p2pTimeoutMs) {
        link.early = [];
        this.fail(link);
      } else {
        this.awaitSetup(link);
      }
    });
  }

  private requestSession(incoming: Link): void {
    const { scheduler, quirks } = this.context;
    if (incoming.accepted || scheduler.nowMs - incoming.lastRequestMs < quirks.sessionRequestRepeatMs) return;
    incoming.lastRequestMs = scheduler.nowMs;
    incoming.game.post({ type: 'P2PSessionRequest', remote: incoming.remote });
  }

  private acceptOn(endpoint: Endpoint, remote: SteamId): Link {
    const link = linkOf(endpoint, remote);
    if (!link.accepted) {
      link.accepted = true;
      endpoint.inbox.push(...link.held);
      link.held = [];
    }
    return link;
  }

  /** Asks for one passage, and starts the clock on the link if there is none. */
  private route(
    link: Link,
    reliable: boolean,
    sizeBytes: number,
  ): { target: Endpoint; delaysMs: readonly number[] } | null {
    const { nowMs } = this.context.scheduler;
    const from = link.game.id;
    const to = link.remote;
    const target = this.endpoints.get(to);
    const isCut = this.cuts.size > 0 && this.cuts.has(`${from}>${to}`);
    if (target && !isCut && target.inbox.length + linkOf(target, from).held.length < MAX_UNREAD_PACKETS) {
      const delaysMs = this.carrier({ from, to, reliable, sizeBytes, nowMs });
      if (delaysMs !== 'unreachable' && (delaysMs.length > 0 || !reliable)) {
        if (delaysMs.length > 0) link.stuckSinceMs = null;
        return { target, delaysMs };
      }
    }
    link.stuckSinceMs ??= nowMs;
    this.retryLater(link);
    return null;
  }

  private shipUnreliable(link: Link, parcel: Parcel): void {
    const route = this.route(link, false, parcel.data.length);
    route?.delaysMs.forEach((delayMs, copy) => {
      const arriving = copy === 0 ? parcel : { ...parcel, data: parcel.data.slice() };
      this.context.scheduler.after(delayMs, () => this.arrive(link, route.target, arriving));
    });
  }

  private shipBacklog(link: Link): void {
    const { scheduler, quirks } = this.context;
    for (;;) {
      const parcel = link.backlog[0];
      const route = parcel && this.route(link, true, parcel.data.length);
      if (!parcel || !route) return;
      link.backlog.shift();
      link.reliableInFlight++;
      const waitMs = parcel.sendType === SendType.ReliableWithBuffering ? quirks.bufferingDelayMs : 0;
      const arrivalMs = scheduler.nowMs + waitMs + Math.min(...route.delaysMs);
      link.lastReliableArrivalMs = Math.max(link.lastReliableArrivalMs, arrivalMs);
      scheduler.at(link.lastReliableArrivalMs, () => {
        link.reliableInFlight--;
        this.arrive(link, route.target, parcel);
      });
    }
  }

  private retryLater(link: Link): void {
    if (link.retrying) return;
    link.retrying = true;
    const { scheduler, quirks } = this.context;
    scheduler.after(RETRY_MS, () => {
      link.retrying = false;
      if (!link.game.running) return;
      if (link.stuckSinceMs !== null && scheduler.nowMs - link.stuckSinceMs >= quirks.p2pTimeoutMs) this.fail(link);
      else if (link.backlog.length > 0) this.shipBacklog(link);
      else if (link.stuckSinceMs !== null) this.route(link, true, 0);
    });
  }

  private fail(link: Link): void {
    link.backlog = [];
    link.stuckSinceMs = null;
    if (link.failureReported && this.context.quirks.connectFailOnlyOnce) return;
    link.failureReported = true;
    link.game.post({ type: 'P2PSessionConnectFail', remote: link.remote, error: P2P_TIMEOUT_ERROR });
  }

  private arrive(outgoing: Link, target: Endpoint, { from, data, sendType }: Parcel): void {
    const { scheduler, quirks } = this.context;
    const incoming = linkOf(target, from);
    this.requestSession(incoming);
    if (incoming.accepted || !quirks.holdUntilAccepted) {
      target.inbox.push({ from, data });
    } else if (sendType !== SendType.UnreliableNoDelay && incoming.held.push({ from, data }) === 1) {
      // To the sender, a request that is ignored looks like a peer who is not there.
      scheduler.after(quirks.p2pTimeoutMs, () => {
        if (incoming.accepted) return;
        incoming.held = [];
        this.fail(outgoing);
      });
    }
  }
}
