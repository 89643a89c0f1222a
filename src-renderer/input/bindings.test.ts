import { expect, it } from 'vitest';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { actionOfKey, canBindButton, canBindKey, rebind } from './bindings';
import { familyOf } from './in-hand';
import { PAD } from './pad-layout';
import { keyPrompt, padPrompt } from './prompts';

const { keys, buttons } = DEFAULT_PREFERENCES;

it('keeps the arrows and the other Shift until they are given another job', () => {
  expect([actionOfKey('ArrowUp', keys), actionOfKey('ShiftRight', keys)]).toEqual(['up', 'dash']);
  const changed = { ...keys, swing: 'ArrowUp', cheer: 'ShiftRight' };
  expect(['ArrowUp', 'ShiftRight', 'Space'].map((code) => actionOfKey(code, changed))).toEqual([
    'swing',
    'cheer',
    undefined,
  ]);
});

it('swaps a binding that is in use', () => {
  expect(rebind(keys, 'swing', 'KeyC')).toEqual({
    bindings: { ...keys, swing: 'KeyC', cheer: 'Space' },
    swappedWith: 'cheer',
  });
  expect(rebind(buttons, 'swing', PAD.rb)).toEqual({ bindings: { ...buttons, swing: PAD.rb } });
  expect(rebind(buttons, 'swing', buttons.swing)).toEqual({ bindings: buttons });
});

it('reserves what pauses, steers or belongs to the window', () => {
  expect(['Escape', 'Tab', 'ControlLeft', 'F11', '', 'KeyF', 'Enter'].filter(canBindKey)).toEqual(['KeyF', 'Enter']);
  expect([PAD.start, PAD.up, 32, PAD.b].filter(canBindButton)).toEqual([PAD.b]);
});

it('names the controls as they are bound, and as the pad prints them', () => {
  expect(keyPrompt('move', { ...keys, up: 'ArrowUp' })).toBe('↑ A S D');
  expect(keyPrompt('swing', { ...keys, swing: 'Numpad0' })).toBe('Num 0');
  expect(padPrompt('swing', buttons, familyOf('Xbox Wireless Controller (Vendor: 045e)'))).toBe('A');
  expect(padPrompt('dash', buttons, familyOf('Wireless Controller (Vendor: 054c)'))).toBe('Square');
  expect(padPrompt('ping', { ...buttons, ping: 20 }, 'xbox')).toBe('Button 20');
});
