interface Awards {
  achievements: string[];
  stats: Partial<Record<string, number>>;
}

/** What Steam keeps for one account, and how it treats it. It is plain data, so that a test can read and change it. */
export interface UserStorageState {
  files: Partial<Record<string, string | Uint8Array>>;
  cloudForAccount: boolean;
  cloudForApp: boolean;
  /** A write fails, as on a full quota. */
  losesWrites: boolean;
  /** A read gives only the first half of the file. */
  shortReads: boolean;
  reads: number;
  /** Until the player's stats have arrived, every call about them fails. */
  statsArrived: boolean;
  /** The achievements and stats that the app has; null for any name. */
  published: string[] | null;
  /** As the rate limit does. */
  refusesUploads: boolean;
  uploads: number;
  /** What the Steam client holds, and what the servers do. */
  held: Awards;
  uploaded: Awards;
  /** Until the player has accepted the Workshop's terms, nobody else sees their items. */
  acceptedWorkshopTerms: boolean;
}

/** One account's cloud files, achievements and stats. All of its machines see the same ones at once. */
export class UserStorage {
  readonly state: UserStorageState = {
    files: {},
    cloudForAccount: true,
    cloudForApp: true,
    losesWrites: false,
    shortReads: false,
    reads: 0,
    statsArrived: true,
    published: null,
    refusesUploads: false,
    uploads: 0,
    held: { achievements: [], stats: {} },
    uploaded: { achievements: [], stats: {} },
    acceptedWorkshopTerms: true,
  };

  listFiles(): { name: string; sizeBytes: number }[] {
    return Object.keys(this.state.files).map((name) => ({ name, sizeBytes: this.file(name)?.length ?? 0 }));
  }

  file(name: string): Buffer | null {
    const contents = this.state.files[name];
    return contents === undefined ? null : Buffer.from(contents);
  }

  readFile(name: string): Buffer | null {
    this.state.reads++;
    const file = this.file(name);
    return file && this.state.shortReads ? file.subarray(0, file.length >> 1) : file;
  }

  /** With the cloud turned off a write still works, as Steam keeps it on that machine. */
  writeFile(name: string, contents: Uint8Array): boolean {
    if (!this.state.losesWrites) this.state.files[name] = Uint8Array.from(contents);
    return !this.state.losesWrites;
  }

  hasAchievement(name: string): boolean | null {
    return this.knows(name) ? this.state.held.achievements.includes(name) : null;
  }

  setAchievement(name: string): boolean {
    if (this.hasAchievement(name) === false) this.state.held.achievements.push(name);
    return this.knows(name);
  }

  getStat(name: string): number | null {
    return this.knows(name) ? (this.state.held.stats[name] ?? 0) : null;
  }

  /** It takes a lower value too, as a stat not marked "increment only" does. */
  setStat(name: string, value: number): boolean {
    if (this.knows(name)) this.state.held.stats[name] = value;
    return this.knows(name);
  }

  upload(): boolean {
    const { state } = this;
    state.uploads++;
    if (!state.statsArrived || state.refusesUploads) return false;
    state.uploaded = structuredClone(state.held);
    return true;
  }

  private knows(name: string): boolean {
    return this.state.statsArrived && (this.state.published?.includes(name) ?? true);
  }
}
