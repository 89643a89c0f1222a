import { type Call, CHAT_RATE, type ChatLine, type ChatView, cleanChat, KEPT_CHAT_LINES } from '@shared/bridge/chat';
import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import { TokenBucket } from '@shared/core/token-bucket';
import { displayName } from '../derby/names';
import { personId } from '../derby/people';
import type { DerbyTable } from '../derby/table';
import { memberOf } from '../session';

/** Lines that were sent at the limit can arrive closer together. */
const HEARD_RATE = { ...CHAT_RATE, burst: CHAT_RATE.burst * 2 };
const MAX_REMEMBERED = 64;

export type Said = { type: 'chat'; text: string } | { type: 'call'; call: Call; localIndex: number };

/** What has been said at this table. Each reader limits, filters and mutes for themselves, since a sender may be modified. */
export class Chat {
  private lines: ChatLine[] = [];
  private serial = 0;
  /** A mute lasts until the game is closed, so that leaving and joining again does not end it. */
  private readonly muted = new Set<PlayerId>();
  private readonly heard = new Map<PlayerId, TokenBucket>();
  private readonly sent = new TokenBucket(CHAT_RATE);

  constructor(
    private readonly nowMs: () => number,
    private readonly filter: (from: PlayerId, text: string) => string,
  ) {}

  view(): ChatView {
    return { lines: this.lines.filter(({ peer }) => !this.isMuted(peer)), muted: [...this.muted] };
  }

  /** Counts a line of this player's own, unless there have been too many, and says whether it may be sent. */
  maySend(): boolean {
    return this.sent.spend(this.nowMs());
  }

  isMuted(peer: PlayerId): boolean {
    return this.muted.has(peer);
  }

  setMuted(peer: PlayerId, muted: boolean): void {
    if (muted) keepNewest(this.muted.add(peer), MAX_REMEMBERED);
    else this.muted.delete(peer);
  }

  receive(table: DerbyTable, peer: PlayerId, said: Said): void {
    const localIndex = said.type === 'call' ? said.localIndex : 0;
    if (localIndex >= (memberOf(table, peer)?.localPlayers ?? 0) || this.isMuted(peer)) return;
    const limit = this.heard.get(peer) ?? new TokenBucket(HEARD_RATE);
    keepNewest(this.heard.set(peer, limit), MAX_REMEMBERED);
    const words = said.type === 'call' ? { call: said.call } : this.textOf(peer, said.text);
    if (!words || !limit.spend(this.nowMs())) return;
    const from = personId(peer, localIndex);
    const line = { serial: ++this.serial, from, peer, name: displayName(table, from), ...words };
    this.lines = [...this.lines, line].slice(-KEPT_CHAT_LINES);
  }

  clear(): void {
    this.lines = [];
  }

  private textOf(peer: PlayerId, raw: string): { text: string } | null {
    const text = cleanChat(raw);
    return text.ok ? { text: this.filter(peer, text.value) } : null;
  }
}
