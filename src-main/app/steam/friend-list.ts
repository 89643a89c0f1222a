import { type Friend, FRIEND_STATES, MAX_FRIENDS } from '@shared/bridge/friends';
import { cleanName } from '@shared/bridge/names';
import { codeOf, readLobbyId } from '../../transport/steam/code';
import type { SteamFriends } from '../../steam/social';
import type { Clock } from '../ports';

/** Each friend costs up to four blocking calls to the Steam client, so a long list is read between other work. */
export const FRIENDS_PER_SLICE = 25;
const SLICE_INTERVAL_MS = 4;

const byName = new Intl.Collator(undefined, { sensitivity: 'base', numeric: true });

function compare(a: Friend, b: Friend): number {
  return FRIEND_STATES.indexOf(a.state) - FRIEND_STATES.indexOf(b.state) || byName.compare(a.name, b.name);
}

function readFriend(steam: SteamFriends, id: string): Friend {
  const { state, lobbyId } = steam.statusOf(id);
  const code = lobbyId !== null && readLobbyId(lobbyId).ok ? codeOf(lobbyId) : null;
  return { id, name: cleanName(steam.nameOf(id) ?? ''), state, code };
}

/** Reads the player's Steam friends, those in this game first. Callers during one reading share it. */
export class FriendList {
  private reading: Promise<Friend[]> | null = null;
  private closed = false;

  constructor(private readonly clock: Clock) {}

  read(steam: SteamFriends): Promise<Friend[]> {
    return (this.reading ??= this.readInSlices(steam).finally(() => (this.reading = null)));
  }

  close(): void {
    this.closed = true;
  }

  private readInSlices(steam: SteamFriends): Promise<Friend[]> {
    // By id, since a friend can move to another index between two slices.
    const friends = new Map<string, Friend>();
    let index = 0;
    return new Promise((resolve) => {
      const readSlice = (): void => {
        const count = this.closed ? 0 : Math.min(steam.count(), MAX_FRIENDS);
        for (const end = Math.min(count, index + FRIENDS_PER_SLICE); index < end; index++) {
          const id = steam.idAt(index);
          friends.set(id, readFriend(steam, id));
        }
        if (index < count) return;
        stop();
        resolve([...friends.values()].sort(compare));
      };
      const stop = this.clock.every(SLICE_INTERVAL_MS, readSlice);
      readSlice();
    });
  }
}
