import type { Page } from '@playwright/test';

// Without a GPU, one page at its full rate takes more than a core. So a test's page does only what the test needs.

export interface Needs {
  /** The page is painted, and the park is drawn a few times a second. Otherwise there is no WebGL. */
  draws: boolean;
  sounds: boolean;
}

const FRAME_MS = { drawn: 400, undrawn: 1000 };
const RENDER_STATE_MS = 200;

function withoutWebGl() {
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(prototype.getContext, {
    apply: (getContext, canvas, args) =>
      String(args[0]).startsWith('webgl') ? null : Reflect.apply(getContext, canvas, args),
  });
}

/** A clear page is laid out, focused and clicked as ever, but has no pixels to fill. */
function withoutPaint() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(':root:not([data-painted]) { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}

/** Only the park asks for animation frames. */
function withFewFrames(everyMs: number) {
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => window.setTimeout(() => requestFrame(draw), everyMs);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}

/** The game sends its newest render state only once the page has said that it saw the last. */
function withFewRenderStates(everyMs: number) {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (frame !== '{"type":"seen"}') send.call(this, frame);
    else setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, frame), everyMs);
  };
}

/** An offline context that is never started stays suspended, as a real one does where sound is not allowed. */
function withoutSound() {
  class Suspended extends OfflineAudioContext {
    constructor() {
      super({ length: 1, sampleRate: 22_050 });
    }
    override async resume() {}
  }
  Object.assign(window, { AudioContext: Suspended });
}

/** Call it before the page loads. */
export async function lighten(page: Page, { draws, sounds }: Needs) {
  await Promise.all([
    page.addInitScript(withFewFrames, draws ? FRAME_MS.drawn : FRAME_MS.undrawn),
    page.addInitScript(withFewRenderStates, RENDER_STATE_MS),
    draws || page.addInitScript(withoutWebGl),
    draws || page.addInitScript(withoutPaint),
    sounds || page.addInitScript(withoutSound),
  ]);
}

/** For whatever looks at colours. */
export async function whilePainted<Seen>(page: Page, look: () => Promise<Seen>) {
  const paint = (on: boolean) =>
    page.evaluate((it) => document.documentElement.toggleAttribute('data-painted', it), on);
  await paint(true);
  return look().finally(() => paint(false));
}

/** Resolves once the park has been drawn again, and so its camera has caught up. */
export async function nextFrame(page: Page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}
