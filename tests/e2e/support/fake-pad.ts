import { expect, type Locator, type Page } from '@playwright/test';

/** Button numbers in the standard layout. */
const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, View: 8, Start: 9, up: 12, down: 13, left: 14, right: 15 };
type ButtonName = keyof typeof BUTTONS;

interface PadInPage {
  /** Resolves once the page has polled the pad as changed, so nothing depends on how fast the machine is. */
  set: (
    change: { plugged?: boolean; mapping?: string; held?: number[]; axes?: number[] },
    polls?: number,
  ) => Promise<void>;
  /** One step of the d-pad, which is too short to repeat. */
  step: (button: number) => Promise<void>;
  rumbles: object[];
}

declare global {
  interface Window {
    fakePad: PadInPage;
  }
}

function installInPage(id: string) {
  const state = { plugged: true, mapping: 'standard', held: [] as number[], axes: [0, 0, 0, 0], timestamp: 0 };
  const waiting: (() => void)[] = [];
  const rumbles: object[] = [];
  const vibrationActuator = { playEffect: async (_type: string, effect: object) => rumbles.push(effect) };
  navigator.getGamepads = () => {
    waiting.splice(0).forEach((wake) => wake());
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: state.held.includes(button) }));
    const pad = { ...state, id, index: 1, connected: true, buttons, vibrationActuator };
    // A second pad lies on the desk throughout, with a worn stick.
    const idle = { ...pad, id: 'Idle', index: 0, mapping: 'standard', axes: [-0.23, 0], buttons: [] };
    return [idle, state.plugged ? pad : null, null, null] as unknown as Gamepad[];
  };
  const set: PadInPage['set'] = async (change, polls = 2) => {
    Object.assign(state, change, { timestamp: performance.now() });
    for (let poll = 0; poll < polls; poll++) await new Promise<void>((wake) => waiting.push(wake));
  };
  const step: PadInPage['step'] = async (button) => {
    await set({ held: [button] }, 1);
    await set({ held: [] }, 1);
  };
  window.fakePad = { set, step, rumbles };
}

/** Heads for the target, and tries another way each time that it finds itself somewhere again. */
async function steerInPage(target: Element, { up, down, left, right }: typeof BUTTONS) {
  const visits = new Map<Element, number>();
  for (let steps = 0; steps < 300 && target.isConnected && document.activeElement !== target; steps++) {
    const here = document.activeElement ?? document.body;
    const [from, to] = [here.getBoundingClientRect(), target.getBoundingClientRect()];
    const gapsPx = [
      [up, from.top - to.bottom],
      [down, to.top - from.bottom],
      [left, from.left - to.right],
      [right, to.left - from.right],
    ];
    const ways = gapsPx.slice(0, here.matches('[type=range]') ? 2 : 4).sort((a, b) => b[1] - a[1]);
    const tries = visits.get(here) ?? 0;
    visits.set(here, tries + 1);
    await window.fakePad.step(ways[tries % ways.length][0]);
  }
  return document.activeElement === target;
}

/** Tries every direction from every control that it has come to. Only going back to one is done by script. */
async function exploreInPage(controls: Element[], { up, down, left, right }: typeof BUTTONS) {
  await window.fakePad.step(up);
  const reached = new Set([document.activeElement]);
  const missed = () => controls.filter((control) => !reached.has(control));
  for (const control of reached) {
    if (!(control instanceof HTMLElement) || missed().length === 0) break;
    for (const way of control.matches('[type=range]') ? [up, down] : [up, down, left, right]) {
      control.focus();
      await window.fakePad.step(way);
      reached.add(document.activeElement);
    }
  }
  return missed().map((control) => control.ariaLabel ?? control.textContent);
}

/** A pad in the player's hands. Plug it in before the page loads. */
export class FakePad {
  private constructor(private readonly page: Page) {}

  static async plugInto(page: Page, id = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e)') {
    await page.addInitScript(installInPage, id);
    return new FakePad(page);
  }

  async setPlugged(plugged: boolean) {
    await this.page.evaluate((change) => window.fakePad.set(change), { plugged });
  }

  /** With `''`, the browser does not know its layout. */
  async setMapping(mapping: string) {
    await this.page.evaluate((change) => window.fakePad.set(change), { mapping });
  }

  /** Up is −y, as the browser gives it. */
  async tilt(x: number, y: number) {
    await this.page.evaluate((axes) => window.fakePad.set({ axes }), [x, y, 0, 0]);
  }

  async hold(...names: ButtonName[]) {
    const held = names.map((name) => BUTTONS[name]);
    await this.page.evaluate((change) => window.fakePad.set(change), { held });
  }

  async tap(name: ButtonName) {
    await this.page.evaluate(async (button) => {
      await window.fakePad.set({}, 1);
      await window.fakePad.set({ held: [button] });
      await window.fakePad.set({ held: [] });
    }, BUTTONS[name]);
  }

  async steerTo(control: Locator) {
    await expect(control).toBeEnabled();
    expect(await control.evaluate(steerInPage, BUTTONS), `the d-pad reaches ${String(control)}`).toBe(true);
  }

  async choose(control: Locator) {
    await this.steerTo(control);
    await expect(this.page.locator('html')).not.toHaveAttribute('data-settling');
    await this.tap('A');
  }

  /** Replaces a field's text, by the on-screen keyboard. */
  async type(field: Locator, text: string) {
    const board = this.page.getByRole('dialog', { name: 'On-screen keyboard' });
    const key = (name: string) => board.getByRole('button', { name, exact: true });
    await this.choose(field);
    await this.choose(key('CLEAR'));
    for (const character of text) {
      if (!(await key(character).isVisible())) await this.choose(key('SHIFT'));
      await this.choose(key(character));
    }
    await this.choose(key('DONE'));
    await expect(board).toBeHidden();
  }

  async expectToReachAll(within: Page | Locator = this.page) {
    const controls = within.locator('button:enabled, input:enabled, a[href], [tabindex="0"]').visible();
    await expect(controls.first()).toBeVisible();
    expect(await controls.evaluateAll(exploreInPage, BUTTONS), 'controls out of the d-pad’s reach').toEqual([]);
  }
}
