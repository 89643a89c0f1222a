/** Steam friends, invites and knocks, as the page shows them. */
export const FRIENDS = {
  'friends.heading': 'Friends',
  'friends.search': 'Find a name',
  'friends.loading': 'Asking Steam for your friends…',
  'friends.none': 'Your Steam friends list is empty. You can still share the code.',
  'friends.noMatch': 'None of your friends has that name.',
  'friends.range': '{first, number}–{last, number} of {count, number}',
  'friends.pageNoun': 'page',
  'friends.overlay': 'USE STEAM’S OVERLAY',
  'friends.close': 'DONE',
  'friends.unnamed': 'Steam player',
  'friends.offline': 'Steam is offline. Friends, invites and joining come back when it does.',

  'friend.inGame': 'In Moonshot Derby',
  'friend.atTable': 'At another table',
  'friend.here': 'At this table',
  'friend.online': 'Online',
  'friend.inOtherGame': 'In another game',
  'friend.busy': 'Busy',
  'friend.away': 'Away',
  'friend.offline': 'Offline',

  'invite.button': '{status, select, sent {SENT} expired {RESEND} here {HERE} other {INVITE}}',
  'invite.label':
    '{status, select, sent {Invite sent to {name}} expired {Resend the invite to {name}} here {{name} is here} other {Invite {name}}}',

  'tables.heading': 'FRIENDS PLAYING NOW',
  'tables.company': '{others, plural, =0 {At a table} one {With # friend} other {With # friends}}',
  'tables.gone': 'Left that table',
  'tables.join': 'Join {name}',

  'policy.heading': 'WHO CAN JOIN',
  'policy.noun': 'rule for who can join',
  'policy.friends': 'Friends',
  'policy.friends.hint': 'Friends of anyone here walk in. Others knock, and the host decides.',
  'policy.anyone': 'Anyone',
  'policy.anyone.hint': 'Anyone with the code walks in, unless someone here has blocked them.',

  'knock.heading': '{count, plural, one {WANTS TO JOIN} other {# WANT TO JOIN}}',
  'knock.admit': 'LET IN',
  'knock.decline': 'TURN AWAY',

  'waiting.lobby': 'Waiting for Steam’s lobby…',
  'waiting.link': 'Steam is connecting you to the host. This can take up to 20 seconds.',
  'waiting.approval': 'The host has been asked to let you in.',
  'waiting.election': 'Its players are choosing a new host…',
  'waiting.answer': 'Waiting for the host to answer…',
} as const;
