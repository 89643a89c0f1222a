import { readFileSync } from 'node:fs';
import german from '../../src-shared/text/translations/de.json' with { type: 'json' };
import { audit } from './support/audit';
import { FakePad } from './support/fake-pad';
import { befriend, expect, FAST, test } from './support/fixtures';
import { button } from './support/game-window';

const PARK = readFileSync('examples/regatta.park.json', 'utf8');
const args = [...FAST, '--steam-writes'];

test('a couch and a German friend chat, play a Workshop park and the daily, and a fourth watches it', async ({
  steam,
  openWindow,
}) => {
  const [anns, jorgs, dees] = befriend(steam, 'Ann', 'Jörg', 'Dee');
  steam.persona(jorgs.id, { language: 'german' });
  steam.addWorkshopItem({ owner: dees.id, title: 'Regatta', files: { 'park.json': PARK } });
  const ann = await openWindow({ env: anns.env, args, load: false });
  const pad = await FakePad.plugInto(ann.page);
  await ann.load();

  await ann.press('COUCH');
  await pad.tap('A');
  await ann.page.getByLabel('Name', { exact: true }).fill('Kit');
  await ann.page.keyboard.press('Tab');
  await audit(ann.page, 'the couch', { mayScroll: true, smallest: true });
  await ann.press('DONE');
  await ann.openLobby();
  await ann.host();
  const jorg = await openWindow({ env: jorgs.env, args: [...args, '+connect_lobby', steam.lobbies()[0].id] });
  for (const window of [ann, jorg]) await window.expectSeated('Ann', 'Kit', 'Jörg');

  for (const window of [ann, jorg]) await window.openTab('CHAT');
  await jorg.page.getByLabel(german['chat.field']).fill('<b>Grüß euch');
  await jorg.page.keyboard.press('Enter');
  await expect(ann.page.getByRole('log', { name: 'CHAT' })).toHaveText('Jörg <b>Grüß euch');
  await audit(ann.page, 'the lobby’s chat', { mayScroll: true, smallest: true });

  const heard = await jorg.recordText();
  const playRun = async () => {
    await ann.press('START RUN');
    await expect(ann.draft).toContainText('Ann, PICK A PERK');
    await ann.perkCards.first().click();
    await expect(ann.draft).toContainText('Kit, PICK A PERK');
    await pad.choose(ann.perkCards.last());
    await expect
      .poll(
        async () => {
          await Promise.all([ann.page.keyboard.press('Space'), jorg.page.keyboard.press('Space'), pad.tap('LB')]);
          return ann.card('Results').isVisible();
        },
        { timeout: 120_000, intervals: [250] },
      )
      .toBe(true);
    await expect(jorg.card(german['results.heading'])).toContainText('Kit');
    const [english, theirs] = await Promise.all([ann, jorg].map(({ page }) => page.getByTestId('score').innerText()));
    expect(theirs).toBe(english.replaceAll(',', '.'));
    return english;
  };

  await ann.openTab('MAP');
  await ann.press('MY PARKS', 'WORKSHOP', 'SUBSCRIBE');
  await button(ann.card('WORKSHOP'), 'PICK').click();
  await jorg.openTab(german['lobby.tab.map']);
  await expect(jorg.text(JSON.parse(PARK).name).first()).toBeVisible();
  await playRun();
  expect(await heard()).toContain(`Kit${german['call.mine']}`);

  await ann.press('BACK TO LOBBY');
  await ann.page.getByRole('switch', { name: 'Daily seed' }).click();
  const score = await playRun();
  await audit(ann.page, 'a table’s results of the daily');
  await expect(jorg.page.getByTestId('standing')).toContainText('Platz 1');
  await expect
    .poll(() => Object.values(steam.leaderboards())[0]?.find(({ user }) => user === anns.id)?.file)
    .toBeTruthy();
  await jorg.page.close();

  const dee = await openWindow({ env: dees.env, args });
  await dee.press('SCORES');
  const row = dee.card('LEADERBOARDS').getByRole('listitem');
  await expect(row).toContainText(['Ann, Kit, Jörg and a bot']);
  await expect(row).toContainText([score]);
  await expect(row).toContainText(['Replay checked']);
  await row.getByRole('button').click();
  await expect(dee.hud).toContainText('Kit');
});
