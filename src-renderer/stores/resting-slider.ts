import type { ParkEditor } from '@shared/parks/editor';

/** A slider's value becomes an edit, and so a write to the disk, once it has rested this long. */
const SLIDER_REST_MS = 250;

export type Work = (editor: ParkEditor) => void;

/** Holds back the newest move of one of the editor's sliders. */
export class RestingSlider {
  private held: { setting: string; work: Work; timer: number } | null = null;

  constructor(private readonly onRest: () => void) {}

  get setting(): string | undefined {
    return this.held?.setting;
  }

  hold(setting: string, work: Work): void {
    this.take();
    this.held = { setting, work, timer: window.setTimeout(this.onRest, SLIDER_REST_MS) };
  }

  /** Gives up the move that is held, if there is one. */
  take(): Work | undefined {
    const { held } = this;
    this.held = null;
    clearTimeout(held?.timer);
    return held?.work;
  }
}
