/** What is shown over the park during a pitch. */
export const PLAY = {
  'play.bot': 'Bot',
} as const;
