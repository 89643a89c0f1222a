import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ACTION_SET, BUTTON_ACTIONS, MOVE_ACTION } from './addon-devices';

/** Valve's KeyValues, as far as these files use it. Of keys that repeat, the last is kept. */
function readFile(name: string) {
  const text = readFileSync(new URL(`../../build/steam-input/${name}`, import.meta.url), 'utf8');
  const json = text
    .replace(/^(\s*"[^"]*")\t(".*")$/gm, '$1:$2,')
    .replace(/"\s*\{/g, '":{')
    .replace(/\}/g, '},');
  return { text, tree: JSON.parse(`{${json}}`.replace(/,\s*(?=\})/g, '')) };
}

const manifest = readFile('steam_input_manifest.vdf').tree['Action Manifest'];
const BUTTONS = Object.keys(BUTTON_ACTIONS);

test('the action manifest has the code’s names, and words for each', () => {
  expect(Object.keys(manifest.actions)).toEqual([ACTION_SET]);
  expect(Object.keys(manifest.actions[ACTION_SET].Button)).toEqual(BUTTONS);
  expect(Object.keys(manifest.actions[ACTION_SET].StickPadGyro)).toEqual([MOVE_ACTION]);
  expect(Object.keys(manifest.localization.english)).toEqual([ACTION_SET, MOVE_ACTION, ...BUTTONS]);
});

test('the layout for each kind of controller binds every action once', () => {
  const types = ['neptune', 'xbox360', 'xboxone', 'xboxelite', 'ps4', 'ps5', 'switch_pro', 'generic'];
  expect(Object.keys(manifest.configurations)).toEqual(types.map((type) => `controller_${type}`));
  for (const layouts of Object.values(manifest.configurations)) {
    const { text, tree } = readFile(layouts[0].path);
    const bound = [...text.matchAll(/"game_action (.*)"/g)].map(([, action]) => action);
    expect(bound.sort()).toEqual(BUTTONS.map((name) => `${ACTION_SET} ${name}`).sort());
    expect(tree.controller_mappings.group.gameactions).toEqual({ [ACTION_SET]: MOVE_ACTION });
  }
});
