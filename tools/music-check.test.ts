import { expect, test } from 'vitest';
import { faultsOf } from './music-check';

const CUES = { weak: { lufs: -20, truePeakDb: -8 }, loudest: { lufs: -15, truePeakDb: -2 } };
const GOOD = { piece: 'title', mix: 'fullest', lufs: -27, truePeakDb: -15, clickDb: 0, gapDb: 0 };

test.each([
  [{}, []],
  [{ mix: 'thinnest', lufs: -33 }, []],
  [{ lufs: -29.5 }, ['under the loudest piece']],
  [{ lufs: -25.5 }, ['under a weak hit']],
  [{ truePeakDb: -12 }, ['could clip']],
  [{ clickDb: 4 }, ['clicks']],
  [{ gapDb: NaN }, ['has a gap']],
])('a piece with %j has the faults %j', (figures, faults) => {
  const found = faultsOf([GOOD, { ...GOOD, piece: 'moon', ...figures }], CUES);
  expect(found).toEqual(faults.map((words) => expect.stringMatching(`^moon, .*${words}`)));
});
