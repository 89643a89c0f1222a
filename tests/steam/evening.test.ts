import { afterEach, expect, it } from 'vitest';
import { QUICK_QUIRKS } from '../../tools/practice-steam';
import { arrive, host, seated } from '../processes/support/table';
import { practiceSteam } from '../support/practice-steam';
import { stopAll } from '../support/processes';
import { playFirstEvening } from './support/first-evening';

afterEach(stopAll);

// `npm run test:install` tells the same story from an installed package, with links of 15 s.
it('two friends are invited and a stranger let in, and the run outlives its host', async (context) => {
  await playFirstEvening(await practiceSteam(context, { deliverInvites: true, quirks: { linkSetupMs: [1000, 1000] } }));
});

it('the real addon hears that an invite’s lobby has closed, and that Steam is offline', async (context) => {
  const steam = await practiceSteam(context, { deliverInvites: true, quirks: QUICK_QUIRKS });
  const backend = { id: 'steam', envOf: (name) => steam.account(name).env };
  const [hal, ann] = await Promise.all(['Hal', 'Ann'].map((name) => arrive(backend, name)));
  steam.persona(hal.state.me, { friends: [ann.state.me] });
  await Promise.all([hal, ann].map(host));
  hal.send(`invite ${ann.state.me}`);
  const { joinOfferFrom } = await ann.waitFor((state) => state.joinOffer);
  expect(joinOfferFrom).toEqual({ id: hal.state.me, name: 'Hal' });
  hal.send('leave');
  await ann.waitFor((state) => state.joinOffer === null);

  steam.setOnline(hal.state.me, false);
  await hal.waitFor((state) => !state.steam.online);
  hal.send('host');
  await hal.waitFor((state) => state.notice === 'Steam is offline');
});

it('with a symbol missing from Steam’s library, the game plays on without friends', async (context) => {
  const withoutSymbols = ['SteamAPI_ISteamFriends_GetFriendRelationship'];
  const steam = await practiceSteam(context, { deliverInvites: true, quirks: QUICK_QUIRKS, withoutSymbols });
  const backend = { id: 'steam', envOf: (name) => steam.account(name).env };
  const [hal, ann] = await Promise.all(['Hal', 'Ann'].map((name) => arrive(backend, name)));
  expect([hal.state.steam, await hal.refusalOf('friends')]).toEqual([
    { online: true, overlay: true, friends: false, remotePlay: false },
    expect.stringContaining('The doctor says why'),
  ]);
  ann.send(`join ${await host(hal)}`);
  await seated([hal, ann]);
});
