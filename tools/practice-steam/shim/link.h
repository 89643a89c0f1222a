/* The shim's connection to the service. The frames are described in ../service/wire.ts. Any thread may call these. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct Frame {
  struct Frame *next;
  uint64_t lobby_generation; /* As it stood when this frame arrived. */
  uint32_t size;
  _Alignas(8) uint8_t body[]; /* The addon reads callback structs in place. */
} Frame;

typedef enum { PACKETS, CALLBACKS, REPLIES, QUEUE_COUNT } QueueName;

bool link_open(const char *socket_path);
bool link_is_open(void);
void link_close(void);

/*
 * Calls a handler in ../service/calls.ts. `types` has a letter for each argument: 'n' an int, 'i' a 64-bit id,
 * 's' a string, 'b' a pointer followed by a uint32_t size. Without a service these return NULL, 0 or false.
 */
Frame *ask(const char *call, const char *types, ...); /* The caller frees the reply. */
uint64_t ask_number(const char *call, const char *types, ...);
bool tell(const char *call, const char *types, ...); /* Does not wait. */

/* These never wait. The caller frees what it takes. */
Frame *link_take(QueueName queue);
bool link_peek_size(QueueName queue, uint32_t *size);
/* The answer to an asynchronous call, wherever it is among the callbacks that have yet to be pumped. */
bool link_has_answer(uint64_t call);
Frame *link_take_answer(uint64_t call);

/* Changes when anything read from a lobby may be out of date. */
uint64_t link_lobby_generation(void);
uint32_t link_max_unreliable_bytes(void);

uint32_t read_u32(const uint8_t *at);
uint64_t read_u64(const uint8_t *at);
