import type { Friend } from '@shared/bridge/friends';

/** A table that one or more friends are at. Its `id` is its code. */
export interface FriendTable {
  id: string;
  /** The first of them in the list. */
  friend: Friend;
  others: number;
  /** They have all left it since it was listed. */
  gone: boolean;
}

function fold(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** Those whose name holds the text, whatever its case and accents. */
export function searchFriends(friends: readonly Friend[], text: string): readonly Friend[] {
  const wanted = fold(text.trim());
  return wanted === '' ? friends : friends.filter(({ name }) => fold(name).includes(wanted));
}

export function tablesOf(friends: readonly Friend[]): FriendTable[] {
  const tables = new Map<string, FriendTable>();
  for (const friend of friends) {
    if (friend.code === null) continue;
    const table = tables.get(friend.code);
    if (table) table.others++;
    else tables.set(friend.code, { id: friend.code, friend, others: 0, gone: false });
  }
  return [...tables.values()];
}

/** The rows of that page, or of the last if the list has shrunk. */
export function pageOf<Row>(rows: readonly Row[], page: number, size: number): readonly Row[] {
  const start = Math.min(page, Math.max(0, Math.ceil(rows.length / size) - 1)) * size;
  return rows.slice(start, start + size);
}
