import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { skipButton } from './bindings';
import { PAD } from './pad-layout';
import { promptOn } from './prompts';

test.each([
  ['either', ['Space or click', 'A D or mouse', 'W A S D', 'W A S D', 'Shift']],
  ['keyboard', ['Space', 'A D', 'W A S D', 'W A S D', 'Shift']],
  ['mouse', ['Left click', 'Move mouse', 'Hold right button', 'Move mouse', 'Shift']],
  ['pad', ['A', 'Left stick', 'Left stick', 'Left stick', 'X']],
])('the prompts for %s', (device, names) => {
  const actions = ['swing', 'aim', 'move', 'aimRelay', 'dash'];
  expect(actions.map((action) => promptOn(device, action, DEFAULT_PREFERENCES))).toEqual(names);
});

test('the lesson is skipped by a button that has no other job', () => {
  expect(skipButton(DEFAULT_PREFERENCES.buttons)).toBe(PAD.view);
  expect(skipButton({ swing: PAD.view, dash: PAD.rb, cheer: PAD.lb, ping: PAD.rt })).toBe(PAD.lt);
});
