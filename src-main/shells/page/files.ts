import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { orNull } from '@shared/core/result';

export const PAGE_FILE = 'index.html';

/** Both shells send this, so the browser tests exercise the policy that Electron enforces. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "media-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A plain name cannot climb out of its folder, name a drive or a stream, or be a hidden file. */
const PLAIN_NAME = /^[\w@-][\w@.-]*$/;

export interface PageResponse {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array | string;
}

function respond(status: number, type: string, body: PageResponse['body']): PageResponse {
  const headers = {
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'same-origin',
    'Cache-Control': 'no-store',
  };
  return { status, headers, body };
}

export function refusal(status: number, reason: string): PageResponse {
  return respond(status, 'text/plain', `${reason}\n`);
}

/** The names that lead from the page's folder to the file for a URL's path; null if that can be no file of ours. */
export function namesInPath(pathname: string): string[] | null {
  if (pathname === '/') return [PAGE_FILE];
  const [beforeSlash, ...names] = orNull(() => decodeURIComponent(pathname).split('/')) ?? [];
  return beforeSlash === '' && names.length > 0 && names.every((name) => PLAIN_NAME.test(name)) ? names : null;
}

export async function readPageFile(pageFolder: string, pathname: string): Promise<PageResponse> {
  const names = namesInPath(pathname);
  const file = names && join(pageFolder, ...names);
  const body = file && (await readFile(file).catch(() => null));
  if (file && body) return respond(200, lookup(file) ?? 'application/octet-stream', body);
  return refusal(404, pathname === '/' ? 'The page has not been built: run "npm run build"' : 'Not found');
}
