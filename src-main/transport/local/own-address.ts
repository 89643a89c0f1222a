import type { LanAddress } from '@shared/bridge/view';
import type { OwnAddresses } from '../transport';
import { LOOPBACK, type Network } from './network';

/** The address in this player's code: the one that they picked, for as long as the machine has it, or else the likeliest. */
export class OwnAddress implements OwnAddresses {
  private picked: string | null = null;

  constructor(private readonly network: Network) {}

  current(): string {
    const all = this.list();
    return (all.find(({ address }) => address === this.picked) ?? all[0])?.address ?? LOOPBACK;
  }

  list(): LanAddress[] {
    return this.network.lanAddresses();
  }

  pick(address: string): boolean {
    const known = this.list().some((each) => each.address === address);
    if (known) this.picked = address;
    return known;
  }
}
