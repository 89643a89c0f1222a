import { timingSafeEqual } from 'node:crypto';
import { fail, ok, type Result } from '@shared/core/result';
import { namesInPath, PAGE_FILE } from '../page/files';

export const LOOPBACK = '127.0.0.1';
export const SOCKET_PATH = '/bridge';

export interface ServerAccess {
  port: number;
  token: string;
}

export interface IncomingRequest {
  method?: string;
  url?: string;
  headers: { host?: string; origin?: string };
}

function hasToken(url: URL, token: string): boolean {
  const given = Buffer.from(url.searchParams.get('token') ?? '');
  const expected = Buffer.from(token);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/**
 * The path that a request may have, or why it may not. Any web page can send requests to loopback: the Host stops one
 * that has pointed its own name at 127.0.0.1, the Origin stops the rest, and the token stops other local users.
 * Scripts, styles and fonts need no token: they are the same for everyone.
 */
export function admit(
  { method, url: target = '', headers }: IncomingRequest,
  access: ServerAccess,
  kind: 'file' | 'socket',
): Result<string, string> {
  const host = `${LOOPBACK}:${access.port}`;
  const origin = `http://${host}`;
  if (method !== 'GET' && method !== 'HEAD') return fail('Only GET and HEAD are served');
  if (headers.host !== host) return fail(`The game is served as ${host} only`);
  const mayOmitOrigin = kind === 'file' && headers.origin === undefined;
  if (headers.origin !== origin && !mayOmitOrigin) return fail('Other sites may not use the game');
  if (!target.startsWith('/')) return fail('That is not a path');
  const url = new URL(origin + target);
  if (kind === 'socket' && url.pathname !== SOCKET_PATH) return fail('There is no socket at that path');
  const needsToken = kind === 'socket' || namesInPath(url.pathname)?.[0]?.toLowerCase() === PAGE_FILE;
  if (needsToken && !hasToken(url, access.token))
    return fail('Open the whole URL that the game printed at this launch');
  return ok(url.pathname);
}
