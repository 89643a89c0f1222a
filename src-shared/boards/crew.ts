import { z } from 'zod';
import { MAX_NAME_UNITS } from '../bridge/names';
import { unpackAssists } from '../game/assists';
import { DIFFICULTY_IDS } from '../game/content/difficulties';
import { actionOf, PLACES, valueOf } from '../game/input';
import { BOT } from '../replays/input-log';
import type { ReplayBody } from '../replays/replay-file';

/** An entry's details store these as bits, so the order is fixed. `easierTiming` is a timing level below the table's. */
export const ASSIST_IDS = ['wideWindows', 'autoRun', 'noDraftTimer', 'easierTiming'] as const;
export type AssistId = (typeof ASSIST_IDS)[number];

export const assistListSchema = z.array(z.enum(ASSIST_IDS)).max(ASSIST_IDS.length);

/** By place; null where only a bot played. A name is empty for a player who typed none. */
export const crewSchema = z
  .array(z.object({ name: z.string().max(2 * MAX_NAME_UNITS), assists: assistListSchema }).nullable())
  .length(PLACES);
export type Crew = z.infer<typeof crewSchema>;

/** By place, each assist that was on at any moment, so that turning one off before the end hides nothing. */
export function assistsIn({ terms, segments, inputs }: ReplayBody): AssistId[][] {
  const tableLevel = DIFFICULTY_IDS.indexOf(terms.difficulty);
  return Array.from({ length: PLACES }, (_, place) => {
    const settings = segments.flatMap(({ from }) => from?.players[place]?.assists ?? []);
    const levels = segments.map(({ from }) =>
      DIFFICULTY_IDS.findIndex((id) => id === from?.routes?.players[place]?.level),
    );
    for (let index = place; index < inputs.length; index += PLACES) {
      const input = inputs[index] ?? BOT;
      const action = input === BOT ? 'none' : actionOf(input);
      if (action === 'assist') settings.push(unpackAssists(valueOf(input)));
      if (action === 'level') levels.push(valueOf(input) - 1);
    }
    return ASSIST_IDS.filter((id) =>
      id === 'easierTiming'
        ? levels.some((level) => level >= 0 && level < tableLevel)
        : settings.some((each) => each[id]),
    );
  });
}

export function withAssists(crew: Crew, more: readonly AssistId[][]): Crew {
  return crew.map((player, place) => {
    const assists = ASSIST_IDS.filter((id) => player?.assists.includes(id) === true || more[place]?.includes(id));
    return player && { ...player, assists };
  });
}
