import { z } from 'zod';
import type { FrameToPage } from '@shared/bridge/frames';
import type { RenderState } from '@shared/bridge/view';
import type { App } from '../../app/app';
import type { PageChannel } from '../self-test/page-channel';

// One page's conversation with the app. Its other end is `src-renderer/bridge/client.ts`, over IPC or a WebSocket.
// Events and replies share one ordered channel, so a reply never overtakes the state that shows its change.

const frameSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('request'), id: z.int(), name: z.unknown(), payload: z.unknown() }),
  z.strictObject({ type: z.literal('seen') }),
  z.strictObject({ type: z.literal('selfTest'), serial: z.int(), answer: z.unknown() }),
]);

/** In a self-test, the page has a second conversation on the same link. */
export type PageApp = App & { selfTest?: Pick<PageChannel, 'attach' | 'receive'> };

export interface PageLink {
  /** Takes anything that came from the page. */
  receive: (frame: unknown) => void;
  /** The page has gone. */
  close: () => void;
}

/** The app counts each request that it cannot read, so this puts a bad frame in the count that players see. */
export function countDropped(app: App): void {
  void app.handle(null, null);
}

export function openPageLink(app: PageApp, send: (frame: FrameToPage) => void): PageLink {
  let open = true;
  let movedStick = false;
  // One render state is on its way and only the newest waits behind it, so a slow page never works through a backlog.
  let awaitingSeen = false;
  let waiting: RenderState | null = null;

  function sendWaitingRenderState(): void {
    if (awaitingSeen || !waiting) return;
    const renderState = waiting;
    waiting = null;
    awaitingSeen = true;
    send({ type: 'renderState', renderState });
  }

  const unsubscribe = app.subscribe((event) => {
    if (event.type !== 'renderState') {
      send(event);
      return;
    }
    waiting = event.renderState;
    sendWaitingRenderState();
  });

  const detachPage = app.attachPage();
  const detachSelfTest = app.selfTest?.attach((view) => send({ type: 'selfTest', view }));

  async function answer(id: number, name: unknown, payload: unknown): Promise<void> {
    movedStick ||= name === 'stick';
    const reply = await app.handle(name, payload);
    if (open) send({ type: 'reply', id, reply });
  }

  return {
    receive(data) {
      if (!open) return;
      const frame = frameSchema.safeParse(data).data;
      if (!frame) {
        countDropped(app);
        return;
      }
      if (frame.type === 'request') return void answer(frame.id, frame.name, frame.payload);
      if (frame.type === 'selfTest') {
        if (app.selfTest) app.selfTest.receive(frame.serial, frame.answer);
        else countDropped(app);
        return;
      }
      awaitingSeen = false;
      sendWaitingRenderState();
    },
    close() {
      if (!open) return;
      open = false;
      unsubscribe();
      detachPage();
      detachSelfTest?.();
      // The stick holds until the next one, and a page that has gone will never send it.
      if (movedStick) void app.request('stick', { x: 0, y: 0 });
    },
  };
}
