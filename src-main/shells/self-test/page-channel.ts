import {
  type Choice,
  choiceSchema,
  type Measured,
  type MeasurementId,
  MEASUREMENTS,
  type Prompt,
  type QuestionId,
  type SelfTestView,
} from '@shared/bridge/self-test';

/** A page that is loaded again is back within this time. One that is not has been closed. */
export const RELOAD_MS = 10_000;

type Listener = (view: SelfTestView) => void;

/** The self-test's end of its conversation with the page. A page that connects late, or again, gets the whole view. */
export class PageChannel {
  private view: SelfTestView = { lines: [], prompt: null, hidden: false, reportPath: null };
  private readonly pages = new Set<Listener>();
  private serial = 0;
  private settle: ((answer: unknown) => void) | null = null;
  private goneTimer: NodeJS.Timeout | undefined;

  constructor(private readonly onPageGone: () => void) {}

  /** Returns the function that detaches it. */
  attach(page: Listener): () => void {
    clearTimeout(this.goneTimer);
    this.pages.add(page);
    page(this.view);
    return () => {
      this.pages.delete(page);
      if (this.pages.size === 0) this.goneTimer = setTimeout(this.onPageGone, RELOAD_MS);
    };
  }

  receive(serial: number, answer: unknown): void {
    if (serial === this.serial) this.settle?.(answer);
  }

  show(changes: Partial<SelfTestView>): void {
    this.view = { ...this.view, ...changes };
    for (const page of this.pages) page(this.view);
  }

  /** Null if the page could not measure it, or did not answer in time. */
  async measure<Id extends MeasurementId>(id: Id, timeoutMs: number): Promise<Measured<Id> | null> {
    const timer = setTimeout(() => this.settle?.(null), timeoutMs);
    const answer = await this.prompt({ measure: id });
    clearTimeout(timer);
    return (MEASUREMENTS[id].safeParse(answer).data as Measured<Id> | undefined) ?? null;
  }

  /** Waits for as long as the person takes. */
  async ask(question: QuestionId): Promise<Choice> {
    return choiceSchema.catch('skip').parse(await this.prompt({ question }));
  }

  private async prompt(prompt: Prompt): Promise<unknown> {
    const answer = await new Promise((resolve) => {
      this.settle = resolve;
      this.show({ prompt: { ...prompt, serial: ++this.serial } });
    });
    this.settle = null;
    this.show({ prompt: null });
    return answer;
  }
}
