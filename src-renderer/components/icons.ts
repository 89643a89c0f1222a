import {
  Anchor,
  AudioWaveform,
  BicepsFlexed,
  Bomb,
  Bot,
  Bug,
  Building2,
  CandyCane,
  ChevronsUp,
  CirclePause,
  ClipboardList,
  Coins,
  Croissant,
  Dices,
  DoorClosed,
  Drama,
  Droplet,
  Fan,
  Flag,
  Flame,
  Footprints,
  Gem,
  Glasses,
  GraduationCap,
  Hand,
  Handshake,
  Heart,
  IterationCw,
  Lasso,
  Medal,
  Megaphone,
  Moon,
  Mountain,
  Music,
  PartyPopper,
  PawPrint,
  Rainbow,
  Repeat2,
  Rocket,
  RotateCw,
  Ruler,
  Smile,
  Snowflake,
  Spline,
  Swords,
  Target,
  Timer,
  TreeDeciduous,
  Wind,
  Zap,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { BatterId } from '@shared/game/content/batters';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import type { DrillId } from '@shared/game/content/drills';
import type { ParkId } from '@shared/game/content/parks';
import type { PerkId } from '@shared/game/content/perks';
import type { PitcherId } from '@shared/game/content/pitchers';

export const PERK_ICONS: Record<PerkId, Component> = {
  corkedBat: Zap,
  tapeMeasure: Ruler,
  noDoubter: Rocket,
  goldRush: Coins,
  pineTar: Droplet,
  sweetSpot: Target,
  metronome: AudioWaveform,
  hotStreak: Flame,
  springboard: ChevronsUp,
  setUpMan: Handshake,
  echo: Repeat2,
  closer: DoorClosed,
  cleats: Footprints,
  bigFlag: Flag,
  calledIt: Megaphone,
  demolition: Bomb,
};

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

export const BATTER_ICONS: Record<BatterId, Component> = {
  rook: Dices,
  tank: BicepsFlexed,
  zip: Zap,
  gran: Heart,
  maestro: Music,
  mascot: PawPrint,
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
