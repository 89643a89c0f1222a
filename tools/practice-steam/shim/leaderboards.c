/* Leaderboards, and the shared files that are attached to their entries. The game calls these through koffi. */
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { ENTRY_BYTES = 28 };

uint64_t SteamAPI_ISteamUserStats_FindLeaderboard(void *self, const char *name) {
  return ask_number("findBoard", "s", name);
}

uint64_t SteamAPI_ISteamUserStats_FindOrCreateLeaderboard(void *self, const char *name, int sort, int display) {
  return ask_number("findOrMakeBoard", "sn", name, display ? sort : 0);
}

uint64_t SteamAPI_ISteamUserStats_UploadLeaderboardScore(void *self, uint64_t board, int method, int32_t score,
                                                         const int32_t *details, int count) {
  return ask_number("uploadScore", "innb", board, method, score, details, (uint32_t)(count * sizeof *details));
}

uint64_t SteamAPI_ISteamUserStats_DownloadLeaderboardEntries(void *self, uint64_t board, int request, int first,
                                                             int last) {
  return ask_number("downloadScores", "innn", board, request, first, last);
}

bool SteamAPI_ISteamUserStats_GetDownloadedLeaderboardEntry(void *self, uint64_t entries, int index, void *entry,
                                                            int32_t *details, int most) {
  Frame *reply = ask("downloadedEntry", "in", entries, index);
  bool found = reply && reply->size >= ENTRY_BYTES;
  if (found) {
    size_t size = reply->size - ENTRY_BYTES, room = most * sizeof *details;
    memcpy(entry, reply->body, ENTRY_BYTES);
    memcpy(details, reply->body + ENTRY_BYTES, size < room ? size : room);
  }
  free(reply);
  return found;
}

uint64_t SteamAPI_ISteamUserStats_AttachLeaderboardUGC(void *self, uint64_t board, uint64_t file) {
  return ask_number("attachFile", "ii", board, file);
}

uint64_t SteamAPI_ISteamRemoteStorage_FileWriteAsync(void *self, const char *name, const void *bytes, uint32_t size) {
  return ask_number("writeFileLater", "sb", name, bytes, size);
}

uint64_t SteamAPI_ISteamRemoteStorage_FileShare(void *self, const char *name) {
  return ask_number("shareFile", "s", name);
}

uint64_t SteamAPI_ISteamRemoteStorage_UGCDownload(void *self, uint64_t file, uint32_t priority) {
  return ask_number("downloadFile", "i", file);
}

/* Only a read from the start is modelled. */
int32_t SteamAPI_ISteamRemoteStorage_UGCRead(void *self, uint64_t file, void *bytes, int32_t size, uint32_t offset,
                                             int action) {
  Frame *reply = offset == 0 ? ask("readSharedFile", "in", file, size) : NULL;
  int32_t read = reply ? reply->size : 0;
  if (read) memcpy(bytes, reply->body, read);
  free(reply);
  return read;
}
