import { type Blueprint, isSame } from './blueprint';
import { MAX_UNDO_STEPS } from './editor-limits';

/** The parks that undo and redo go back to. */
export class History {
  private past: Blueprint[] = [];
  private future: Blueprint[] = [];
  private lastSetting: string | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The park as it was before the changes of this setting that are the last step, if they are. */
  before(setting: string): Blueprint | undefined {
    return setting === this.lastSetting ? this.past.at(-1) : undefined;
  }

  /** Changes of one setting, one after another, are one step. */
  record(before: Blueprint, after: Blueprint, setting?: string): void {
    if (before === after) return;
    const continues = setting !== undefined && setting === this.lastSetting;
    [this.future, this.lastSetting] = [[], setting];
    if (!continues) this.past = [...this.past, before].slice(-MAX_UNDO_STEPS);
    else if (isSame(this.past.at(-1), after)) [this.past, this.lastSetting] = [this.past.slice(0, -1), undefined];
  }

  /** The park to go to from this one, if there is a step that way. */
  step(way: 'undo' | 'redo', current: Blueprint): Blueprint | undefined {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const park = from.pop();
    if (park) to.push(current);
    this.lastSetting = undefined;
    return park;
  }
}
