// A process that loads the real steamworks.js and runs whatever functions its parent sends it.
import steamworks from 'steamworks.js';

const MAX_PACKET_BYTES = 2 * 1024 * 1024;

const game = {
  steamworks,
  client: null,
  lobby: null,
  heard: [],
  inbox: [],

  listen(name) {
    game.client.callback.register(steamworks.SteamCallback[name], (value) => game.heard.push({ name, ...value }));
  },

  /** Returns every packet so far, as text. */
  drain() {
    for (;;) {
      try {
        const { data, size, steamId } = game.client.networking.readP2PPacket(MAX_PACKET_BYTES);
        game.inbox.push({ from: String(steamId.steamId64), text: data.toString('utf8', 0, size) });
      } catch {
        return game.inbox;
      }
    }
  },
};

process.on('message', async ({ id, source, args }) => {
  try {
    process.send({ id, value: await new Function(`return ${source}`)()(game, ...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
process.on('disconnect', () => process.exit());
