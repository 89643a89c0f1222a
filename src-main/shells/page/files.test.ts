import { mkdirSync, writeFileSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { stopAll, temporaryFolder } from '../../../tests/support/processes';
import { CONTENT_SECURITY_POLICY, namesInPath, readPageFile } from './files';
import { readWatch, WATCH_VARIABLE } from './watch';

afterEach(stopAll);

it.each(['/../x', '/..%2fx', '/%2e%2e/x', '/a/..\\x', '//x', '/C:/x', '/a%00', '/%', '/.env', '/a/', 'x', ''])(
  'finds no file at "%s"',
  (path) => expect(namesInPath(path)).toBeNull(),
);

it('never leaves the page’s folder, on any system', () => {
  const piece = fc.oneof(fc.constantFrom('/', '..', '.', '%2f', '%2e', '%5c', '\\', 'C:', 'a', 'b.js'), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const names = namesInPath(`/${pieces.join('')}`) ?? ['refused'];
      expect(posix.resolve('/game/page', ...names)).toMatch(/^\/game\/page\/./);
      expect(win32.resolve('D:\\game\\page', ...names)).toMatch(/^D:\\game\\page\\./);
    }),
  );
});

it('serves files with their type and the policy, and says when the page is not built', async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'assets', 'a.js'), 'let a');
  const script = await readPageFile(folder, '/assets/a.js');
  expect(String(script.body)).toBe('let a');
  expect(script.headers).toMatchObject({
    'Content-Type': 'text/javascript; charset=utf-8',
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  });
  expect((await readPageFile(folder, '/assets')).status).toBe(404);
  expect(await readPageFile(folder, '/')).toMatchObject({
    status: 404,
    body: expect.stringContaining('npm run build'),
  });
});

it('has a policy with nothing unsafe and no other site in it', () => {
  expect(CONTENT_SECURITY_POLICY).toMatch(/^default-src 'none';/);
  expect(CONTENT_SECURITY_POLICY).not.toMatch(/unsafe|\*|https?:/);
});

it('takes a watch only when it is whole', () => {
  const watch = { port: 5000, token: 'f'.repeat(48), restarted: false };
  expect(readWatch({ [WATCH_VARIABLE]: JSON.stringify(watch) })).toEqual(watch);
  expect(readWatch({ [WATCH_VARIABLE]: JSON.stringify({ ...watch, token: '' }) })).toBeNull();
  expect(readWatch({})).toBeNull();
  fc.assert(fc.property(fc.oneof(fc.string(), fc.json()), (text) => readWatch({ [WATCH_VARIABLE]: text }) === null));
});
