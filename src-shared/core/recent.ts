/** Forgets the entries that were added first, until no more than `limit` are left. */
export function keepNewest<Key>(entries: Map<Key, unknown> | Set<Key>, limit: number): void {
  for (const key of entries.keys()) {
    if (entries.size <= limit) return;
    entries.delete(key);
  }
}
