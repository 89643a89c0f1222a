/* Friends, avatars and chat, which the game calls through koffi. Each is a round trip, as each is to a real client. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { FLAG_IMMEDIATE = 4, MAX_NAME_BYTES = 128, AVATAR_PIXELS = 64, OTHER_APP_ID = 70 };

typedef struct {
  uint64_t game;
  uint32_t ip;
  uint16_t game_port, query_port;
  uint64_t lobby;
} FriendGameInfo;

uint32_t SteamAPI_ISteamUtils_GetAppID(void *self);

int SteamAPI_ISteamFriends_GetFriendCount(void *self, int flags) {
  return flags & FLAG_IMMEDIATE ? (int)ask_number("countFriends", "") - 1 : 0;
}

uint64_t SteamAPI_ISteamFriends_GetFriendByIndex(void *self, int index, int flags) {
  return flags & FLAG_IMMEDIATE ? ask_number("friendAt", "n", index) : 0;
}

int SteamAPI_ISteamFriends_GetFriendRelationship(void *self, uint64_t user) {
  return ask_number("relationship", "i", user);
}

/* As on Steam, the next call overwrites the text. */
const char *SteamAPI_ISteamFriends_GetFriendPersonaName(void *self, uint64_t user) {
  static char name[MAX_NAME_BYTES];
  Frame *reply = ask("personaNameOf", "i", user);
  snprintf(name, sizeof name, "%.*s", reply ? (int)reply->size : 0, reply ? (const char *)reply->body : "");
  free(reply);
  return name;
}

int SteamAPI_ISteamFriends_GetFriendPersonaState(void *self, uint64_t user) {
  return ask_number("personaStateOf", "i", user);
}

bool SteamAPI_ISteamFriends_GetFriendGamePlayed(void *self, uint64_t user, FriendGameInfo *info) {
  Frame *reply = ask("gamePlayed", "i", user);
  bool playing = reply && reply->size > 0;
  if (playing) {
    uint64_t game = read_u64(reply->body) ? SteamAPI_ISteamUtils_GetAppID(self) : OTHER_APP_ID;
    *info = (FriendGameInfo){.game = game, .lobby = read_u64(reply->body + sizeof game)};
  }
  free(reply);
  return playing;
}

bool SteamAPI_ISteamFriends_RequestUserInformation(void *self, uint64_t user, bool name_only) {
  return ask_number("requestUser", "in", user, name_only);
}

int SteamAPI_ISteamFriends_GetMediumFriendAvatar(void *self, uint64_t user) {
  return ask_number("avatarHandle", "i", user);
}

void SteamAPI_ISteamFriends_SetPlayedWith(void *self, uint64_t user) { ask_number("setPlayedWith", "i", user); }

bool SteamAPI_ISteamUtils_GetImageSize(void *self, int image, uint32_t *width, uint32_t *height) {
  *width = *height = image > 0 ? AVATAR_PIXELS : 0;
  return image > 0;
}

bool SteamAPI_ISteamUtils_GetImageRGBA(void *self, int image, uint8_t *pixels, int size) {
  Frame *reply = ask("image", "n", image);
  bool fits = reply && reply->size > 0 && size >= 0 && reply->size <= (uint32_t)size;
  if (fits) memcpy(pixels, reply->body, reply->size);
  free(reply);
  return fits;
}

/* The addon does not import this accessor, so it has no generated stub. */
void *SteamAPI_SteamRemotePlay_v002(void) {
  static char interface;
  return &interface;
}

bool SteamAPI_ISteamRemotePlay_BSendRemotePlayTogetherInvite(void *self, uint64_t user) {
  return ask_number("inviteToRemotePlay", "i", user);
}

static bool filter_started;

bool SteamAPI_ISteamUtils_InitFilterText(void *self, uint32_t options) {
  filter_started = true;
  return ask_number("hasTextFilter", "");
}

/* Text passes unchanged until InitFilterText, and is cut short where `filtered` is too small. */
int SteamAPI_ISteamUtils_FilterText(void *self, int context, uint64_t from, const char *text, char *filtered,
                                    uint32_t size) {
  Frame *reply = filter_started ? ask("filterText", "s", text) : NULL;
  int masked = reply ? read_u32(reply->body) : 0;
  if (masked) snprintf(filtered, size, "%.*s", (int)(reply->size - sizeof masked), reply->body + sizeof masked);
  else snprintf(filtered, size, "%s", text);
  free(reply);
  return masked;
}
