import type { PlayerId } from '@shared/bridge/view';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import { Budget } from '@shared/core/budget';
import { Cadence } from '@shared/core/cadence';
import type { Blueprint } from '@shared/parks/blueprint';
import { applyEdits, type Edit } from '@shared/parks/edits';
import { unpackPark } from '@shared/parks/packed';
import { message } from '@shared/text/message';
import type { Chair, Connection } from './chair';
import type { Context } from './context';
import { EDITS_SENT, MAX_EDITS_SENT, REPEAT_MS } from './limits';
import { saveScene } from './scene';

/** A batch costs one, and this much for each edit in it: about what it weighs in kilobytes. */
const COST_PER_EDIT = 0.1;

/** What one guest has been sent of the scene. */
class SceneFeed {
  sentSerial: number | null = null;
  /** The serial that their beats gave, and when that last changed or was last all that they had been sent. */
  heard: { serial: number | null; atMs: number } | null = null;
  readonly snapshots = new Cadence();
  readonly batches = new Budget(EDITS_SENT);
}

/**
 * The scene as its host shares it. A guest is sent a snapshot, and then each batch of edits, on the same ordered
 * channel, so none is missed while they load. One who falls behind, or whose link dropped some, is sent a new snapshot.
 */
export class HostedScene<State> {
  private readonly feeds = new WeakMap<Connection, SceneFeed>();

  constructor(
    private readonly context: Context<State>,
    private readonly chair: Chair<State>,
  ) {}

  load(park: Blueprint): void {
    this.context.scene = { serial: (this.context.scene?.serial ?? 0) + 1, park };
    for (const connection of this.chair.connections.values()) this.feedOf(connection).snapshots.hurry();
  }

  /** The edits have been checked against this scene, so a failure is a bug. */
  edit(edits: Edit[]): void {
    const { context, chair } = this;
    const park = context.scene && applyEdits(context.scene.park, edits);
    if (!context.scene || !park?.ok) throw new Error('The edits do not fit the scene');
    const serial = context.scene.serial + 1;
    context.scene = { serial, park: park.value };
    for (const connection of chair.connections.values()) {
      const feed = this.feedOf(connection);
      const next = feed.sentSerial === serial - 1 && edits.length <= MAX_EDITS_SENT;
      if (!next || !feed.batches.spend(context.nowMs, 1 + edits.length * COST_PER_EDIT)) continue;
      feed.sentSerial = serial;
      chair.send(connection, { type: 'edits', serial, edits });
    }
  }

  isLoading(id: PlayerId): boolean {
    return this.isShared && this.chair.connections.get(id)?.knownScene === null;
  }

  /** A new host may have been handed a table whose scene no survivor had loaded. A run's terms hold a copy. */
  recover(): void {
    const { context, chair } = this;
    if (!this.isShared || context.scene) return;
    const park = chair.table.run && unpackPark(chair.table.run.terms.park);
    if (park) return this.load(park);
    const { park: builtIn, difficulty } = DEFAULT_SETTINGS;
    chair.table = { ...chair.table, settings: { ...chair.table.settings, park: builtIn, difficulty } };
    context.log(message('log.parkLost'), true);
  }

  /** Comes after the table is published, since the Welcome has to be a guest's first message. */
  serve(): void {
    const { scene, nowMs } = this.context;
    if (!scene || !this.isShared) return;
    for (const connection of this.chair.connections.values()) {
      const feed = this.feedOf(connection);
      const { knownScene: serial, link, sentRevision } = connection;
      const heard = feed.heard?.serial !== serial || serial === feed.sentSerial ? { serial, atMs: nowMs } : feed.heard;
      feed.heard = heard;
      const stuck = nowMs - heard.atMs >= 2 * REPEAT_MS && !link.isBroken(nowMs);
      if ((feed.sentSerial === scene.serial && !stuck) || sentRevision === null) continue;
      if (!feed.snapshots.due(nowMs, REPEAT_MS)) continue;
      [feed.sentSerial, heard.atMs] = [scene.serial, nowMs];
      this.chair.send(connection, { type: 'scene', saved: saveScene(scene) });
    }
  }

  private get isShared(): boolean {
    return this.chair.table.settings.park === 'handmade';
  }

  private feedOf(connection: Connection): SceneFeed {
    const feed = this.feeds.get(connection) ?? new SceneFeed();
    this.feeds.set(connection, feed);
    return feed;
  }
}
