import { expect, test } from 'vitest';
import { checkFlights } from './flight-check';

const HEADER = 'exit_mph,launch_deg,spray_deg,stand,elevation_ft,distance_ft';
const check = (text) => checkFlights(Buffer.from(text));

test('errors are the model’s distance less the measured one', () => {
  const near = check(`${HEADER}\n103,28,0,R,0,399\n`);
  expect(near).toEqual({ rows: 1, meanAbsErrorFt: Math.abs(near.biasFt), biasFt: expect.closeTo(0, -0.3) });
  expect(check(`${HEADER}\n103,28,0,R,0,379\n103,28,0,l,0,419\n`)).toEqual({
    ...near,
    rows: 2,
    meanAbsErrorFt: 20,
    biasFt: near.biasFt,
  });
});

test('a spreadsheet’s title, semicolons, column order and blank rows make no difference', () => {
  const saved =
    '\ufeffFly balls\r\n\r\nStand;Exit mph;launch_deg;spray_deg;elevation_ft;distance_ft\r\nR;"103";28;0;0;399\r\n;;;;;\r\n';
  expect(check(saved)).toEqual(check(`${HEADER}\n103,28,0,R,0,399`));
});

test.each([
  ['exit_mph,stand\n1,R', 'The file has no column named launch_deg, spray_deg, elevation_ft, distance_ft.'],
  [HEADER, 'The file has a header but no rows.'],
  [`${HEADER}\n103,28,0,R,0,399\n103,,0,R,0,399`, 'Line 3: launch_deg is ""'],
  [`${HEADER}\n103,28,0,S,0,399`, 'Line 2: stand is "S"'],
])('a bad file is refused with the cause (%#)', (text, cause) => {
  expect(() => check(text)).toThrow(cause);
});
