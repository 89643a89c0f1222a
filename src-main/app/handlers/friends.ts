import type { PlayerId } from '@shared/bridge/view';
import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { lobbyIdOf } from '../../transport/steam/code';
import type { Game } from '../game';
import { asHost, command, defineHandlers, type Done, refuse } from './handlers';

function inviteFriend({ backends, log }: Game, code: string, id: PlayerId): Done {
  const { friends, inviteToLobby, isOnline } = backends.social;
  if (!friends || !inviteToLobby) return refuse('error.noFriendList');
  if (isOnline?.() === false) return refuse('steam.offline');
  if (friends.relationshipTo(id) !== 'friend') return fail(message('error.noSuchFriend', { id }));
  const lobbyId = lobbyIdOf(code);
  if (!lobbyId.ok || !inviteToLobby(lobbyId.value, id)) return refuse('error.inviteNotSent');
  log.add(message('log.invited', { name: backends.nameOf(id) ?? id }));
  return ok();
}

/** Steam friends: listing them, inviting them, and deciding about those who are nobody's friend. */
export const friendHandlers = defineHandlers((game) => {
  const { backends, friendList } = game;
  return {
    listFriends: async () => {
      const { friends } = backends.social;
      return friends
        ? ok(await friendList.read(friends))
        : fail(backends.steamProblem ?? message('error.noFriendList'));
    },
    getAvatar: ({ id }) => ok(backends.social.avatarOf?.(id) ?? null),
    invite: ({ id }) => {
      const { session } = game;
      if (!session?.view.table) return refuse('error.noSession');
      if (!session.transport.invite) return refuse('error.steamOnly');
      if (id !== undefined) return inviteFriend(game, session.view.table.code, id);
      // Without the overlay, Steam may still raise its own window, so it is asked either way.
      session.transport.invite();
      if (backends.social.isOverlayEnabled?.() === false) game.log.add(message('log.noOverlay'), true);
      return ok();
    },
    inviteToRemotePlay: ({ id }) => {
      const { friends, inviteToRemotePlay, isOnline } = backends.social;
      if (!friends || !inviteToRemotePlay) return refuse('couch.noRemotePlay');
      if (isOnline?.() === false) return refuse('steam.offline');
      if (friends.relationshipTo(id) !== 'friend') return fail(message('error.noSuchFriend', { id }));
      if (!inviteToRemotePlay(id)) return refuse('couch.remotePlayFailed');
      game.log.add(message('couch.remotePlaySent', { name: backends.nameOf(id) ?? id }), true);
      return ok();
    },
    answerKnock: ({ id, admit }) =>
      asHost(game, ({ applicants }) => {
        if (!applicants.some((applicant) => applicant.id === id && applicant.status === 'knocking'))
          return fail(message('error.notKnocking', { id }));
        return command(game, { type: 'answerKnock', id, admit });
      }),
  };
});
