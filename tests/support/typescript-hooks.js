// Lets Node import the source as real modules. Vitest's own runner puts a getter behind every imported name, and tsx
// renames every function as it is made: either one slows the rules and the session badly.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

const SHARED = new URL('../../src-shared/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const path = specifier.replace(/^@shared\//, SHARED);
  if (path === specifier && !(path.startsWith('.') && /\.ts(\?|$)/.test(context.parentURL)))
    return next(specifier, context);
  const base = new URL(path, context.parentURL);
  const source = [`${base}.ts`, `${base}/index.ts`].find((url) => existsSync(new URL(url)));
  return next(source ?? base.href, context);
}

export async function load(url, context, next) {
  const file = url.startsWith('file:') ? fileURLToPath(url) : '';
  const module = (source) => ({ format: 'module', source, shortCircuit: true });
  if (file.endsWith('.json') && !context.importAttributes.type)
    return module(`export default ${readFileSync(file, 'utf8')}`);
  if (!file.endsWith('.ts')) return next(url, context);
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file, { target: 'node20' });
  return module(
    `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`,
  );
}
