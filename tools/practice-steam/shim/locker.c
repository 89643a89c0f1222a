/* Cloud files, achievements and stats. The addon reads or writes one file at a time, on the thread that called it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { MAX_FILE_NAME_BYTES = 260, MAX_FILE_BYTES = 2 << 20, READ_COMPLETE = 1332, RESULT_OK = 1, RESULT_FAIL = 2 };
enum { READ_CALL = 1, WRITE_STREAM = 1 };

#pragma pack(push, 4)
typedef struct {
  uint64_t call;
  int32_t result;
  uint32_t offset, size;
} ReadComplete;
#pragma pack(pop)

static Frame *reading;
static uint32_t reading_offset;
static struct {
  char name[MAX_FILE_NAME_BYTES];
  uint32_t size;
  uint8_t bytes[MAX_FILE_BYTES];
} writing;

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

uint64_t SteamAPI_ISteamRemoteStorage_FileReadAsync(void *self, const char *name, uint32_t offset, uint32_t size) {
  free(reading);
  reading = ask("readFile", "snn", name, offset, size);
  reading_offset = offset;
  return READ_CALL;
}

/* The addon spins on this without pumping callbacks, so a read is complete as soon as it is asked for. */
bool SteamAPI_ISteamUtils_IsAPICallCompleted(void *self, uint64_t call, bool *failed) {
  *failed = !reading;
  return true;
}

bool SteamAPI_ISteamUtils_GetAPICallResult(void *self, uint64_t call, void *result, int size, int id, bool *failed) {
  *failed = !reading || id != READ_COMPLETE || size != sizeof(ReadComplete);
  if (*failed) return false;
  *(ReadComplete *)result = (ReadComplete){call, reading->size ? RESULT_OK : RESULT_FAIL, reading_offset, reading->size};
  return true;
}

bool SteamAPI_ISteamRemoteStorage_FileReadAsyncComplete(void *self, uint64_t call, void *bytes, uint32_t size) {
  if (!reading || size > reading->size) return false;
  memcpy(bytes, reading->body, size);
  return true;
}

uint64_t SteamAPI_ISteamRemoteStorage_FileWriteStreamOpen(void *self, const char *name) {
  snprintf(writing.name, sizeof writing.name, "%s", name);
  writing.size = 0;
  return WRITE_STREAM;
}

bool SteamAPI_ISteamRemoteStorage_FileWriteStreamWriteChunk(void *self, uint64_t stream, const void *bytes, int size) {
  if (size < 0 || (uint32_t)size > MAX_FILE_BYTES - writing.size) return false;
  memcpy(writing.bytes + writing.size, bytes, size);
  writing.size += size;
  return true;
}

bool SteamAPI_ISteamRemoteStorage_FileWriteStreamClose(void *self, uint64_t stream) {
  return ask_number("writeFile", "sb", writing.name, writing.bytes, writing.size);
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
