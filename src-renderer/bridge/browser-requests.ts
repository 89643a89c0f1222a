import { type Bridge, MAX_TEXT_LENGTH, type Payload, type Reply, type RequestName } from '@shared/bridge/contract';
import { MAX_FRAME_BYTES } from '@shared/bridge/frames';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';

/** Leaves room for the frame around it. */
const MAX_PAYLOAD_BYTES = MAX_FRAME_BYTES - 256;

type TextClipboard = Pick<Clipboard, 'readText' | 'writeText'>;

async function useClipboard(action: () => Promise<unknown>): Promise<Result<unknown, Message>> {
  try {
    return ok(await action());
  } catch (error) {
    return fail(message('error.noClipboard', { detail: describeError(error) }));
  }
}

/** Answers in the page what cannot go to a Node process: the clipboard, and a payload too big for the socket. */
export function withBrowserRequests(bridge: Bridge, clipboard: () => TextClipboard): Bridge {
  async function answer<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<unknown> {
    if (name === 'pasteText') return useClipboard(async () => (await clipboard().readText()).slice(0, MAX_TEXT_LENGTH));
    if (name === 'copyText') {
      const { text } = structuredClone(payload) as Payload<'copyText'>;
      return useClipboard(() => clipboard().writeText(text));
    }
    const tooLong = new TextEncoder().encode(JSON.stringify(payload)).length > MAX_PAYLOAD_BYTES;
    return tooLong ? fail(message('error.badRequest', { detail: 'it is too long' })) : bridge.request(name, payload);
  }
  return {
    subscribe: bridge.subscribe,
    request: <Name extends RequestName>(name: Name, payload: Payload<Name>) =>
      answer(name, payload) as Promise<Reply<Name>>,
  };
}
