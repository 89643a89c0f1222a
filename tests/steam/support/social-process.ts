// Prints Steam's language, a filtered line of chat, and whether each account that is named was invited to Remote Play.
import { connectSteam } from '../../../src-main/steam/addon';

const events = { joinRequested: () => undefined, lobbyGone: () => undefined, sessionRequested: () => undefined };
const { social } = connectSteam(480, events).value;
const ids = process.argv.slice(2);
const chat = social.filterChat(ids[0], 'Darn it, Åsa ⚾\0 darn');
const invited = ids.map((id) => social.inviteToRemotePlay(id));
process.stdout.write(JSON.stringify({ language: social.language(), chat, invited }), () => process.exit());
