/* Lobbies. Reads come from a copy of the whole lobby, fetched again only after the service reports a change. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "link.h"

/* The reply to "viewLobby". The members are followed by each key and value, NUL-terminated. */
typedef struct {
  uint64_t owner, limit, member_count, key_count;
  uint64_t members[];
} View;

static const View OUTSIDE;

/* Per thread, since the addon is handed pointers into it. */
static __thread Frame *copy;
static __thread uint64_t copied_lobby;

/* For the calls that take an index, which must agree with the count that the addon has just been given. */
static const View *last_view(uint64_t lobby) {
  return copy && copied_lobby == lobby ? (const View *)copy->body : &OUTSIDE;
}

static const View *fresh_view(uint64_t lobby) {
  if (!copy || copied_lobby != lobby || copy->lobby_generation != link_lobby_generation()) {
    free(copy);
    copy = ask("viewLobby", "i", lobby);
    copied_lobby = lobby;
  }
  return last_view(lobby);
}

static const char *first_key(const View *view) { return (const char *)(view->members + view->member_count); }

static const char *following(const char *text) { return text + strlen(text) + 1; }

uint64_t SteamAPI_ISteamMatchmaking_CreateLobby(void *self, int type, int limit) {
  return ask_number("createLobby", "nn", type, limit);
}

uint64_t SteamAPI_ISteamMatchmaking_JoinLobby(void *self, uint64_t lobby) {
  return ask_number("joinLobby", "i", lobby);
}

void SteamAPI_ISteamMatchmaking_LeaveLobby(void *self, uint64_t lobby) { ask_number("leaveLobby", "i", lobby); }

bool SteamAPI_ISteamMatchmaking_SetLobbyJoinable(void *self, uint64_t lobby, bool joinable) {
  return ask_number("setLobbyJoinable", "in", lobby, joinable);
}

bool SteamAPI_ISteamMatchmaking_SetLobbyOwner(void *self, uint64_t lobby, uint64_t owner) {
  return ask_number("setLobbyOwner", "ii", lobby, owner);
}

bool SteamAPI_ISteamMatchmaking_RequestLobbyData(void *self, uint64_t lobby) {
  return ask_number("requestLobbyData", "i", lobby);
}

bool SteamAPI_ISteamMatchmaking_InviteUserToLobby(void *self, uint64_t lobby, uint64_t user) {
  return ask_number("inviteToLobby", "ii", lobby, user);
}

bool SteamAPI_ISteamMatchmaking_SetLobbyData(void *self, uint64_t lobby, const char *key, const char *value) {
  return ask_number("setLobbyData", "iss", lobby, key, value);
}

bool SteamAPI_ISteamMatchmaking_DeleteLobbyData(void *self, uint64_t lobby, const char *key) {
  return ask_number("deleteLobbyData", "is", lobby, key);
}

uint64_t SteamAPI_ISteamMatchmaking_GetLobbyOwner(void *self, uint64_t lobby) { return fresh_view(lobby)->owner; }

int SteamAPI_ISteamMatchmaking_GetLobbyMemberLimit(void *self, uint64_t lobby) { return fresh_view(lobby)->limit; }

int SteamAPI_ISteamMatchmaking_GetNumLobbyMembers(void *self, uint64_t lobby) {
  return fresh_view(lobby)->member_count;
}

uint64_t SteamAPI_ISteamMatchmaking_GetLobbyMemberByIndex(void *self, uint64_t lobby, int index) {
  const View *view = last_view(lobby);
  return (uint64_t)index < view->member_count ? view->members[index] : 0;
}

const char *SteamAPI_ISteamMatchmaking_GetLobbyData(void *self, uint64_t lobby, const char *wanted) {
  const View *view = fresh_view(lobby);
  const char *key = first_key(view);
  for (uint64_t index = 0; index < view->key_count; index++, key = following(following(key))) {
    if (strcasecmp(key, wanted) == 0) return following(key);
  }
  return "";
}

int SteamAPI_ISteamMatchmaking_GetLobbyDataCount(void *self, uint64_t lobby) { return fresh_view(lobby)->key_count; }

bool SteamAPI_ISteamMatchmaking_GetLobbyDataByIndex(void *self, uint64_t lobby, int index, char *key_out, int key_size,
                                                    char *value_out, int value_size) {
  const View *view = last_view(lobby);
  if ((uint64_t)index >= view->key_count) return false;
  const char *key = first_key(view);
  while (index-- > 0) key = following(following(key));
  snprintf(key_out, key_size, "%s", key);
  snprintf(value_out, value_size, "%s", following(key));
  return true;
}
