import { cleanName } from '@shared/bridge/names';
import type { Picks } from '@shared/bridge/picks';
import type { AppState } from '@shared/bridge/view';
import type { BatterId } from '@shared/game/content/batters';
import { type CosmeticId, COSMETICS, type Outfit, outfitOf } from '@shared/game/content/cosmetics';
import { wordsOf } from '@shared/progress/achievements';
import { type Career, mergeCareers } from '@shared/progress/career';
import {
  giveUpRun,
  type PlayedRun,
  recordRun,
  type Rewards,
  rewardsBetween,
  ticketsForGivingUp,
} from '@shared/progress/rewards';
import { frontierOf, ticketsOf, type Unlocks, unlocksOf } from '@shared/progress/unlocks';
import { type Message, message } from '@shared/text/message';
import type { GuardedFile } from '../profile/guarded-file';
import { currentPicks, frontierKey } from '../profile/picks';
import { mergeSaves, type Save } from '../profile/save';
import type { Saves } from '../profile/saves';
import type { AppOptions } from './app';

/** Who the player is and what they have unlocked: the save, with `--name` and `--dev` laid over it. */
export class Progress {
  /** What the last finished run earned. */
  rewards: Rewards | null = null;
  private nameOverride: string | null;
  private unlocked: { career: Career; unlocks: Unlocks } | null = null;

  /** `machine` names this copy of the profile among any that its save is merged with. */
  constructor(
    readonly saves: Saves,
    private readonly machine: string,
    private readonly options: AppOptions,
    private readonly announce: (news: Message) => void,
  ) {
    this.nameOverride = options.name;
  }

  get save(): GuardedFile<Save> {
    return this.saves.file;
  }

  get career(): Career {
    return this.save.current.career;
  }

  get unlocks(): Unlocks {
    const { career } = this;
    if (this.unlocked?.career !== career) this.unlocked = { career, unlocks: unlocksOf(career, this.options.dev) };
    return this.unlocked.unlocks;
  }

  get name(): string {
    return cleanName(this.nameOverride ?? this.save.current.choices.name);
  }

  /** A choice that is locked, as one made under `--dev` is afterwards, gives way to the first. */
  get batter(): BatterId {
    return this.unlocks.batters.find((id) => id === this.save.current.choices.batter) ?? 'rook';
  }

  get outfit(): Outfit {
    return outfitOf(this.unlocks.cosmetics.filter((id) => this.save.current.choices.wearing.includes(id)));
  }

  get picks(): Picks {
    return currentPicks(this.save.current.picks, this.career, this.unlocks);
  }

  view(name: string): AppState['player'] {
    const { career, batter, outfit, rewards, picks } = this;
    // Named one by one, since V8 is slow to add to a spread, and this runs at every refresh.
    const { difficulties, batters, perks, bosses, cosmetics } = this.unlocks;
    return {
      difficulties,
      batters,
      perks,
      bosses,
      cosmetics,
      name,
      batter,
      outfit,
      career,
      rewards,
      picks,
      tickets: ticketsOf(career),
      frontier: frontierOf(career),
    };
  }

  setName(name: string): void {
    this.nameOverride = null;
    this.choose({ name: cleanName(name) });
  }

  setBatter(batter: BatterId): void {
    if (batter !== this.batter) this.choose({ batter });
  }

  rememberPicks(change: (picks: Picks) => Picks): void {
    this.catchUp();
    const { picks, save } = this;
    const changed = change(picks);
    if (JSON.stringify(changed) === JSON.stringify(picks)) return;
    const revision = (save.current.picks?.revision ?? 0) + 1;
    save.update({ ...save.current, picks: { ...changed, revision, frontier: frontierKey(this.career) } });
  }

  /** Buys it first if need be. Returns false if there are too few tickets. */
  wear(id: CosmeticId): boolean {
    const { slot, price } = COSMETICS[id];
    this.catchUp();
    if (!this.unlocks.cosmetics.includes(id)) {
      if (ticketsOf(this.career) < price) return false;
      this.advance(mergeCareers(this.career, { bought: { [id]: price } }));
    }
    this.choose({ wearing: Object.values({ ...this.outfit, [slot]: id }) });
    return true;
  }

  /** Returns the tickets that it paid. Nothing done under `--dev` is kept. */
  recordRun(run: PlayedRun): number {
    this.catchUp();
    const after = this.options.dev ? this.career : recordRun(this.career, this.machine, run);
    if (after === this.career) return 0;
    this.rewards = rewardsBetween(this.career, after, run.runId);
    this.advance(after);
    for (const id of this.rewards.achievements) this.announce(message('log.achievement', { title: wordsOf(id).title }));
    return this.rewards.tickets;
  }

  ticketsForGivingUp(run: PlayedRun): number {
    return this.options.dev ? 0 : ticketsForGivingUp(this.career, run);
  }

  /** Returns the tickets that it paid. */
  giveUp(run: PlayedRun): number {
    this.catchUp();
    const tickets = this.ticketsForGivingUp(run);
    if (tickets > 0) this.advance(giveUpRun(this.career, this.machine, run));
    return tickets;
  }

  /** Takes a save that holds all that this one does. */
  adopt(save: Save): void {
    if (JSON.stringify(save) === JSON.stringify(this.save.current)) return;
    this.save.current = save;
    this.catchUp();
    this.save.update(this.save.current);
  }

  /** A second game on this profile, such as a script beside the window, may have saved since. Its part is kept too. */
  private catchUp(): void {
    const { save } = this;
    const stored = save.stored();
    if (!stored || JSON.stringify(stored) === JSON.stringify(save.current)) return;
    save.current = mergeSaves(stored, save.current);
  }

  private advance(career: Career): void {
    this.save.update({ ...this.save.current, career });
  }

  private choose(changes: Partial<Save['choices']>): void {
    this.catchUp();
    const { choices } = this.save.current;
    this.save.update({ ...this.save.current, choices: { ...choices, ...changes, revision: choices.revision + 1 } });
  }
}
