import { expect, it } from 'vitest';
import { type Heading, nearestTo, nextToward } from './spatial';

const box = (left: number, top: number, width: number) => ({ left, top, right: left + width, bottom: top + 40 });
const MENU = {
  first: box(0, 0, 100),
  second: box(110, 0, 100),
  farRight: box(500, 0, 100),
  small: box(220, 50, 40),
  wide: box(0, 300, 600),
};
type Name = keyof typeof MENU;
const NAMES = Object.keys(MENU) as Name[];
const boxOf = (name: Name) => MENU[name];
const step = (from: Name, heading: Heading) => nextToward(MENU[from], heading, NAMES, boxOf);

it('keeps to a row past a nearer control in another', () => {
  expect([step('first', 'right'), step('second', 'right')]).toEqual(['second', 'farRight']);
  expect(step('farRight', 'left')).toBe('second');
});

it('does not skip a row whose control is out of line', () => {
  expect([step('first', 'down'), step('small', 'down'), step('wide', 'up')]).toEqual(['small', 'wide', 'small']);
});

it('stops at the edge', () => {
  expect([step('first', 'up'), step('first', 'left'), step('wide', 'right')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it('finds the control nearest to one that has gone', () => {
  expect(nearestTo(box(450, 10, 50), NAMES, boxOf)).toBe('farRight');
});
