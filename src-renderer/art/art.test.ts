import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BATTER_IDS } from '@shared/game/content/batters';
import { BOSS_IDS } from '@shared/game/content/bosses';
import { PERK_IDS } from '@shared/game/content/perks';

const IDS = { perks: PERK_IDS, bosses: BOSS_IDS, batters: BATTER_IDS };
const LARGEST_BYTES = 8000;

const filesOf = (kind) => readdirSync(new URL(kind, import.meta.url));
const pictures = Object.keys(IDS)
  .flatMap((kind) => filesOf(kind).map((file) => `${kind}/${file}`))
  .map((path) => ({ path, svg: readFileSync(new URL(path, import.meta.url), 'utf8') }));

test.each(Object.entries(IDS))('each of the %s has a picture, and no picture is left over', (kind, ids) => {
  expect(filesOf(kind).toSorted()).toEqual(ids.map((id) => `${id}.svg`).toSorted());
});

test('no two pictures are the same', () => {
  const drawings = pictures.map(({ svg }) => svg.replaceAll(/<!--.*?-->|\s/gs, ''));
  expect(pictures.filter((_, index) => drawings.indexOf(drawings[index]) !== index).map(({ path }) => path)).toEqual(
    [],
  );
});

test('a picture is small, has no words or styles, and defines every part that it uses', () => {
  for (const { path, svg } of pictures) {
    expect(svg.length, path).toBeLessThan(LARGEST_BYTES);
    // Words could not be translated, and the page's security policy refuses inline styles.
    expect(svg, path).not.toMatch(/<(text|image|script|style)|style=/);
    for (const [, id] of svg.matchAll(/(?:href="|url\()#?([^")]+)/g)) expect(svg, path).toContain(`id="${id}"`);
  }
});
