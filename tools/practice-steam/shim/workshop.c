/*
 * The Workshop, as the addon calls it. It builds an update or a query in one go on one of its threads, so each is kept
 * for that thread until it is sent.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { TITLE_BYTES = 129, DESCRIPTION_BYTES = 8000, TAGS_BYTES = 1025, PATH_BYTES = 4096, SEARCH_BYTES = 1024 };

#pragma pack(push, 4)
typedef struct {
  const char **strings;
  int32_t count;
} StringArray;
#pragma pack(pop)

typedef struct {
  uint64_t item;
  int visibility;
  char title[TITLE_BYTES], description[DESCRIPTION_BYTES], tags[TAGS_BYTES], content[PATH_BYTES], preview[PATH_BYTES];
} Update;

typedef struct {
  uint64_t item;
  int order, page;
  char tag[TAGS_BYTES], search[SEARCH_BYTES];
} Query;

static __thread Update update;
static __thread Query query;
static _Atomic uint64_t handle_count;

/* Steam refuses a field that is too long. */
#define SET(field, text) (snprintf(field, sizeof field, "%s", text) < (int)sizeof field)

uint64_t SteamAPI_ISteamUGC_CreateItem(void *self, uint32_t app, int type) { return ask_number("createItem", ""); }

uint64_t SteamAPI_ISteamUGC_StartItemUpdate(void *self, uint32_t app, uint64_t item) {
  update = (Update){.item = item, .visibility = -1};
  return ++handle_count;
}

bool SteamAPI_ISteamUGC_SetItemTitle(void *self, uint64_t handle, const char *text) { return SET(update.title, text); }

bool SteamAPI_ISteamUGC_SetItemDescription(void *self, uint64_t handle, const char *text) {
  return SET(update.description, text);
}

bool SteamAPI_ISteamUGC_SetItemContent(void *self, uint64_t handle, const char *path) {
  return path[0] == '/' && SET(update.content, path);
}

bool SteamAPI_ISteamUGC_SetItemPreview(void *self, uint64_t handle, const char *path) {
  return path[0] == '/' && SET(update.preview, path);
}

bool SteamAPI_ISteamUGC_SetItemVisibility(void *self, uint64_t handle, int visibility) {
  update.visibility = visibility;
  return true;
}

bool SteamAPI_ISteamUGC_SetItemTags(void *self, uint64_t handle, const StringArray *tags, bool allow_admin_tags) {
  size_t used = 0;
  for (int index = 0; index < tags->count && used < sizeof update.tags; index++) {
    if (strchr(tags->strings[index], ',')) return false;
    used += snprintf(update.tags + used, sizeof update.tags - used, index ? ",%s" : "%s", tags->strings[index]);
  }
  return used < sizeof update.tags;
}

uint64_t SteamAPI_ISteamUGC_SubmitItemUpdate(void *self, uint64_t handle, const char *change_note) {
  return ask_number("updateItem", "isssssn", update.item, update.title, update.description, update.tags, update.content,
                    update.preview, update.visibility);
}

uint64_t SteamAPI_ISteamUGC_CreateQueryAllUGCRequestPage(void *self, int order, int type, uint32_t creator_app,
                                                         uint32_t consumer_app, uint32_t page) {
  query = (Query){.order = order, .page = page};
  return page ? ++handle_count : UINT64_MAX;
}

/* Only a query for one item is modelled. */
uint64_t SteamAPI_ISteamUGC_CreateQueryUGCDetailsRequest(void *self, const uint64_t *items, uint32_t count) {
  query = (Query){.item = count == 1 ? items[0] : 0, .page = 1};
  return count == 1 ? ++handle_count : UINT64_MAX;
}

bool SteamAPI_ISteamUGC_AddRequiredTag(void *self, uint64_t handle, const char *tag) { return SET(query.tag, tag); }

bool SteamAPI_ISteamUGC_SetSearchText(void *self, uint64_t handle, const char *text) { return SET(query.search, text); }

uint64_t SteamAPI_ISteamUGC_SendQueryUGCRequest(void *self, uint64_t handle) {
  return ask_number("queryItems", "iinnss", handle, query.item, query.order, query.page, query.tag, query.search);
}

bool SteamAPI_ISteamUGC_GetQueryUGCResult(void *self, uint64_t handle, uint32_t index, void *details) {
  Frame *reply = ask("queryResult", "in", handle, index);
  bool found = reply != NULL;
  if (found) memcpy(details, reply->body, reply->size);
  free(reply);
  return found;
}

bool SteamAPI_ISteamUGC_ReleaseQueryUGCRequest(void *self, uint64_t handle) {
  return ask_number("releaseQuery", "i", handle);
}

uint64_t SteamAPI_ISteamUGC_SubscribeItem(void *self, uint64_t item) {
  return ask_number("setSubscribed", "in", item, true);
}

uint64_t SteamAPI_ISteamUGC_UnsubscribeItem(void *self, uint64_t item) {
  return ask_number("setSubscribed", "in", item, false);
}

uint32_t SteamAPI_ISteamUGC_GetSubscribedItems(void *self, uint64_t *items, uint32_t most) {
  Frame *reply = ask("subscriptions", "");
  uint32_t count = reply ? reply->size / sizeof *items : 0;
  if (count > most) count = most;
  if (items && count) memcpy(items, reply->body, count * sizeof *items);
  free(reply);
  return count;
}

uint32_t SteamAPI_ISteamUGC_GetNumSubscribedItems(void *self) {
  return SteamAPI_ISteamUGC_GetSubscribedItems(self, NULL, UINT32_MAX);
}

uint32_t SteamAPI_ISteamUGC_GetItemState(void *self, uint64_t item) { return ask_number("itemState", "i", item); }

bool SteamAPI_ISteamUGC_DownloadItem(void *self, uint64_t item, bool urgent) {
  return ask_number("downloadItem", "i", item);
}

/* The item's revision stands for its time stamp. */
bool SteamAPI_ISteamUGC_GetItemInstallInfo(void *self, uint64_t item, uint64_t *size, char *folder, uint32_t room,
                                           uint32_t *time_stamp) {
  Frame *reply = ask("installInfo", "is", item, getenv("PRACTICE_STEAM_SOCKET"));
  bool installed = reply && reply->size > sizeof(uint64_t);
  if (installed) {
    *size = 0;
    *time_stamp = read_u64(reply->body);
    snprintf(folder, room, "%.*s", (int)(reply->size - sizeof(uint64_t)), reply->body + sizeof(uint64_t));
  }
  free(reply);
  return installed;
}

void SteamAPI_ISteamFriends_ActivateGameOverlayToWebPage(void *self, const char *address, int mode) {
  ask_number("openPage", "s", address);
}
