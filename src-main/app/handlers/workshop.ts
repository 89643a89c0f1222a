import { fromBase64 } from '@shared/core/base64';
import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { defineHandlers } from './handlers';
import { tableHandlers } from './table';

const NOT_EDITING = fail(message('error.notEditing'));

/** The Steam Workshop: finding parks, playing them, and publishing the one in the editor. */
export const workshopHandlers = defineHandlers((game) => {
  const { workshop } = game;
  const { link, publisher, subscriptions } = workshop;
  return {
    browseWorkshop: (query) => workshop.browse(query),
    getWorkshop: () => workshop.view(),
    setSubscribed: (change) => workshop.setSubscribed(change),
    pickWorkshopPark: ({ id }) => {
      const park = subscriptions.read(id);
      return park.ok ? tableHandlers(game).setSettings({ handmade: park.value }) : park;
    },
    openWorkshopPage: ({ id }) => {
      const { account } = link;
      if (!account.ok) return account;
      account.value.workshop.openPage(id);
      return ok();
    },
    getPublication: () => (game.draft ? publisher.publicationOf(game.draft.park) : NOT_EDITING),
    sendPreview: ({ offset, base64 }) => publisher.receivePreview(offset, fromBase64(base64)),
    publishPark: (listing) => (game.draft ? publisher.publish(game.draft.park, listing) : NOT_EDITING),
  };
});
