import { FakePad } from './support/fake-pad';
import { expect, test } from './support/fixtures';

/** Keeps the page's socket and its audio faders where the test can reach them. */
function exposeInternals() {
  const seen = (window.seen = { socket: null, levels: [] });
  window.WebSocket = new Proxy(WebSocket, { construct: (target, args) => (seen.socket = new target(...args)) });
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    seen.levels.push(level);
    return setTargetAtTime.call(this, level, ...rest);
  };
}

test('with a pad alone there is sound, which leaving the window mutes, and a hit rumbles', async ({ openWindow }) => {
  const sam = await openWindow({ args: ['--speed', '4'], load: false, sounds: true });
  const { page } = sam;
  const pad = await FakePad.plugInto(page);
  await page.addInitScript(exposeInternals);
  await sam.load();
  await pad.choose(page.getByRole('tab', { name: 'BATTING CAGE' }));

  const masterAfter = (type: string) =>
    page.evaluate(async (name) => {
      window.seen.levels.length = 0;
      dispatchEvent(new Event(name));
      await Promise.resolve();
      return window.seen.levels[0];
    }, type);
  await masterAfter('focus');
  expect([await masterAfter('blur'), await masterAfter('focus')]).toEqual([0, 0.8]);

  // The scripted player does the swinging, since a test cannot time one on a busy machine.
  const autoplay = { type: 'request', id: 1, name: 'autoplay', payload: { on: true } };
  await page.evaluate((frame) => window.seen.socket.send(JSON.stringify(frame)), autoplay);
  await pad.choose(sam.button('TAKE THE LESSON'));
  await expect
    .poll(() => page.evaluate(() => window.fakePad.rumbles[0]))
    .toMatchObject({ duration: expect.any(Number) });
});
