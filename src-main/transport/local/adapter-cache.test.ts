import os from 'node:os';
import { expect, test, vi } from 'vitest';
import { pickBroadcastHosts, rankLanAddresses } from './interfaces';
import { nodeNetwork } from './node-network';

test('adapters are listed once on the game’s thread, and a change is still noticed', async () => {
  const real = os.networkInterfaces();
  const unplugged = { eth9: [{ family: 'IPv4', internal: false, address: '203.0.113.9', netmask: '255.255.255.0' }] };
  // The worker thread has its own `os`, so it sees the real adapters. No socket is opened here.
  const list = vi.spyOn(os, 'networkInterfaces').mockReturnValue(unplugged);
  const network = nodeNetwork(false);
  expect(list).not.toHaveBeenCalled();
  expect([network.lanAddresses()[0].address, network.broadcastHosts()]).toEqual(['203.0.113.9', ['203.0.113.255']]);
  await vi.waitFor(() => expect(network.lanAddresses()).toEqual(expect.arrayContaining(rankLanAddresses(real, null))), {
    timeout: 30_000,
  });
  expect(network.broadcastHosts()).toEqual(pickBroadcastHosts(real));
  expect(list).toHaveBeenCalledOnce();
});
