import type { NetworkInterfaceInfo } from 'node:os';
import type { LanAddress } from '@shared/bridge/view';
import { LOOPBACK } from './network';

export type Interfaces = Partial<Record<string, NetworkInterfaceInfo[]>>;

const NO_MAC = '00:00:00:00:00:00';
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^/];

export const THIS_MACHINE: LanAddress = { address: LOOPBACK, adapter: 'loopback' };

function outward(interfaces: Interfaces): (NetworkInterfaceInfo & { name: string })[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter((info) => info.family === 'IPv4' && !info.internal);
}

/**
 * This machine's addresses, first the one that a friend on the same LAN is most likely to reach. `routed` is the source
 * address of the default route. Adapters' names say nothing: Windows calls them all "Ethernet", in any language.
 */
export function rankLanAddresses(interfaces: Interfaces, routed: string | null): LanAddress[] {
  const demerits = ({ address, netmask, mac }: NetworkInterfaceInfo): number[] => [
    Number(address.startsWith('169.254.')),
    // A VPN can hold the default route, but a tunnel has no hardware address, or no subnet.
    Number(mac === NO_MAC || netmask === '255.255.255.255'),
    Number(address !== routed),
    // This machine is the gateway of its own bridges, hotspots and virtual machines' networks.
    Number(address.endsWith('.1')),
    LIKELIEST_FIRST.findIndex((range) => range.test(address)),
  ];
  const ranked = outward(interfaces).toSorted((a, b) => demerits(a).join().localeCompare(demerits(b).join()));
  const addresses = ranked.map(({ address, name }) => ({ address, adapter: name }));
  return addresses.length > 0 ? addresses : [THIS_MACHINE];
}

/** Each subnet's broadcast address, or this machine alone if it is on none. */
export function pickBroadcastHosts(interfaces: Interfaces): string[] {
  const hosts = outward(interfaces).map(({ address, netmask }) => {
    const mask = netmask.split('.').map(Number);
    const octets = address.split('.').map((octet, index) => Number(octet) | (~(mask[index] ?? 0) & 0xff));
    return octets.join('.');
  });
  return hosts.length > 0 ? [...new Set(hosts)] : [LOOPBACK];
}
