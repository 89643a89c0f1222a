import { type Bridge, MAX_TEXT_LENGTH, type Payload, type Reply, type RequestName } from '@shared/bridge/contract';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';

/** At three bytes a character this is inside the server's limit, and a frame over that would close the socket. */
export const MAX_PAYLOAD_LENGTH = 4 * MAX_TEXT_LENGTH;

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
    const tooLong = JSON.stringify(payload).length > MAX_PAYLOAD_LENGTH;
    return tooLong ? fail(message('error.badRequest', { detail: 'it is too long' })) : bridge.request(name, payload);
  }
  return {
    subscribe: bridge.subscribe,
    request: <Name extends RequestName>(name: Name, payload: Payload<Name>) =>
      answer(name, payload) as Promise<Reply<Name>>,
  };
}
