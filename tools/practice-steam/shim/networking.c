/* Legacy P2P. The addon uses channel 0 only. A packet's frame holds the sender's id and then the data. */
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { SEND_RELIABLE = 2, SENDER_BYTES = sizeof(uint64_t), USER_ID_HIGH_BITS = 0x01100001 };

bool SteamAPI_ISteamNetworking_SendP2PPacket(void *self, uint64_t to, const void *data, uint32_t size, int type,
                                             int channel) {
  /* The usual packet cannot be refused, so it need not wait for the service to say so. */
  if (type < SEND_RELIABLE && size <= link_max_unreliable_bytes() && to >> 32 == USER_ID_HIGH_BITS) {
    return tell("sendP2PPacket", "inb", to, type, data, size);
  }
  return ask_number("sendP2PPacket", "inb", to, type, data, size);
}

bool SteamAPI_ISteamNetworking_IsP2PPacketAvailable(void *self, uint32_t *size, int channel) {
  uint32_t frame_size;
  bool available = link_peek_size(PACKETS, &frame_size);
  *size = available ? frame_size - SENDER_BYTES : 0;
  return available;
}

bool SteamAPI_ISteamNetworking_ReadP2PPacket(void *self, void *data, uint32_t room, uint32_t *size, uint64_t *from,
                                             int channel) {
  Frame *frame = link_take(PACKETS);
  if (!frame) return false;
  uint32_t whole_size = frame->size - SENDER_BYTES;
  *size = whole_size < room ? whole_size : room;
  *from = read_u64(frame->body);
  memcpy(data, frame->body + SENDER_BYTES, *size);
  free(frame);
  return true;
}

bool SteamAPI_ISteamNetworking_AcceptP2PSessionWithUser(void *self, uint64_t remote) {
  return tell("acceptP2PSession", "i", remote);
}
