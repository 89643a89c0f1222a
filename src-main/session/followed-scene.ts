import { applyEdits } from '@shared/parks/edits';
import type { Context } from './context';
import type { ToGuest } from './messages';
import { restoreScene, type Scene } from './scene';

type SceneMessage = Extract<ToGuest, { type: 'scene' | 'edits' }>;

/** The scene as a guest follows it over one connection. What an earlier host sent stands until this one's snapshot. */
export class FollowedScene<State> {
  private scene: Scene | null = null;

  constructor(private readonly context: Context<State>) {}

  /** Told to the host in each beat, which is how it learns that the load is done, or that edits went missing. */
  get serial(): number | null {
    return this.scene?.serial ?? null;
  }

  /**
   * A snapshot always stands, since a host's serial can go back after a split. Returns false for edits that do not
   * follow on from the scene, or do not fit it.
   */
  take(said: SceneMessage): boolean {
    const scene = this.after(said);
    if (scene) this.scene = this.context.scene = scene;
    return scene !== null;
  }

  private after(said: SceneMessage): Scene | null {
    const { scene } = this;
    if (said.type === 'scene') return restoreScene(said.saved);
    const park = scene?.serial === said.serial - 1 ? applyEdits(scene.park, said.edits) : null;
    return park?.ok ? { serial: said.serial, park: park.value } : null;
  }
}
