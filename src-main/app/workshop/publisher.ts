import type { Payload, Reply } from '@shared/bridge/contract';
import { cleanLine } from '@shared/bridge/names';
import { MAX_PREVIEW_BYTES, type Publication } from '@shared/bridge/workshop';
import { concatBytes } from '@shared/core/bytes';
import { fail, ok, type Result } from '@shared/core/result';
import { cutToBytes } from '@shared/core/utf8';
import type { Blueprint } from '@shared/parks/blueprint';
import { idOf } from '@shared/parks/identity';
import { readParkFile, writeParkFile } from '@shared/parks/park-file';
import { type Message, message } from '@shared/text/message';
import type { Disk } from '../../profile/disk';
import type { GuardedFile } from '../../profile/guarded-file';
import { writeFile } from '../../profile/json-file';
import { MAX_PUBLICATIONS, type Publications } from '../../profile/publications';
import type { SteamAccount } from '../../steam/account';
import { ITEM_FILE } from './subscriptions';
import type { WorkshopLink } from './workshop-link';

/** Steam uploads a whole folder, so the preview lies outside it. */
const CONTENT_FOLDER = 'workshop/content';
const PREVIEW_FILE = 'workshop/preview.jpg';
const JPEG_START = [0xff, 0xd8, 0xff];
/** Steam's. */
const MAX_TITLE_BYTES = 128;
const UPLOAD_TIMEOUT_MS = 120_000;
const BAD_PREVIEW = message('error.badPreview', { maxKb: Math.round(MAX_PREVIEW_BYTES / 1000) });

/** Publishes the player's parks, one at a time, and updates the same item when a park is published again. */
export class Publisher {
  private preview: Uint8Array = new Uint8Array();
  private busy = false;

  constructor(
    private readonly link: WorkshopLink,
    private readonly disk: Disk,
    private readonly publications: GuardedFile<Publications>,
  ) {}

  publicationOf(park: Blueprint): Result<Publication | null, Message> {
    const account = this.writableAccount();
    return account.ok ? ok(this.find(account.value, park)) : account;
  }

  receivePreview(offset: number, part: Uint8Array): Result<undefined, Message> {
    if (offset === 0) this.preview = new Uint8Array();
    if (offset !== this.preview.length) return fail(message('error.previewInterrupted'));
    const fits = offset + part.length <= MAX_PREVIEW_BYTES;
    this.preview = fits ? concatBytes([this.preview, part]) : new Uint8Array();
    return fits ? ok() : fail(BAD_PREVIEW);
  }

  async publish(park: Blueprint, listing: Payload<'publishPark'>): Promise<Reply<'publishPark'>> {
    const account = this.writableAccount();
    if (!account.ok) return account;
    if (this.busy) return fail(message('error.alreadyPublishing'));
    const failure = this.stage(park);
    if (failure) return fail(failure);
    this.busy = true;
    const reply = await this.upload(account.value, park, { ...listing, description: cleanLine(listing.description) });
    this.busy = false;
    return reply;
  }

  private writableAccount(): Result<SteamAccount, Message> {
    const account = this.link.online;
    const reason = account.ok && account.value.readOnly;
    return reason ? fail(message('error.workshopReadOnly', { reason })) : account;
  }

  /** The file passes the checks that every subscriber's game will make. */
  private stage(park: Blueprint): Message | null {
    const { disk, preview } = this;
    const bytes = new TextEncoder().encode(writeParkFile(park));
    const checked = readParkFile(park.name, bytes);
    if (!checked.ok) return checked.error;
    if (!JPEG_START.every((byte, index) => preview[index] === byte)) return BAD_PREVIEW;
    return writeFile(disk, `${CONTENT_FOLDER}/${ITEM_FILE}`, bytes) ?? writeFile(disk, PREVIEW_FILE, preview);
  }

  private async upload(
    account: SteamAccount,
    park: Blueprint,
    listing: Payload<'publishPark'>,
  ): Promise<Reply<'publishPark'>> {
    const { link, disk } = this;
    const { workshop } = account;
    const known = this.find(account, park)?.id;
    const stands = known === undefined ? ok(false) : await link.answerTo(workshop.exists(known));
    if (!stands.ok) return stands;
    // The id is kept whenever it comes, so that neither a late answer nor a failed upload leads to a second item.
    const keep = (id: string): string => (this.keep(account, park, { id, ...listing }), id);
    const item = known && stands.value ? ok(keep(known)) : await link.answerTo(workshop.create().then(keep));
    if (!item.ok) return item;
    const paths = { contentFolder: disk.pathOf(CONTENT_FOLDER), previewFile: disk.pathOf(PREVIEW_FILE) };
    const update = { ...listing, ...paths, title: cutToBytes(park.name, MAX_TITLE_BYTES) };
    const updated = await link.answerTo(workshop.update(item.value, update), UPLOAD_TIMEOUT_MS);
    if (!updated.ok) return updated;
    const { needsAgreement } = updated.value;
    if (needsAgreement) workshop.openPage(item.value);
    return ok({ id: item.value, needsAgreement });
  }

  private find({ id: owner }: SteamAccount, park: Blueprint): Publication | null {
    const found = this.publications.current.items.findLast(
      (item) => item.account === owner && item.park === idOf(park),
    );
    return found ? { id: found.id, description: found.description, visibility: found.visibility } : null;
  }

  private keep({ id: account }: SteamAccount, blueprint: Blueprint, publication: Publication): void {
    const park = idOf(blueprint);
    const others = this.publications.current.items.filter((item) => item.account !== account || item.park !== park);
    this.publications.update({ items: [...others, { account, park, ...publication }].slice(-MAX_PUBLICATIONS) });
  }
}
