import { z } from 'zod';
import type { Message } from '../text/message';
import { pageFactsSchema } from './devices';

// What the self-test and its page say to each other. An ordinary game sends none of it.

export type Verdict = 'ok' | 'note' | 'failed' | 'skipped';
export type CheckId =
  | 'selfTest'
  | 'steam'
  | 'window'
  | 'bridge'
  | 'timers'
  | 'sound'
  | 'pads'
  | 'picture'
  | 'overlay'
  | 'keyboard'
  | 'titleBar'
  | 'invite';

export interface ReportLine {
  check: CheckId;
  verdict: Verdict;
  text: Message;
}

const amount = z.number().min(0);

/** What the page measures when asked. The judging is left to the main process. */
export const MEASUREMENTS = {
  window: z.strictObject({ width: amount, height: amount, visible: z.boolean() }),
  bridge: z.strictObject({ sent: amount, answered: amount, medianMs: amount }),
  clock: z.strictObject({ stepMs: amount }),
  /** `blocked` is a browser that wants a click first. */
  sound: z.strictObject({ state: z.enum(['running', 'blocked', 'stopped']), latencyMs: amount }),
  pads: z.strictObject({ standard: amount, other: amount }),
  picture: z.strictObject({ colours: amount, framesPerSecond: amount, pictures: amount, software: z.boolean() }),
  facts: pageFactsSchema,
};
export type MeasurementId = keyof typeof MEASUREMENTS;
export type Measured<Id extends MeasurementId> = z.infer<(typeof MEASUREMENTS)[Id]>;

export type QuestionId = 'sound' | 'pads' | 'overlay' | 'keyboard' | 'titleBar' | 'invite' | 'inviteMissed' | 'done';
export const choiceSchema = z.enum(['yes', 'no', 'skip']);
export type Choice = z.infer<typeof choiceSchema>;

export type Prompt = { measure: MeasurementId } | { question: QuestionId };

export interface SelfTestView {
  lines: ReportLine[];
  /** An answer carries the serial of its prompt, so that a late one is not taken for the next. */
  prompt: (Prompt & { serial: number }) | null;
  /** The person is using the game's own screens, so the card stands aside. */
  hidden: boolean;
  /** Null until the report is finished. */
  reportPath: string | null;
}

/** The page's end. A failed measurement is answered with null. */
export interface SelfTestPort {
  subscribe: (listener: (view: SelfTestView) => void) => void;
  answer: (serial: number, answer: unknown) => void;
}
