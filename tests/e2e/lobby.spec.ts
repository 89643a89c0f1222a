import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, headlessGuests, headlessHost, test } from './support/fixtures';
import { button } from './support/game-window';
import { addAddress, changeStates } from './support/held-state';

test('the host’s controls all reach the guests', async ({ openWindow }) => {
  const ann = await openWindow();
  await ann.openLobby();
  await ann.page.getByLabel('YOUR NAME').fill('  Ann ');
  const code = await ann.host();
  await expect(ann.seats).toHaveText([/Ann\s*YOU\s*HOST\s*Rook/, /OPEN SEAT/, /OPEN SEAT/, /OPEN SEAT/]);
  await expect(ann.button('START RUN')).toBeDisabled();
  await expect(ann.text('Waiting for at least one more player.')).toBeVisible();
  await expect(ann.button('INVITE FRIENDS')).toBeHidden();

  for (const copy of [ann.button('COPY CODE'), ann.seats.last().getByRole('button')]) {
    await ann.page.evaluate(() => navigator.clipboard.writeText(''));
    await copy.click();
    await expect.poll(() => ann.page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  }

  const [bob, cy] = await headlessGuests(code, ['Bob', 'Cy']);
  await expect(ann.page.getByRole('heading', { name: 'PLAYERS 3 / 4' })).toBeVisible();
  await expect(ann.log).toHaveText('Cy joined');
  await ann.press('NET LOG');
  await expect(ann.log).toContainText('Bob joined');
  await expect(ann.seats.nth(1)).toContainText(/\d+ ms/);

  await ann.press('Previous batter', 'Full 5 innings', 'Next series length', 'Harbor Yard');
  await expect(ann.alert).toContainText('Harbor Yard is locked');
  await ann.press('Pro LOCKED');
  await expect(ann.alert.last()).toContainText('That difficulty is locked');
  await ann.openTab('TABLE');
  await expect(ann.page.getByRole('group', { name: 'NETWORK' })).toBeHidden();
  await ann.press('Previous rule for when the host leaves');
  await ann.page.getByLabel('TABLE NAME').fill('Friday night');
  await ann.page.keyboard.press('Enter');
  const seen = await bob.waitFor(({ tableName }) => tableName === 'Friday night');
  expect(seen.seats[0]?.batter).toBe('zip');
  expect(seen.settings).toMatchObject({ innings: 5, series: 2, onHostLeave: 'end', park: 'sandlot' });

  await ann.button('Remove Bob').dblclick();
  await ann.answer('REMOVE');
  await bob.waitFor(({ notice }) => notice === 'The host removed you');
  await ann.expectSeated('Ann', 'Cy');

  for (const slip of [() => ann.page.keyboard.press('Escape'), () => ann.press('BACK'), () => ann.press('RETRY')]) {
    await slip();
    await expect(ann.card('LEAVE THIS TABLE?')).toContainText('The game will end for everyone here');
    await expect(ann.button('STAY')).toBeFocused();
    await ann.page.keyboard.press('Escape');
    await expect(ann.card('LEAVE THIS TABLE?')).toBeHidden();
  }
  await ann.press('LEAVE LOBBY');
  await ann.answer('LEAVE');
  await expect(ann.notice).toHaveText('You left the game');
  await cy.waitFor(({ notice }) => notice === 'The host left the game');
});

test('COPY CODE reads COPIED! for a second and a half', async ({ openWindow, context }) => {
  const ann = await openWindow({ load: false, context });
  await ann.page.clock.install();
  await ann.load();
  await ann.openLobby();
  await ann.host();
  await ann.page.clock.pauseAt(Date.now() + 600_000);
  await ann.press('COPY CODE');
  await expect(ann.button('COPIED!')).toBeVisible();
  await ann.page.clock.fastForward(1400);
  await expect(ann.button('COPIED!')).toBeVisible();
  await ann.page.clock.fastForward(100);
  await expect(ann.button('COPY CODE')).toBeVisible();
});

test('a guest finds a game nearby or pastes its code, and sees the host’s picks', async ({ openWindow }) => {
  const name = 'Hal';
  const host = await headlessHost({ name });
  const bob = await openWindow({ name: 'Bob', nearby: host.code, load: false });
  let held = true;
  await changeStates(bob.page, ({ nearby }) => held && nearby.forEach((game) => (game.freeSeats = 0)));
  await bob.load();
  await bob.openLobby();
  const listing = bob.page
    .getByRole('region', { name: 'GAMES NEARBY' })
    .getByRole('listitem')
    .filter({ hasText: name });
  await expect(listing).toContainText('1 player, 3 seats held · full');
  await expect(listing.getByRole('button')).toHaveText(['WATCH']);
  held = false;
  await bob.press('BACK');
  await bob.openLobby();
  await expect(listing).toContainText('1 / 4 players · open');
  await button(listing, 'JOIN').click();
  await bob.expectSeated(name, 'Bob');
  await expect(bob.text('THE HOST PICKS THE MAP')).toBeVisible();
  await expect(bob.button('HOST STARTS')).toBeDisabled();
  await expect(bob.page.getByRole('button', { name: /^Remove/ })).toHaveCount(0);

  host.send('on-host-leave claim', 'batter tank');
  await bob.openTab('TABLE');
  await expect(bob.page.getByRole('region', { name: 'TABLE' })).toContainText('Let players choose');
  await expect(bob.seats.first()).toContainText('Tank');
  await bob.press('Next batter');
  await host.waitFor(({ seats }) => seats[1]?.batter === 'tank');

  await bob.page.keyboard.press('Escape');
  await bob.answer('LEAVE');
  await expect(bob.notice).toHaveText('You left the game');
  await host.waitFor(({ seats }) => seats[1] === null);

  await bob.openLobby();
  await bob.page.evaluate((text) => navigator.clipboard.writeText(text), ` ${host.code}\n`);
  await bob.press('PASTE');
  await expect(bob.codeField).toHaveValue(new RegExp(host.code));
  await button(bob.page.locator('form'), 'JOIN').click();
  await expect(bob.status).toHaveText('IN THE LOBBY');
  host.send(`remove ${(await host.waitFor(({ seats }) => seats[1])).seats[1]?.id}`);
  await expect(bob.notice).toHaveText('The host removed you');
  await bob.press('Dismiss');
  await expect(bob.notice).toBeHidden();
});

test('hostile names are only ever text, and a full table still fits', async ({ openWindow }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const seated = ['W'.repeat(32), markup, 'محمد عبد الرحمن بن عبد العزيز', '🎉'.repeat(32)];
  const watching = ['{name} {0, plural}', '漢'.repeat(32)];
  const ann = await openWindow({ name: seated[0], load: false });
  await addAddress(ann.page, { address: '192.168.56.1', adapter: 'Ethernet 2' });
  await ann.load();
  await ann.openLobby();
  const code = await ann.host();
  await headlessGuests(code, seated.slice(1));
  await headlessGuests(code, watching, { verb: 'watch' });

  await ann.expectSeated(...seated);
  await expect(ann.page.getByRole('list', { name: 'WATCHING' }).getByRole('listitem')).toHaveText([/^1st/, /^2nd/]);
  await ann.press('NET LOG');
  await expect(ann.log).toContainText(`${watching[0]} is watching`);
  await ann.press('NET LOG');
  await expect(ann.page.locator('main img:not([src$=".svg"])')).toHaveCount(0);
  await ann.expectEverythingFits();
  await ann.page.setViewportSize({ width: 1280, height: 800 });
  await ann.expectEverythingFits();

  await ann.openTab('TABLE');
  await expect(ann.page.getByRole('group', { name: 'NETWORK' })).toContainText('127.0.0.1');
  await ann.press('Next address for the code');
  await expect(ann.alert).toContainText('This computer has no address “192.168.56.1”');
});

test('a bad code is refused beside the field and never cut, and a slow join can be cancelled', async ({
  openWindow,
}) => {
  const bob = await openWindow();
  await bob.openLobby();
  await expect(bob.codeField).toHaveValue('7777');
  await bob.codeField.clear();
  await bob.codeField.blur();
  await expect(bob.codeField).toHaveValue('7777');

  for (const [code, reason] of [
    ['99999', 'A port is a number from 1 to 65535'],
    ['x'.repeat(41), 'That is 41 characters, and a code has at most 40'],
    ['x'.repeat(50_000), 'That is 50,000 characters'],
  ]) {
    await bob.join(code);
    await expect(bob.codeField).toHaveAccessibleDescription(new RegExp(reason));
    await expect(bob.codeField).toHaveValue(code);
    await expect(bob.status).toHaveText('NOT CONNECTED');
  }

  const silent = createServer((socket) => socket.on('error', () => socket.destroy()).resume()).unref();
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  await bob.join(String((silent.address() as AddressInfo).port));
  await expect(bob.status).toHaveText('CONNECTING…');
  await bob.press('CANCEL');
  silent.close();
  await expect(bob.button('CANCEL')).toBeHidden();
  await expect(bob.button('HOST A GAME').or(bob.button('PLAY CO-OP'))).toBeVisible();
});
