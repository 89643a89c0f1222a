import type { Boosts, Effect, OnTouch } from './effects';

export const FAMILIES = ['power', 'rhythm', 'relay', 'field', 'spot', 'gold'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Perk {
  family: Family;
  /** A rare perk can be held once, and a common one twice. Each copy has the whole effect. */
  rare?: true;
  /** How much a computer player wants it. */
  appeal: number;
  boosts?: Partial<Boosts>;
  onTouch?: OnTouch;
  /** A ride fires this instead of `onTouch`. Otherwise a late build would make every ride worth any risk. */
  onRide?: OnTouch;
  /** When the owner's flag pays. */
  onFlag?: Effect;
  /** The owner's relay also fires the perks of whoever touched the ball before. */
  echoes?: true;
  /** The owner does best with the last touch, so bots leave it to them. */
  wantsLast?: true;
}
