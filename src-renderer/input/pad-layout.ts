/** Button numbers in the standard gamepad layout, by their Xbox names. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  view: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
  home: 16,
};
