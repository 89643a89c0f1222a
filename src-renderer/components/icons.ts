import {
  Anchor,
  Bot,
  Bug,
  Building2,
  CandyCane,
  Car,
  ChevronsUp,
  CirclePause,
  ClipboardList,
  Coins,
  Croissant,
  Drama,
  Droplets,
  Fan,
  Flame,
  Gem,
  Glasses,
  GraduationCap,
  Hand,
  IterationCw,
  Lasso,
  Medal,
  Moon,
  Mountain,
  PartyPopper,
  Popcorn,
  Rainbow,
  RotateCw,
  Signpost,
  Smile,
  Snowflake,
  Spline,
  Swords,
  Timer,
  TreeDeciduous,
  Wind,
  Zap,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import type { DrillId } from '@shared/game/content/drills';
import type { ParkId } from '@shared/game/content/parks';
import type { PitcherId } from '@shared/game/content/pitchers';
import type { SpotKind } from '@shared/game/content/spots';
import type { Note } from './play/hud/notes';

export const SPOT_ICONS: Record<SpotKind, Component> = {
  grill: Flame,
  'dunk-tank': Droplets,
  'parked-car': Car,
  trampoline: ChevronsUp,
  'popcorn-cart': Popcorn,
};

/** A boss's note has a picture instead. */
export const NOTE_ICONS: Partial<Record<Note['kind'], Component>> = { ...SPOT_ICONS, rule: Signpost, ride: Coins };

export const PARK_ICONS: Record<ParkId, Component> = {
  sandlot: TreeDeciduous,
  harbor: Anchor,
  mesa: Mountain,
  neon: Building2,
  moon: Moon,
};

export const PITCHER_ICONS: Record<PitcherId, Component> = {
  coach: ClipboardList,
  heater: Flame,
  professor: Glasses,
  hook: Spline,
  moth: Bug,
  stutter: CirclePause,
  machine: Bot,
};

export const DRILL_ICONS: Record<DrillId, Component> = { lesson: GraduationCap, timing: Timer, medal: Medal };

export const COSMETIC_ICONS: Record<CosmeticId, Component> = {
  'bat.ash': TreeDeciduous,
  'bat.candy': CandyCane,
  'bat.baguette': Croissant,
  'bat.neon': Zap,
  'bat.golden': Gem,
  'cap.own': Smile,
  'cap.propeller': Fan,
  'cap.party': PartyPopper,
  'cap.cowboy': Lasso,
  'cap.viking': Swords,
  'trail.plain': Wind,
  'trail.comet': Flame,
  'trail.frost': Snowflake,
  'trail.rainbow': Rainbow,
  'cheer.wave': Hand,
  'cheer.spin': RotateCw,
  'cheer.flip': IterationCw,
  'cheer.bow': Drama,
};
