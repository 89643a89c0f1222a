import { expect, test } from 'vitest';
import { fail, ok } from '@shared/core/result';
import { overlayReader } from './overlay-state';

const ENABLED = ok({ IsOverlayEnabled: () => true });

test.each(['Keyboard', 'Mouse', 'Gamepad'])('an overlay that has the %s is open, once it was seen closed', (device) => {
  let using = false;
  const isOpen = overlayReader(ENABLED, () => (symbol) => () => using && symbol.endsWith(device));
  const answers = [true, true, false, true, false].map((now) => ((using = now), isOpen()));
  expect(answers).toEqual([false, false, false, true, false]);
});

test('its library is looked for only once the overlay is enabled, and only once', () => {
  let [enabled, loads] = [false, 0];
  const load = () => {
    loads++;
    throw new Error('no such library');
  };
  const isOpen = overlayReader(ok({ IsOverlayEnabled: () => enabled }), load);
  expect([overlayReader(fail('no koffi'), load)(), isOpen(), loads]).toEqual([false, false, 0]);
  enabled = true;
  expect([isOpen(), isOpen(), loads]).toEqual([false, false, 1]);
});
