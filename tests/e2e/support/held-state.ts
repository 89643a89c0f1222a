import type { Page } from '@playwright/test';
import type { FrameToPage } from '../../../src-shared/bridge/frames';
import type { AppState, LanAddress, RenderState } from '../../../src-shared/bridge/view';

/** Resolves once the page has been sent a state that passes the test, to the function that lets it hear more. */
type HoldWhen = (test: (state: AppState) => boolean) => Promise<() => void>;

/** Stands between a page and its game, for cards that pass sooner than a test can look. Call it before the page loads. */
export async function interceptStates(page: Page): Promise<HoldWhen> {
  let wanted: { test: Parameters<HoldWhen>[0]; found: (release: () => void) => void } | null = null;
  let held: (string | Buffer)[] | null = null;
  await page.routeWebSocket(/\/bridge/, (toPage) => {
    const release = () => {
      held?.forEach((text) => toPage.send(text));
      held = null;
    };
    toPage.connectToServer().onMessage((text) => {
      if (held) return void held.push(text);
      toPage.send(text);
      const frame = JSON.parse(String(text)) as FrameToPage;
      if (frame.type !== 'state' || !wanted?.test(frame.state)) return;
      held = [];
      wanted.found(release);
      wanted = null;
    });
  });
  return (test) => new Promise((found) => (wanted = { test, found }));
}

/** Changes each state on its way to a page, to show what would take too long to earn. Call it before the page loads. */
export async function changeStates(page: Page, change: (state: AppState) => void) {
  await page.routeWebSocket(/\/bridge/, (toPage) =>
    toPage.connectToServer().onMessage((text) => {
      const frame = JSON.parse(String(text)) as FrameToPage;
      if (frame.type === 'state') change(frame.state);
      toPage.send(JSON.stringify(frame));
    }),
  );
}

/** Adds to the one address that a game has with `--loopback`. Call it before the page loads. */
export async function addAddress(page: Page, added: LanAddress) {
  await page.routeWebSocket(/\/bridge/, (toPage) =>
    toPage.connectToServer().onMessage((text) => {
      const frame = JSON.parse(String(text));
      if (frame.reply?.value?.[0]?.adapter) frame.reply.value.push(added);
      toPage.send(JSON.stringify(frame));
    }),
  );
}

/** The newest state and render state that a page has been sent. Call it before the page loads. */
export function watchStates(page: Page) {
  const newest: { state?: AppState; renderState?: RenderState } = {};
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const { state = newest.state, renderState = newest.renderState } = JSON.parse(String(payload));
      Object.assign(newest, { state, renderState });
    }),
  );
  return newest;
}
