import { expect, it } from 'vitest';
import { placeToasts } from './toast-placement';

const FRAME = { left: 0, top: 0, width: 1000, height: 600 };
const SIZE = { width: 200, height: 100 };
const FOOTER = { left: 0, top: 550, width: 1000, height: 50 };

it('stays at the bottom right while that is free', () => {
  const controls = [{ ...FOOTER, width: 800 }];
  expect(placeToasts(SIZE, FRAME, { controls, text: [] })).toMatchObject({ x: 1, y: 1, coversControl: false });
});

it('rises just above a row of buttons, and moves aside from text too if it can', () => {
  expect(placeToasts(SIZE, FRAME, { controls: [FOOTER], text: [] })).toMatchObject({
    x: 1,
    y: 0.875,
    coversControl: false,
  });
  const text = [{ left: 600, top: 0, width: 400, height: 550 }];
  expect(placeToasts(SIZE, FRAME, { controls: [FOOTER], text })).toMatchObject({
    x: 0.5,
    y: 0.875,
    coversControl: false,
  });
});

it('covers text sooner than a control, and says when no place is free', () => {
  const controls = [{ ...FRAME, top: 100, height: 500 }];
  expect(placeToasts(SIZE, FRAME, { controls, text: [FRAME] })).toMatchObject({
    x: 1,
    y: 0,
    coversControl: false,
    textShare: 1,
  });
  expect(placeToasts(SIZE, FRAME, { controls: [FRAME], text: [] }).coversControl).toBe(true);
});
