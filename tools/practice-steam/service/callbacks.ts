import type { SteamCallback } from '../world';
import { layOutAnswer } from './server-answers';
import { u32, u64, u8 } from './wire';

/** Steam's id for the callback, then the fields of its struct, packed to 4 bytes as on Linux. */
function layOut(callback: SteamCallback): [id: number, ...fields: Buffer[]] {
  switch (callback.type) {
    case 'SteamServersConnected':
      return [101, u8(0)];
    case 'SteamServersDisconnected':
      return [103, u32(callback.result)];
    case 'GameLobbyJoinRequested':
      return [333, u64(callback.lobby), u64(callback.friend)];
    case 'LobbyEnter':
      // Between the two lie the chat permissions and the "locked" flag.
      return [504, u64(callback.lobby), u32(0), u32(0), u32(callback.response)];
    case 'LobbyDataUpdate':
      // A member equal to the lobby marks the lobby's own data; the last field is "success".
      return [505, u64(callback.lobby), u64(callback.lobby), u32(callback.gone ? 0 : 1)];
    case 'LobbyChatUpdate':
      return [506, u64(callback.lobby), u64(callback.user), u64(callback.user), u32(callback.flags)];
    case 'LobbyCreated':
      return [513, u32(callback.result), u64(callback.lobby)];
    case 'FloatingGamepadTextInputDismissed':
      return [738, u8(0)];
    case 'P2PSessionRequest':
      return [1202, u64(callback.remote)];
    case 'P2PSessionConnectFail':
      return [1203, u64(callback.remote), u8(callback.error)];
    default:
      return layOutAnswer(callback, 4);
  }
}

/** A `CallbackHeader`, as in ../shim/client.c, and the struct that it describes. */
export function encodeCallback(callback: SteamCallback): Buffer[] {
  const [id, ...fields] = layOut(callback);
  const struct = Buffer.concat(fields);
  return [u64('call' in callback ? callback.call : 0), u32(id), u32(struct.length), struct];
}
