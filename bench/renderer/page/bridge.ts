import type { FrameToPage } from '@shared/bridge/frames';
import type { Probe } from '../probe-api';
import { timeScript } from './clock';

type Listener = (event: { data: string }) => void;

const RENDER_STATE = '{"type":"renderState"';
const replies = new Map<number, (reply: { ok: boolean }) => void>();
const listeners: Listener[] = [];
let sendToGame: ((text: string) => void) | null = null;
let lastId = 0;
let staging = false;

export const renderStates: {
  /** The newest that the game sent. */
  newest: string | null;
  /** Gives what the page is to get in place of each. */
  replace: (() => string) | null;
} = { newest: null, replace: null };

function deliver(data: string): void {
  for (const listener of listeners) listener({ data });
}

function receive(data: string): void {
  const isRenderState = data.startsWith(RENDER_STATE);
  if (isRenderState) renderStates.newest = data;
  else {
    const frame = JSON.parse(data) as FrameToPage;
    if (frame.type === 'reply') replies.get(frame.id)?.(frame.reply as { ok: boolean });
  }
  const shown = isRenderState && renderStates.replace ? renderStates.replace() : data;
  timeScript(() => deliver(shown));
}

/** The game did not send this one, so it does not hear the page's answer. */
export function stageRenderState(text: string): void {
  staging = true;
  deliver(text);
  staging = false;
}

export const request: Probe['request'] = async (name, payload) => {
  const id = ++lastId;
  const reply = await new Promise<{ ok: boolean }>((resolve) => {
    if (!sendToGame) throw new Error('The page has not connected to its game');
    replies.set(id, resolve);
    sendToGame(JSON.stringify({ type: 'request', id, name, payload }));
  });
  replies.delete(id);
  if (!reply.ok) throw new Error(`The game refused ${name}: ${JSON.stringify(reply)}`);
};

export function tapBridge(): void {
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      sendToGame = (text) => super.send(text);
      super.addEventListener('message', ({ data }: MessageEvent<string>) => receive(data));
    }

    override addEventListener(type: string, listener: unknown): void {
      if (type === 'message') listeners.push(listener as Listener);
      else super.addEventListener(type, listener as EventListener);
    }

    override send(text: string): void {
      if (!staging) super.send(text);
    }
  };
}
