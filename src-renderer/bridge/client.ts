import type { Bridge, BridgeEvent, Payload, Reply, RequestName } from '@shared/bridge/contract';
import type { FrameToApp, FrameToPage } from '@shared/bridge/frames';
import type { SelfTestPort, SelfTestView } from '@shared/bridge/self-test';
import { fail } from '@shared/core/result';
import { message } from '@shared/text/message';

// The page's end of the conversation whose other end is `src-main/shells/page/link.ts`.

export const MAX_PENDING_REQUESTS = 1024;

export interface Client {
  bridge: Bridge;
  selfTest: SelfTestPort;
  receive: (frame: FrameToPage) => void;
  /** The app has gone. Every request, waiting or new, fails in words. */
  lose: () => void;
}

export function createClient(send: (frame: FrameToApp) => void): Client {
  const listeners = new Set<(event: BridgeEvent) => void>();
  const pending = new Map<number, (reply: unknown) => void>();
  // Over IPC, a reply to the page before a reload can reach this one, so the two must not count from the same number.
  let nextId = Math.floor(Math.random() * 2 ** 48);
  let lost = false;
  // The first view comes as the link opens, which can be before anyone listens.
  let selfTestView: SelfTestView | null = null;
  let showSelfTest: ((view: SelfTestView) => void) | null = null;

  function request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>> {
    if (lost) return Promise.resolve(fail(message('notice.closed')));
    if (pending.size >= MAX_PENDING_REQUESTS) {
      return Promise.resolve(fail(message('error.badRequest', { detail: 'too many are waiting for an answer' })));
    }
    return new Promise((resolve) => {
      const id = nextId++;
      // This throws on a Vue proxy or a function, as Electron does, so that the browser tests find such a bug.
      send({ type: 'request', id, name, payload: structuredClone(payload) });
      pending.set(id, (reply) => resolve(reply as Reply<Name>));
    });
  }

  return {
    bridge: {
      request,
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
    selfTest: {
      subscribe(listener) {
        showSelfTest = listener;
        if (selfTestView) listener(selfTestView);
      },
      answer: (serial, answer) => send({ type: 'selfTest', serial, answer }),
    },
    receive(frame) {
      if (frame.type === 'selfTest') {
        selfTestView = frame.view;
        showSelfTest?.(frame.view);
        return;
      }
      if (frame.type === 'reply') {
        pending.get(frame.id)?.(frame.reply);
        pending.delete(frame.id);
        return;
      }
      // Acknowledged first, so that a listener which throws cannot stop the render states for good.
      if (frame.type === 'renderState') send({ type: 'seen' });
      for (const listener of listeners) listener(frame);
    },
    lose() {
      lost = true;
      for (const answer of pending.values()) answer(fail(message('notice.closed')));
      pending.clear();
    },
  };
}
