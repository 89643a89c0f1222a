/** Steam friends, invites and knocks, as the page shows them. */
export const FRIENDS = {
  'friends.heading': 'Friends',
} as const;
