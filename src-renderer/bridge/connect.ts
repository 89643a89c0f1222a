import type { Bridge } from '@shared/bridge/contract';
import type { FrameToApp, FrameToPage } from '@shared/bridge/frames';
import type { SelfTestPort } from '@shared/bridge/self-test';
import { withBrowserRequests } from './browser-requests';
import { createClient } from './client';

const RETRY_INTERVAL_MS = 250;
const MAX_RETRIES = 240;

export type Connection = Bridge & { selfTest: SelfTestPort };

/** What Electron's preload exposes. */
interface PreloadChannel {
  open: (listener: (frame: FrameToPage) => void) => void;
  send: (frame: FrameToApp) => void;
}

declare global {
  interface Window {
    moonshotChannel?: PreloadChannel;
  }
}

function connectThroughPreload(channel: PreloadChannel): Connection {
  const client = createClient(channel.send);
  channel.open(client.receive);
  return { ...client.bridge, selfTest: client.selfTest };
}

/** Under `npm run dev`, a lost socket means that the page was rebuilt or that the app is starting again. */
async function reloadWhenServed(): Promise<void> {
  for (let attempt = 0; attempt < MAX_RETRIES; attempt++) {
    const response = await fetch(location.href, { method: 'HEAD' }).catch(() => null);
    if (response?.ok) {
      location.reload();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_INTERVAL_MS));
  }
}

function connectThroughSocket(onLost: () => void): Promise<Connection> {
  const query = new URLSearchParams(location.search);
  const socket = new WebSocket(`ws://${location.host}/bridge?token=${encodeURIComponent(query.get('token') ?? '')}`);
  const client = createClient((frame) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
  });
  socket.addEventListener('message', ({ data }: MessageEvent<string>) =>
    client.receive(JSON.parse(data) as FrameToPage),
  );
  return new Promise((resolve, reject) => {
    socket.addEventListener('open', () => {
      socket.addEventListener('close', onLost);
      resolve({ ...withBrowserRequests(client.bridge, () => navigator.clipboard), selfTest: client.selfTest });
    });
    socket.addEventListener('close', () => {
      client.lose();
      reject(new Error('The game is not running at this address'));
      if (query.has('watch')) void reloadWhenServed();
    });
  });
}

/**
 * The bridge to the app: through the preload in Electron, and through a WebSocket in a browser. It rejects if the app
 * cannot be reached. `onLost` is called once if the app goes away later, which only a browser's page can outlive.
 */
export function connect(onLost: () => void): Promise<Connection> {
  const channel = window.moonshotChannel;
  return channel ? Promise.resolve(connectThroughPreload(channel)) : connectThroughSocket(onLost);
}
