import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '@shared/bridge/frames';
import { orNull } from '@shared/core/result';
import { readPageFile, refusal } from '../page/files';
import { countDropped, openPageLink, type PageApp } from '../page/link';
import { admit, type ServerAccess, LOOPBACK } from './guard';

/** A reload overlaps with the page before it, and a player may open a second tab. */
export const MAX_PAGES = 8;
/** A page that has left this much unread has stopped, and is cut off. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
const MAX_CONNECTIONS = 128;
const TOKEN_BYTES = 24;

export interface PageServer {
  /** Holds the token. */
  url: string;
  dropPages: () => void;
  close: () => Promise<void>;
}

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex');
}

function parseFrame(data: RawData, isBinary: boolean): unknown {
  return !isBinary && Buffer.isBuffer(data) ? orNull<unknown>(() => JSON.parse(data.toString())) : null;
}

function attachPage(app: PageApp, socket: WebSocket): void {
  const link = openPageLink(app, (frame) => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) {
      socket.terminate();
      return;
    }
    // JSON would quietly flatten a function or a proxy, where Electron's IPC throws.
    socket.send(JSON.stringify(structuredClone(frame)));
  });
  socket.on('message', (data, isBinary) => link.receive(parseFrame(data, isBinary)));
  socket.on('error', () => countDropped(app));
  socket.on('close', link.close);
}

/** Serves the page and its bridge on loopback: on any free port and with a new token, unless told otherwise. */
export async function servePage(app: PageApp, pageFolder: string, wanted?: ServerAccess): Promise<PageServer> {
  const access = { port: wanted?.port ?? 0, token: wanted?.token ?? newToken() };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  async function serveFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = admit(request, access, 'file');
    const { status, headers, body } = path.ok ? await readPageFile(pageFolder, path.value) : refusal(403, path.error);
    response.writeHead(status, headers).end(body);
  }

  const server = createServer((request, response) => void serveFile(request, response));
  server.maxConnections = MAX_CONNECTIONS;
  server.on('upgrade', (request, socket, head) => {
    const admitted = admit(request, access, 'socket').ok;
    if (admitted && sockets.clients.size < MAX_PAGES) {
      sockets.handleUpgrade(request, socket, head, (page) => attachPage(app, page));
      return;
    }
    const status = admitted ? '503 Too Many Pages' : '403 Forbidden';
    socket.on('error', () => socket.destroy());
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });
  await once(server.listen(access.port, LOOPBACK), 'listening');
  access.port = (server.address() as AddressInfo).port;

  function dropPages(): void {
    for (const page of sockets.clients) page.terminate();
  }

  return {
    url: `http://${LOOPBACK}:${access.port}/?token=${access.token}`,
    dropPages,
    async close() {
      const closed = once(server.close(), 'close');
      dropPages();
      server.closeAllConnections();
      await closed;
    },
  };
}
