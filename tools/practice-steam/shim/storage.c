/* Cloud files, achievements and stats. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { MAX_FILE_NAME_BYTES = 260 };

/* For the calls that answer with four bytes, or with none when they fail. */
static bool ask_about(const char *call, const char *name, int32_t *value) {
  Frame *reply = ask(call, "s", name);
  bool known = reply && reply->size == sizeof *value;
  *value = known ? read_u32(reply->body) : 0;
  free(reply);
  return known;
}

bool SteamAPI_ISteamRemoteStorage_IsCloudEnabledForAccount(void *self) { return ask_number("isCloudOnForAccount", ""); }

bool SteamAPI_ISteamRemoteStorage_IsCloudEnabledForApp(void *self) { return ask_number("isCloudOnForApp", ""); }

int32_t SteamAPI_ISteamRemoteStorage_GetFileCount(void *self) { return ask_number("countFiles", ""); }

const char *SteamAPI_ISteamRemoteStorage_GetFileNameAndSize(void *self, int index, int32_t *size) {
  static char name[MAX_FILE_NAME_BYTES];
  Frame *reply = ask("describeFile", "n", index);
  bool found = reply && reply->size > sizeof *size;
  *size = found ? read_u32(reply->body) : 0;
  name[0] = '\0';
  if (found) snprintf(name, sizeof name, "%.*s", (int)(reply->size - sizeof *size), reply->body + sizeof *size);
  free(reply);
  return name;
}

bool SteamAPI_ISteamRemoteStorage_FileExists(void *self, const char *name) {
  return ask_about("sizeOfFile", name, &(int32_t){0});
}

int32_t SteamAPI_ISteamRemoteStorage_GetFileSize(void *self, const char *name) {
  int32_t size;
  ask_about("sizeOfFile", name, &size);
  return size;
}

int32_t SteamAPI_ISteamRemoteStorage_FileRead(void *self, const char *name, void *bytes, int32_t size) {
  Frame *reply = ask("readFile", "sn", name, size);
  int32_t read = reply ? reply->size : 0;
  if (read) memcpy(bytes, reply->body, read);
  free(reply);
  return read;
}

bool SteamAPI_ISteamRemoteStorage_FileWrite(void *self, const char *name, const void *bytes, int32_t size) {
  return ask_number("writeFile", "sb", name, bytes, size);
}

/* Steam can refuse this with the handle 0, which never completes. The addon's read then spins for ever. */
uint64_t SteamAPI_ISteamRemoteStorage_FileReadAsync(void *self, const char *name, uint32_t offset, uint32_t size) {
  return 0;
}

bool SteamAPI_ISteamUserStats_GetAchievement(void *self, const char *name, bool *achieved) {
  int32_t value;
  bool known = ask_about("getAchievement", name, &value);
  *achieved = value;
  return known;
}

bool SteamAPI_ISteamUserStats_SetAchievement(void *self, const char *name) {
  return ask_number("setAchievement", "s", name);
}

bool SteamAPI_ISteamUserStats_GetStatInt32(void *self, const char *name, int32_t *value) {
  return ask_about("getStat", name, value);
}

bool SteamAPI_ISteamUserStats_SetStatInt32(void *self, const char *name, int32_t value) {
  return ask_number("setStat", "sn", name, value);
}

bool SteamAPI_ISteamUserStats_StoreStats(void *self) { return ask_number("storeStats", ""); }
