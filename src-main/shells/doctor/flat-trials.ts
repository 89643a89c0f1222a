// One harmless call of each feature that comes through Steam's flat API. None reaches another player, or changes anything
// that outlasts the doctor's lobby.
import { describeError } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { Binding } from '../../transport/steam/addon';
import type { CallsOf, FlatApi, FlatFeature } from '../../transport/steam/flat-api';
import type { Tell } from './finding';

const FRIENDS_FLAG = 4;
const FRIEND_RELATIONSHIP = 3;
const FRIEND_GAME_INFO_BYTES = 24;
const MAX_AVATAR_PIXELS = 184;

export interface TrialContext {
  binding: Binding;
  /** The doctor's own, in which it is alone. */
  lobbyId: bigint;
}

/** Gives what it saw, which is wrong if `odd`. */
type Trial<Feature extends FlatFeature> = (
  calls: CallsOf<Feature>,
  context: TrialContext & { me: bigint },
) => Seen | Promise<Seen>;
type Seen = { text: Message; odd?: boolean };

function answered(value: boolean, expected = value): Seen {
  return { text: message('doctor.flat.answered', { answer: Number(value) }), odd: value !== expected };
}

const TRIALS: { [Feature in FlatFeature]?: Trial<Feature> } = {
  // A lobby has just been made, so Steam is online.
  onlineStatus: (calls) => answered(calls.BLoggedOn(), true),
  overlayStatus: (calls) => answered(calls.IsOverlayEnabled()),
  friends: (calls) => {
    const count = calls.GetFriendCount(FRIENDS_FLAG);
    if (count <= 0) return { text: message('doctor.flat.noFriends'), odd: count < 0 };
    const friend = BigInt(calls.GetFriendByIndex(0, FRIENDS_FLAG));
    calls.GetFriendPersonaState(friend);
    calls.GetFriendGamePlayed(friend, Buffer.alloc(FRIEND_GAME_INFO_BYTES));
    const isRead =
      calls.GetFriendRelationship(friend) === FRIEND_RELATIONSHIP && Boolean(calls.GetFriendPersonaName(friend));
    return { text: message(isRead ? 'doctor.flat.friendRead' : 'doctor.flat.friendUnread'), odd: !isRead };
  },
  avatars: (calls, { me }) => {
    calls.RequestUserInformation(me, false);
    const image = calls.GetMediumFriendAvatar(me);
    if (image <= 0) return { text: message('doctor.flat.noAvatar') };
    const [width, height] = [new Uint32Array(1), new Uint32Array(1)];
    calls.GetImageSize(image, width, height);
    const size = { width: width[0] ?? 0, height: height[0] ?? 0 };
    const isSane = Object.values(size).every((pixels) => pixels > 0 && pixels <= MAX_AVATAR_PIXELS);
    const bytes = size.width * size.height * 4;
    const isRead = isSane && calls.GetImageRGBA(image, Buffer.alloc(bytes), bytes);
    return { text: message(isRead ? 'doctor.flat.avatarRead' : 'doctor.flat.avatarUnread', size), odd: !isRead };
  },
  playedWith: (calls, { me }) => {
    calls.SetPlayedWith(me);
    return { text: message('doctor.flat.returned') };
  },
  // There is no lobby 0, so nobody is invited.
  directInvites: (calls, { me }) => answered(calls.InviteUserToLobby(0n, me)),
  lobbyOwner: (calls, { lobbyId, me }) => answered(calls.SetLobbyOwner(lobbyId, me)),
  lobbyCheck: (calls, { lobbyId }) => answered(calls.RequestLobbyData(lobbyId), true),
};

async function tryFeature<Feature extends FlatFeature>(
  feature: Feature,
  calls: CallsOf<Feature>,
  context: TrialContext,
): Promise<Seen> {
  const me = context.binding.localplayer.getSteamId().steamId64;
  try {
    return (await TRIALS[feature]?.(calls, { ...context, me })) ?? { text: message('doctor.flat.untried') };
  } catch (error) {
    return { text: message('doctor.flat.threw', { detail: describeError(error) }), odd: true };
  }
}

/** Says which features are off and why, and tries the others. */
export async function examineFlatApi(api: FlatApi, context: TrialContext, tell: Tell): Promise<void> {
  const features = Object.keys(api) as FlatFeature[];
  const offByReason = new Map<string, FlatFeature[]>();
  if (features.some((feature) => api[feature].ok)) tell('note', message('doctor.flat.loaded'));
  for (const feature of features) {
    const calls = api[feature];
    if (calls.ok) {
      const { text, odd } = await tryFeature(feature, calls.value as CallsOf<FlatFeature>, context);
      tell(odd ? 'degraded' : 'note', message(odd ? 'doctor.flat.odd' : 'doctor.flat.on', { feature, text }));
    } else offByReason.set(calls.error, [...(offByReason.get(calls.error) ?? []), feature]);
  }
  for (const [detail, off] of offByReason)
    tell('degraded', message('doctor.flat.off', { features: off.join(', '), detail }));
}
