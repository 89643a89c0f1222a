import type { NetworkInterfaceInfo } from 'node:os';
import { LOOPBACK } from './network';

export type Interfaces = Partial<Record<string, NetworkInterfaceInfo[]>>;

/** Adapters that lead to containers, virtual machines and tunnels, not to the room next door. */
const VIRTUAL = /^(docker|br-|virbr|vmnet|vboxnet|lxc|tun|tap|utun|wg|zt|tailscale)|vethernet|virtual|vmware/i;
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/];

function outward(interfaces: Interfaces): (NetworkInterfaceInfo & { name: string })[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter((info) => info.family === 'IPv4' && !info.internal);
}

/** The address that a friend on the same LAN is most likely to reach. */
export function pickLanHost(interfaces: Interfaces): string {
  const rank = ({ name, address }: { name: string; address: string }): number =>
    (VIRTUAL.test(name) ? LIKELIEST_FIRST.length : 0) + LIKELIEST_FIRST.findIndex((range) => range.test(address));
  return outward(interfaces).toSorted((a, b) => rank(a) - rank(b))[0]?.address ?? LOOPBACK;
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
