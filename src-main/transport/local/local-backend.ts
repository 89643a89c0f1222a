import { DEFAULT_PORT } from '@shared/bridge/settings';
import { mapOk } from '@shared/core/result';
import type { Backend } from '../transport';
import { BeaconBrowser } from './beacon';
import { addressOf, readAddress } from './code';
import { type LocalPorts, LocalTransport } from './local-transport';
import { addressText } from './network';
import { OwnAddress } from './own-address';

/** Play on this machine or over the LAN, with no Steam. */
export function localBackend(ports: LocalPorts): Backend {
  const own = new OwnAddress(ports.network);
  return {
    me: ports.identity.id,
    personaName: () => null,
    readCode: (text) => mapOk(addressOf(text, ports.network.loopbackOnly), addressText),
    host: (port = DEFAULT_PORT) => new LocalTransport(ports, own, { port }),
    join: (code, others = []) => {
      const address = readAddress(code);
      if (!address.ok) throw new Error(`${code} did not come from readCode`);
      return new LocalTransport(ports, own, { port: 0, join: address.value, others });
    },
    ownAddresses: own,
    browse: () => new BeaconBrowser(ports.network, ports.version),
  };
}
