// One harmless call of each feature that comes through Steam's flat API. None reaches another player or writes a file.
import { existsSync } from 'node:fs';
import { describeError } from '@shared/core/result';
import { message } from '@shared/text/message';
import { MAX_CLOUD_BYTES } from '../../app/steam/cloud-save';
import type { Binding } from '../../steam/addon';
import { ACTION_SET } from '../../steam/addon-devices';
import type { CallsOf, FlatApi, FlatFeature } from '../../steam/flat-api';
import { filterText, FRIENDS_FLAG, GAME_INFO, MAX_AVATAR_PIXELS } from '../../steam/flat-social';
import type { Pump } from '../../steam/pump';
import { type Seen, type Tell, timeUntil } from './finding';
import { tryLeaderboards, trySharedFiles } from './result-trials';

const FRIEND_RELATIONSHIP = 3;
const MANIFEST_WAIT_MS = 1000;
const HARMLESS_TEXT = 'Nice hit ⚾';

export interface TrialContext {
  binding: Binding;
  pump: Pump;
  /** The doctor's own, in which it is alone. */
  lobbyId: bigint;
  manifestFile: string;
}

/** Steam says in these variables that it runs on a Deck or in Big Picture. */
export function hasSteamKeyboard(): boolean {
  return ['SteamDeck', 'SteamTenfoot', 'SteamGamepadUI'].some((name) => process.env[name] === '1');
}

type Trial<Feature extends FlatFeature> = (
  calls: CallsOf<Feature>,
  context: TrialContext & { me: bigint },
) => Seen | Promise<Seen>;

function answered(value: boolean, expected = value): Seen {
  return { text: message('doctor.flat.answered', { answer: Number(value) }), odd: value !== expected };
}

/** The game gives the path both before and after `init`, since Valve does not say which is right. This tells them apart. */
const tryManifest: Trial<'inputManifest'> = async (calls, { binding: { input }, manifestFile }) => {
  if (!existsSync(manifestFile)) return { text: message('doctor.flat.noManifest', { path: manifestFile }), odd: true };
  const loads = async (): Promise<boolean> =>
    (await timeUntil(() => input.getActionSet(ACTION_SET) !== 0n, MANIFEST_WAIT_MS)) !== null;
  const before = calls.SetInputActionManifestFilePath(manifestFile);
  input.init();
  const loadedBefore = await loads();
  const after = calls.SetInputActionManifestFilePath(manifestFile);
  const loaded = loadedBefore ? 'before' : (await loads()) ? 'after' : 'never';
  const controllers = input.getControllers().length;
  return {
    text: message('doctor.flat.manifest', { before: String(before), after: String(after), loaded, controllers }),
    // With no controller, Steam may put off loading it.
    odd: loaded === 'never' && (controllers > 0 || !(before || after)),
  };
};

const TRIALS: { [Feature in FlatFeature]: Trial<Feature> } = {
  // A lobby has just been made, so Steam is online.
  onlineStatus: (calls) => answered(calls.BLoggedOn(), true),
  overlayStatus: (calls) => answered(calls.IsOverlayEnabled()),
  friends: (calls) => {
    const count = calls.GetFriendCount(FRIENDS_FLAG);
    if (count <= 0) return { text: message('doctor.flat.noFriends'), odd: count < 0 };
    const friend = BigInt(calls.GetFriendByIndex(0, FRIENDS_FLAG));
    calls.GetFriendPersonaState(friend);
    calls.GetFriendGamePlayed(friend, Buffer.alloc(GAME_INFO.sizeBytes));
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
  cloud: (calls, { binding }) => {
    const file = binding.cloud.listFiles().find(({ size }) => size > 0 && size <= MAX_CLOUD_BYTES);
    if (!file) return { text: message('doctor.flat.noCloudFile'), odd: calls.FileExists('no-such-file') };
    const sizeBytes = calls.GetFileSize(file.name);
    const readBytes = calls.FileRead(file.name, Buffer.alloc(sizeBytes), sizeBytes);
    const listedBytes = Number(file.size);
    return { text: message('doctor.flat.cloudRead', { readBytes, listedBytes }), odd: readBytes !== listedBytes };
  },
  // Where Steam has a keyboard, this would leave it open. The self-test has a person try it there.
  keyboard: (calls, { binding }) =>
    hasSteamKeyboard() || binding.utils.isSteamRunningOnSteamDeck()
      ? { text: message('doctor.flat.untried') }
      : answered(calls.ShowFloatingGamepadTextInput(0, 0, 0, 1, 1)),
  inputManifest: tryManifest,
  textFilter: (calls, { me }) => {
    const hasFilter = calls.InitFilterText(0);
    const intact = filterText(calls, me, HARMLESS_TEXT) === HARMLESS_TEXT;
    const values = { hasFilter: String(hasFilter), intact: String(intact) };
    return { text: message('doctor.flat.filtered', values), odd: !intact };
  },
  // There is no user 0, so nobody is invited.
  remotePlay: (calls) => answered(calls.BSendRemotePlayTogetherInvite(0n)),
  leaderboards: (calls, { pump }) => tryLeaderboards(calls, pump),
  sharedFiles: (calls, { pump }) => trySharedFiles(calls, pump),
};

async function tryFeature<Feature extends FlatFeature>(
  feature: Feature,
  calls: CallsOf<Feature>,
  context: TrialContext,
): Promise<Seen> {
  const me = context.binding.localplayer.getSteamId().steamId64;
  try {
    return await TRIALS[feature](calls, { ...context, me });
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
