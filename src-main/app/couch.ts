import { type CouchGuest, MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import type { Preferences } from '@shared/bridge/preferences';
import { at } from '@shared/core/list';
import { NO_ASSISTS } from '@shared/game/assists';
import { FIRST_BATTERS } from '@shared/game/content/batters';
import type { Input } from '@shared/game/input';
import type { Derby } from '../derby/table';
import type { StoredCouch } from '../profile/couch-file';
import type { GuardedFile } from '../profile/guarded-file';
import type { InputContext } from '../session';
import { PlayerInput, type PlaySettings } from './player-input';

function newGuest(index: number): CouchGuest {
  return {
    name: '',
    batter: at(FIRST_BATTERS, (index + 1) % FIRST_BATTERS.length),
    assists: NO_ASSISTS,
    level: 'table',
  };
}

/** Everyone who plays on this machine. Local player 0 is its own, and the rest are guests. */
export class Couch {
  /** By local player. */
  readonly inputs = Array.from(
    { length: 1 + MAX_COUCH_GUESTS },
    (_, localIndex) => new PlayerInput(() => this.settingsOf(localIndex)),
  );

  constructor(
    private readonly file: GuardedFile<StoredCouch>,
    private readonly preferences: () => Preferences,
  ) {}

  get guests(): CouchGuest[] {
    return this.remembered.slice(0, this.file.current.seated);
  }

  seat(count: number): void {
    if (count !== this.file.current.seated) this.file.update({ guests: this.remembered, seated: count });
  }

  remove(localIndex: number): void {
    const { remembered: guests } = this;
    guests.splice(this.file.current.seated - 1, 0, ...guests.splice(localIndex - 1, 1));
    this.file.update({ guests, seated: this.file.current.seated - 1 });
  }

  change(localIndex: number, guest: CouchGuest): void {
    this.file.update({ ...this.file.current, guests: this.remembered.with(localIndex - 1, guest) });
  }

  /** Autoplay is set for the whole machine. */
  nextInput(context: InputContext<Derby>, place: number, localIndex: number): Input {
    const input = at(this.inputs, localIndex);
    input.autoplay = at(this.inputs, 0).autoplay;
    return input.next(context, place);
  }

  private get remembered(): CouchGuest[] {
    return Array.from({ length: MAX_COUCH_GUESTS }, (_, index) => this.file.current.guests[index] ?? newGuest(index));
  }

  /** A couch drafts in turn on one screen, which the timer leaves no time for. */
  private settingsOf(localIndex: number): PlaySettings {
    const own = this.preferences();
    if (this.file.current.seated === 0) return own;
    const { assists, level } = this.guests[localIndex - 1] ?? own;
    return { assists: { ...assists, noDraftTimer: true }, level, latencyMs: own.latencyMs };
  }
}
