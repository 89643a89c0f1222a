/* Start-up, identity, presence and the callback pump. Interface methods get a pointer first, which is never needed. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { INIT_OK, INIT_FAILED, INIT_NO_STEAM };
enum { MAX_ERROR_BYTES = 1024, MAX_NAME_BYTES = 1024, CALL_COMPLETED = 703, CALL_FAILED = 0 };

/* Steam packs to 4 bytes on Linux. */
#pragma pack(push, 4)
typedef struct {
  int32_t user, id;
  void *payload;
  int32_t size;
} CallbackMessage;

typedef struct {
  uint64_t call; /* 0 unless this answers an asynchronous call. */
  int32_t id;
  uint32_t size;
} CallbackHeader; /* Laid out like SteamAPICallCompleted, so that it can stand for one. */
#pragma pack(pop)

static uint64_t account;
static uint32_t app_id;
static char persona_name[MAX_NAME_BYTES];
static Frame *current_callback;

/* As on Steam, the file outranks the environment. */
static uint32_t find_app_id(void) {
  char text[16] = "";
  FILE *file = fopen("steam_appid.txt", "re");
  if (file) {
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
  }
  uint32_t from_file = strtoul(text, NULL, 10);
  const char *variable = getenv("SteamAppId");
  return from_file || !variable ? from_file : strtoul(variable, NULL, 10);
}

static int refuse_init(char *error, int result, const char *reason) {
  link_close();
  if (error) snprintf(error, MAX_ERROR_BYTES, "%s", reason);
  return result;
}

int SteamAPI_InitFlat(char *error) {
  if (link_is_open()) return INIT_OK;
  const char *socket_path = getenv("PRACTICE_STEAM_SOCKET");
  const char *account_text = getenv("PRACTICE_STEAM_ACCOUNT");
  app_id = find_app_id();
  if (!app_id) return refuse_init(error, INIT_FAILED, "No app id: pass one to init, or provide steam_appid.txt");
  if (!socket_path || !account_text || !link_open(socket_path)) {
    return refuse_init(error, INIT_NO_STEAM, "Practice Steam is not running");
  }
  account = strtoull(account_text, NULL, 10);
  Frame *name = ask_number("init", "i", account) ? ask("getPersonaName", "") : NULL;
  if (!name) return refuse_init(error, INIT_NO_STEAM, "Practice Steam is not running for this account");
  snprintf(persona_name, sizeof persona_name, "%.*s", (int)name->size, (const char *)name->body);
  free(name);
  dlopen("libsteam_api.so", RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL); /* For the overlay's exports in input.c. */
  return INIT_OK;
}

int SteamAPI_GetHSteamPipe(void) { return account != 0; }

bool SteamAPI_ISteamUser_BLoggedOn(void *self) { return ask_number("isOnline", ""); }

bool SteamAPI_ISteamUtils_IsOverlayEnabled(void *self) { return ask_number("isOverlayEnabled", ""); }

uint64_t SteamAPI_ISteamUser_GetSteamID(void *self) { return account; }

uint32_t SteamAPI_ISteamUtils_GetAppID(void *self) { return app_id; }

const char *SteamAPI_ISteamFriends_GetPersonaName(void *self) { return persona_name; }

/* The addon reads these three without checking for null, so the generated stubs would crash it. */
const char *SteamAPI_ISteamUtils_GetIPCountry(void *self) { return "US"; }
const char *SteamAPI_ISteamApps_GetAvailableGameLanguages(void *self) { return "english"; }
const char *SteamAPI_ISteamApps_GetCurrentGameLanguage(void *self) {
  static char language[MAX_NAME_BYTES];
  Frame *reply = ask("language", "");
  snprintf(language, sizeof language, "%.*s", reply ? (int)reply->size : 0, reply ? (const char *)reply->body : "");
  free(reply);
  return language;
}

bool SteamAPI_ISteamFriends_SetRichPresence(void *self, const char *key, const char *value) {
  return ask_number("setRichPresence", "ss", key, value);
}

void SteamAPI_ISteamFriends_ActivateGameOverlayInviteDialog(void *self, uint64_t lobby) {
  ask_number("openInviteDialog", "i", lobby);
}

void SteamAPI_ManualDispatch_FreeLastCallback(int pipe) {
  free(current_callback);
  current_callback = NULL;
}

bool SteamAPI_ManualDispatch_GetNextCallback(int pipe, CallbackMessage *message) {
  SteamAPI_ManualDispatch_FreeLastCallback(pipe);
  current_callback = link_take(CALLBACKS);
  if (!current_callback) return false;
  CallbackHeader *header = (CallbackHeader *)current_callback->body;
  if (header->call) *message = (CallbackMessage){1, CALL_COMPLETED, header, sizeof *header};
  else *message = (CallbackMessage){1, header->id, header + 1, header->size};
  return true;
}

bool SteamAPI_ManualDispatch_GetAPICallResult(int pipe, uint64_t call, void *result, int size, int id, bool *failed) {
  if (!current_callback) return false;
  const CallbackHeader *header = (CallbackHeader *)current_callback->body;
  if (header->call != call || header->id != id || header->size != (uint32_t)size) return false;
  memcpy(result, header + 1, size);
  *failed = false;
  return true;
}

/* These two see only what the pump has not taken. An answer can be read once, and only at its exact size. */
bool SteamAPI_ISteamUtils_IsAPICallCompleted(void *self, uint64_t call, bool *failed) {
  *failed = false;
  return link_has_answer(call);
}

bool SteamAPI_ISteamUtils_GetAPICallResult(void *self, uint64_t call, void *result, int size, int id, bool *failed) {
  Frame *answer = link_take_answer(call);
  const CallbackHeader *header = answer ? (CallbackHeader *)answer->body : NULL;
  bool fits = header && header->id == id && header->size == (uint32_t)size;
  if (fits) memcpy(result, header + 1, size);
  *failed = header && header->id == CALL_FAILED;
  free(answer);
  return fits || *failed;
}
