import { z } from 'zod';
import type { Blueprint } from '../parks/blueprint';
import type { Message } from '../text/message';
import { nothing } from './payloads';

export const WORKSHOP_LISTS = ['popular', 'newest', 'friends'] as const;
export type WorkshopList = (typeof WORKSHOP_LISTS)[number];
export const WORKSHOP_VISIBILITIES = ['everyone', 'friends'] as const;
export type WorkshopVisibility = (typeof WORKSHOP_VISIBILITIES)[number];

/** Steam's. */
export const WORKSHOP_PAGE_SIZE = 50;
export const MAX_WORKSHOP_PAGES = 100;
export const MAX_SEARCH_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 300;
/** Steam takes a preview of under a megabyte. */
export const MAX_PREVIEW_BYTES = 999_999;
/** A preview is larger than `MAX_FRAME_BYTES`, so it is sent in parts, each of which fits a frame as base64. */
export const PREVIEW_PART_BYTES = 30_000;

/** `readPark` and the picks know a Workshop park by this and its id, in place of a file's name. */
export const WORKSHOP_FILE_PREFIX = 'workshop:';

/** Nineteen digits always fit Steam's 64 bits. */
export const itemIdSchema = z.string().regex(/^[1-9]\d{0,18}$/);

export interface WorkshopItem {
  id: string;
  title: string;
  description: string;
  /** The name is null until Steam has fetched it. */
  author: { id: string; name: string | null };
  votesUp: number;
}

/** With neither `park` nor `problem`, it is being downloaded. */
export interface Subscription {
  id: string;
  park?: Blueprint;
  problem?: Message;
}

export interface WorkshopView {
  /** The page that was last browsed, and how many items its list has. */
  items: WorkshopItem[];
  total: number;
  subscriptions: Subscription[];
}

/** What a park was last published with. */
export interface Publication {
  id: string;
  description: string;
  visibility: WorkshopVisibility;
}

const anItem = z.strictObject({ id: itemIdSchema });

export const WORKSHOP_REQUESTS = {
  /** `page` counts from 1. A search is of every park, whichever list is named. */
  browseWorkshop: z.strictObject({
    list: z.enum(WORKSHOP_LISTS),
    page: z.int().min(1).max(MAX_WORKSHOP_PAGES),
    search: z.string().max(MAX_SEARCH_LENGTH),
  }),
  /** Asks Steam's servers nothing, so it can be repeated while names and downloads arrive. */
  getWorkshop: nothing,
  setSubscribed: anItem.extend({ subscribed: z.boolean() }),
  /** For the host: puts a subscribed park on the table. */
  pickWorkshopPark: anItem,
  openWorkshopPage: anItem,
  /** Of the park in the editor; null if it has never been published. It is refused if publishing would be. */
  getPublication: nothing,
  /** One part of a JPEG, in order from offset 0. */
  sendPreview: z.strictObject({
    offset: z.int().min(0).max(MAX_PREVIEW_BYTES),
    base64: z.base64().max((PREVIEW_PART_BYTES * 4) / 3),
  }),
  /** Publishes the park in the editor with the preview that was sent, or updates its item. */
  publishPark: z.strictObject({
    description: z.string().max(MAX_DESCRIPTION_LENGTH),
    visibility: z.enum(WORKSHOP_VISIBILITIES),
  }),
};

export interface WorkshopAnswers {
  browseWorkshop: WorkshopView;
  getWorkshop: WorkshopView;
  setSubscribed: WorkshopView;
  getPublication: Publication | null;
  publishPark: { id: string; needsAgreement: boolean };
}
