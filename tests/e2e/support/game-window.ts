import { expect, type Locator, type Page } from '@playwright/test';
import type { BrowserGame } from '../../support/processes';

/** A Quick run is a few seconds at test speed on an idle machine, and far longer on a busy one. */
const RUN_TIMEOUT_MS = 180_000;

export function button(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true });
}

/** One player's window, worked as a player would: by what is written on it. */
export class GameWindow {
  /** Every frame that the page has sent to its game. */
  private readonly sent: string[] = [];

  constructor(
    readonly page: Page,
    readonly game: BrowserGame,
  ) {
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => this.sent.push(String(payload))));
  }

  get status() {
    return this.page.getByTestId('status');
  }

  get notice() {
    return this.page.getByTestId('notice');
  }

  /** A page without WebGL has an alert of its own. */
  get alert() {
    return this.page.getByRole('alert').filter({ hasNotText: 'WebGL' });
  }

  get seats() {
    return this.page.getByTestId('seat');
  }

  get hud() {
    return this.page.getByTestId('hud');
  }

  get draft() {
    return this.card('Perk draft');
  }

  get perkCards() {
    return this.page.getByTestId('perk-card');
  }

  get log() {
    return this.page.getByRole('log');
  }

  get codeField() {
    return this.page.getByLabel('OR JOIN WITH A CODE');
  }

  get messages() {
    return this.page.getByRole('region', { name: 'Messages' });
  }

  get savedRun() {
    return this.page.getByRole('group', { name: 'Unfinished run' });
  }

  get friendRows() {
    return this.card('INVITE FRIENDS').getByRole('listitem');
  }

  knockOf(name: string) {
    return this.messages.getByRole('listitem').filter({ hasText: name });
  }

  button(name: string) {
    return button(this.page, name);
  }

  card(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  text(words: string | RegExp) {
    return this.page.getByText(words);
  }

  payloadsOf(name: string) {
    return this.sent.map((frame) => JSON.parse(frame)).flatMap((frame) => (frame.name === name ? [frame.payload] : []));
  }

  timesRequested(name: string) {
    return this.payloadsOf(name).length;
  }

  async load() {
    await this.page.goto(`${this.game.url}&quality=low`);
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses a button on the question that is being asked. The screen behind may have one of the same name. */
  async answer(name: string) {
    await button(this.page.locator('dialog:modal'), name).click();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  /** From the title or the pause card. The draft then waits, however slow the test. */
  async turnOffDraftTimer() {
    await this.press('SETTINGS');
    await this.openTab('ASSISTS');
    await this.page.getByRole('switch', { name: 'No draft timer' }).click();
    await this.press('DONE');
  }

  /** Reaches a button with Tab and presses it with Enter. */
  async pressByKeys(name: string) {
    const target = this.button(name);
    await expect(target).toBeEnabled();
    for (let stops = 0; stops < 40 && !(await target.evaluate((it) => it === document.activeElement)); stops++) {
      await this.page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    await this.page.keyboard.press('Enter');
  }

  /** From the title, whichever mode it shows. */
  async openLobby() {
    await expect(this.button('CHANGE MODE')).toBeVisible();
    if (await this.button('PLAY SOLO').isVisible()) await this.press('CHANGE MODE');
    await this.press('PLAY CO-OP');
    await expect(this.status).toHaveText('NOT CONNECTED');
  }

  /** Resolves to the code on the screen. */
  async host() {
    await this.press('HOST A GAME');
    await expect(this.status).toHaveText('HOSTING');
    return this.page.getByTestId('code').innerText();
  }

  async join(code: string) {
    await this.codeField.fill(code);
    await this.codeField.press('Enter');
  }

  async expectSeated(...names: string[]) {
    await expect(this.seats.locator('bdi')).toHaveText(names);
  }

  /** Takes the first card of any draft that is in the way. */
  async expectPlaying() {
    await expect
      .poll(
        async () => {
          await this.perkCards.evaluateAll((cards: HTMLElement[]) => cards[0]?.click());
          return this.hud.getAttribute('data-phase');
        },
        { intervals: [250] },
      )
      .toMatch(/set|windup|pitch|flight|tally/);
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  async waitForResults() {
    await expect(this.card('Results')).toBeVisible({ timeout: RUN_TIMEOUT_MS });
  }

  /** For words that come and go faster than a test can look. Resolves to a function that gives all seen since. */
  async recordText() {
    const seen = await this.page.evaluateHandle(() => {
      const texts = new Set<string>();
      const record = () => document.querySelectorAll('p').forEach((line) => texts.add(line.textContent));
      new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
      return texts;
    });
    return () => seen.evaluate((texts) => [...texts].join('\n'));
  }

  /** Swings away until the results are up. Resolves to the team's score. */
  async swingUntilResults() {
    await expect
      .poll(
        async () => {
          await this.page.keyboard.press('Space');
          return this.card('Results').isVisible();
        },
        { timeout: RUN_TIMEOUT_MS, intervals: [250] },
      )
      .toBe(true);
    return Number((await this.page.getByTestId('score').innerText()).replaceAll(',', ''));
  }

  /** Nothing may spill out of its panel, no panel out of the window, and no text may be under 1rem. */
  async expectEverythingFits() {
    const misfits = await this.page.evaluate(async () => {
      await document.fonts.ready;
      const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const within = (inner: DOMRect, outer: DOMRect) =>
        inner.left >= outer.left &&
        inner.top >= outer.top &&
        inner.right <= outer.right &&
        inner.bottom <= outer.bottom;
      return [...document.querySelectorAll('.ui-panel')].flatMap((panel) => {
        const frame = panel.getBoundingClientRect();
        const parts = [...panel.querySelectorAll('button, input, bdi, h2, dt, dd, li, .ui-pill, .ui-well')];
        const spilled = parts.filter((part) => !within(part.getBoundingClientRect(), frame));
        const small = parts.filter((part) => parseFloat(getComputedStyle(part).fontSize) < remPx - 0.01);
        const outside = within(frame, new DOMRect(0, 0, innerWidth, innerHeight)) ? [] : [panel];
        return [...outside, ...spilled, ...small].map((part) => part.outerHTML.slice(0, 200));
      });
    });
    expect(misfits).toEqual([]);
  }
}
