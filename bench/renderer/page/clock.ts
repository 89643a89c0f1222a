const realNow = performance.now.bind(performance);
const realRequest = requestAnimationFrame.bind(window);
const realInterval = setInterval.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
let skippedMs = 0;
let lastId = 0;

export const script = { totalMs: 0 };
/** With `byHand`, the page gets only the animation frames that `runFrame` gives it. */
export const frames = { byHand: false, lastMs: 0 };

/** Vue renders in a microtask, so the time runs until those that the work queued are done. */
export function timeScript(work: () => void): void {
  const startMs = realNow();
  work();
  queueMicrotask(() => (script.totalMs += realNow() - startMs));
}

export function runFrame(nowMs: number): void {
  const callbacks = [...waiting.values()];
  waiting.clear();
  frames.lastMs = nowMs;
  for (const callback of callbacks) callback(nowMs);
}

export function skipTo(nowMs: number): void {
  skippedMs += Math.max(0, nowMs - performance.now());
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => realRequest(() => resolve()));
}

/** Lets the page's time be moved on, and its animation frames be run by hand. Those and its intervals are timed. */
export function takeOverClock(): void {
  performance.now = () => realNow() + skippedMs;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  const setInterval = (work: () => void, everyMs: number): unknown => realInterval(() => timeScript(work), everyMs);
  Object.assign(window, { setInterval });
  realRequest(function onFrame(nowMs) {
    realRequest(onFrame);
    if (!frames.byHand) timeScript(() => runFrame(nowMs + skippedMs));
  });
}
