import { placeName } from '../bridge/names';
import { currentLocale, t } from '../text/say';
import type { Board } from './board';
import { ASSIST_IDS, type AssistId, type Crew } from './crew';

/** All that the lines for pasting tell. */
export interface DailyResult {
  day: string;
  score: number;
  bestPitch: number;
  crew: Crew;
}

export function listWords(words: string[]): string {
  return new Intl.ListFormat(currentLocale(), { type: 'unit', style: 'short' }).format(words);
}

/** A board's day is the same date everywhere, so it is not put into the reader's time zone. */
export function describeDay(day: string): string {
  return new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'medium', timeZone: 'UTC' }).format(Date.parse(day));
}

export function describeBoard(board: Board): string {
  if (board.kind === 'daily') return t('board.dailyOf', { day: describeDay(board.day) });
  return t('board.endlessOf', { park: t(`park.${board.park}`), difficulty: t(`difficulty.${board.difficulty}`) });
}

export function namesOf(crew: Crew): string[] {
  return crew.flatMap((player, place) => (player ? placeName(player.name, place) : []));
}

export function describeAssist(id: AssistId): string {
  return t(id === 'easierTiming' ? 'board.easierTiming' : `settings.${id}`);
}

export function assistsOf(crew: Crew): AssistId[] {
  return ASSIST_IDS.filter((id) => crew.some((player) => player?.assists.includes(id)));
}

/** `wrap` may isolate each name, for a page. */
export function describeCrew(crew: Crew, wrap = (name: string): string => name): string {
  const names = namesOf(crew).map(wrap);
  return t('board.crew', { names: listWords(names), bots: crew.length - names.length });
}

/** A few lines to paste to friends. They give away nothing of the run itself. */
export function dailyText({ day, score, bestPitch, crew }: DailyResult): string {
  const assists = assistsOf(crew).map(describeAssist);
  return [
    t('board.share.heading', { day: describeDay(day) }),
    t('board.share.score', { score, bestPitch }),
    describeCrew(crew),
    t('board.share.assists', { count: assists.length, assists: listWords(assists) }),
  ].join('\n');
}
