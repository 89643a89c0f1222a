import type { Page } from '@playwright/test';
import type { FrameToPage } from '../../../src-shared/bridge/frames';
import type { GameState } from '../../../src-shared/game/state';
import type { Message } from '../../../src-shared/text/message';

/**
 * Shows a page a game state of the test's own making, in place of the run that it is in. Its requests still reach the game.
 * Call it before the page loads.
 */
export async function stageRuns(page: Page) {
  let staged: { state: GameState; place: number | null; news: Message[] } | null = null;
  let resend = () => {};
  await page.routeWebSocket(/\/bridge/, (toPage) => {
    const newest = new Map<string, FrameToPage>();
    const send = (frame: FrameToPage) => {
      if (staged && frame.type === 'state' && frame.state.table?.run) frame.state.table.run.terms = staged.state.terms;
      if (staged && frame.type === 'state')
        frame.state.log.push(
          ...staged.news.map((message, index) => ({ message, announce: true, serial: 1e6 + index })),
        );
      if (staged && frame.type === 'renderState') {
        const { state, place } = staged;
        Object.assign(frame.renderState, { place, predicted: state, confirmed: state, moment: state.frame });
      }
      toPage.send(JSON.stringify(frame));
    };
    resend = () => newest.forEach(send);
    toPage.connectToServer().onMessage((text) => {
      const frame = JSON.parse(String(text)) as FrameToPage;
      if (frame.type === 'state' || frame.type === 'renderState') newest.set(frame.type, frame);
      send(frame);
    });
  });
  return (state: GameState, place: number | null, news: Message[] = []) => {
    staged = { state, place, news };
    resend();
  };
}
