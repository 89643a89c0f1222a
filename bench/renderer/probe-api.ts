import type { Payload, RequestName } from '@shared/bridge/contract';

export interface Drawn {
  drawCalls: number;
  triangles: number;
}

/** States of a run as JSON, evenly spaced, and whose eyes they are seen through. */
export interface Clip {
  states: string[];
  firstFrame: number;
  framesApart: number;
  /** Null for a watcher. */
  place: number | null;
}

export interface Pace {
  framesPerSecond: number;
  /** The mean, for each frame drawn. */
  scriptMs: number;
}

/** What `page/probe.ts` adds to the game's page, as the global `probe`. */
export interface Probe {
  /** Rejects if the game refuses. */
  request: <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<void>;
  /** The run that the newest render state from the game showed. */
  run: () => { id: number; inning: number; over: boolean } | null;
  /** While this is off, draws are counted but not carried out. */
  setPainting: (on: boolean) => void;
  /** Draws each state once, without waiting for real time to pass. */
  survey: (clip: Clip) => Promise<Drawn[]>;
  /** Runs through the clip unpainted, and paints its last state. That stays on the screen until the next clip. */
  still: (clip: Clip) => Promise<void>;
  /** Lets this long pass on a menu, unpainted. From then on the page's animations move only when asked. */
  wait: (seconds: number) => Promise<void>;
  /** Waits, and then paints one frame. */
  settle: (seconds: number) => Promise<void>;
  /** Shows the clip in real time, in place of the game's own render states, and times all but its start. */
  play: (clip: Clip, warmUpMs: number) => Promise<Pace>;
  /** WebGL objects that have been made and not deleted. */
  gpuResources: () => number;
}
