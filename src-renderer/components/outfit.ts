import { type CosmeticId, COSMETICS, type Outfit } from '@shared/game/content/cosmetics';

export function outfitWith(outfit: Outfit, id: CosmeticId | null): Outfit {
  return id ? { ...outfit, [COSMETICS[id].slot]: id } : outfit;
}
