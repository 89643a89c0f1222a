import { expect, test } from 'vitest';
import { World } from '../support/world';

test('a lesson that is skipped through is not recorded as done, and only a lesson can be skipped', async () => {
  const world = new World('local', { grainMs: 50 });
  const sam = await world.add('S');
  await sam.do('playDrill', { drill: 'lesson' });
  await world.until(() => sam.confirmed?.frame > 0);
  for (let step = 0; step < 4; step++) {
    expect([sam.confirmed.inning.thrown, sam.confirmed.result]).toEqual([step, null]);
    await sam.do('skipLessonStep');
    await world.run(500);
  }
  expect([sam.confirmed.result, sam.state.player.career.drills]).toEqual(['lost', []]);

  await sam.do('playDrill', { drill: 'medal' });
  await world.run(1000);
  await expect(sam.do('skipLessonStep')).rejects.toThrow('There is no lesson');
});
