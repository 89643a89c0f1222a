/*
 * The service pushes packets, callbacks and "the lobbies changed" as they happen, so polling for any of them costs one
 * recv and no round trip. A service that dies or stalls closes the link, after which every call fails at once.
 */
#include "link.h"

#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum {
  SERVICE_TIMEOUT_S = 5,
  MAX_FRAME_BYTES = 4 << 20,
  MAX_QUEUE_BYTES = 64 << 20, /* Only a game that has stopped reading gets here; it loses what comes next. */
  HEADER_BYTES = 5,
};

/* The kinds of frame below this one are the queue names. */
enum { LOBBIES_CHANGED = QUEUE_COUNT };

typedef struct {
  Frame *first, *last;
  size_t bytes;
} Queue;

typedef struct {
  size_t size;
  uint8_t bytes[MAX_FRAME_BYTES];
} Buffer;

/* The addon creates and joins lobbies from a thread of its own. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int service = -1;
static Queue queues[QUEUE_COUNT];
static Buffer incoming, outgoing;
static uint64_t lobby_generation;
static _Atomic uint32_t max_unreliable_bytes;

uint32_t read_u32(const uint8_t *at) {
  uint32_t value;
  memcpy(&value, at, sizeof value);
  return value;
}

uint64_t read_u64(const uint8_t *at) {
  uint64_t value;
  memcpy(&value, at, sizeof value);
  return value;
}

static Frame *dequeue(Queue *queue) {
  Frame *frame = queue->first;
  if (!frame) return NULL;
  queue->first = frame->next;
  queue->bytes -= sizeof *frame + frame->size;
  return frame;
}

static void enqueue(Queue *queue, const uint8_t *body, uint32_t size) {
  Frame *frame = queue->bytes < MAX_QUEUE_BYTES ? malloc(sizeof *frame + size) : NULL;
  if (!frame) return;
  *frame = (Frame){.lobby_generation = lobby_generation, .size = size};
  memcpy(frame->body, body, size);
  if (queue->first) queue->last->next = frame;
  else queue->first = frame;
  queue->last = frame;
  queue->bytes += sizeof *frame + size;
}

static void hang_up(void) {
  if (service >= 0) close(service);
  service = -1;
  incoming.size = 0;
  max_unreliable_bytes = 0;
  lobby_generation++;
}

static void sort_incoming_frames(void) {
  size_t offset = 0;
  while (incoming.size - offset >= HEADER_BYTES) {
    const uint8_t *header = incoming.bytes + offset;
    uint32_t size = read_u32(header);
    uint8_t kind = header[4];
    if (incoming.size - offset - HEADER_BYTES < size) break;
    if (kind < QUEUE_COUNT) {
      enqueue(&queues[kind], header + HEADER_BYTES, size);
    } else if (kind == LOBBIES_CHANGED) {
      lobby_generation++;
      max_unreliable_bytes = read_u32(header + HEADER_BYTES);
    }
    offset += HEADER_BYTES + size;
  }
  incoming.size -= offset;
  if (offset > 0) memmove(incoming.bytes, incoming.bytes + offset, incoming.size);
}

/* Returns whether anything arrived. */
static bool receive(bool wait) {
  if (service < 0) return false;
  ssize_t count;
  do {
    count = recv(service, incoming.bytes + incoming.size, MAX_FRAME_BYTES - incoming.size, wait ? 0 : MSG_DONTWAIT);
  } while (count < 0 && errno == EINTR);
  if (count <= 0) {
    if (count == 0 || wait || errno != EAGAIN) hang_up();
    return false;
  }
  incoming.size += count;
  sort_incoming_frames();
  return true;
}

static bool put(const void *bytes, size_t size) {
  if (size > MAX_FRAME_BYTES - outgoing.size) return false;
  if (size > 0) memcpy(outgoing.bytes + outgoing.size, bytes, size);
  outgoing.size += size;
  return true;
}

static bool put_sized(const void *bytes, uint32_t size) { return put(&size, sizeof size) && put(bytes, size); }

static bool put_text(const char *text) { return put_sized(text, text ? strlen(text) : 0); }

static bool put_argument(char type, va_list *arguments) {
  if (type == 'n') return put(&(int){va_arg(*arguments, int)}, sizeof(int));
  if (type == 'i') return put(&(uint64_t){va_arg(*arguments, uint64_t)}, sizeof(uint64_t));
  if (type == 's') return put_text(va_arg(*arguments, const char *));
  const void *bytes = va_arg(*arguments, const void *);
  return put_sized(bytes, va_arg(*arguments, uint32_t));
}

static bool send_call(bool wants_reply, const char *call, const char *types, va_list *arguments) {
  if (service < 0) return false;
  outgoing.size = HEADER_BYTES;
  put_text(call);
  for (const char *type = types; *type; type++) {
    if (!put_argument(*type, arguments)) return false;
  }
  uint32_t size = outgoing.size - HEADER_BYTES;
  memcpy(outgoing.bytes, &size, sizeof size);
  outgoing.bytes[4] = wants_reply;
  for (size_t sent = 0; sent < outgoing.size;) {
    ssize_t count = send(service, outgoing.bytes + sent, outgoing.size - sent, MSG_NOSIGNAL);
    if (count >= 0) {
      sent += count;
    } else if (errno != EINTR) {
      hang_up();
      return false;
    }
  }
  return true;
}

static Frame *round_trip(const char *call, const char *types, va_list *arguments) {
  pthread_mutex_lock(&lock);
  bool alive = send_call(true, call, types, arguments);
  while (alive && !queues[REPLIES].first) alive = receive(true);
  Frame *reply = dequeue(&queues[REPLIES]);
  pthread_mutex_unlock(&lock);
  return reply;
}

Frame *ask(const char *call, const char *types, ...) {
  va_list arguments;
  va_start(arguments, types);
  Frame *reply = round_trip(call, types, &arguments);
  va_end(arguments);
  return reply;
}

uint64_t ask_number(const char *call, const char *types, ...) {
  va_list arguments;
  va_start(arguments, types);
  Frame *reply = round_trip(call, types, &arguments);
  va_end(arguments);
  uint64_t number = reply && reply->size == sizeof number ? read_u64(reply->body) : 0;
  free(reply);
  return number;
}

bool tell(const char *call, const char *types, ...) {
  va_list arguments;
  va_start(arguments, types);
  pthread_mutex_lock(&lock);
  bool sent = send_call(false, call, types, &arguments);
  pthread_mutex_unlock(&lock);
  va_end(arguments);
  return sent;
}

bool link_open(const char *socket_path) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (strlen(socket_path) >= sizeof address.sun_path) return false;
  strcpy(address.sun_path, socket_path);
  struct timeval timeout = {.tv_sec = SERVICE_TIMEOUT_S};

  pthread_mutex_lock(&lock);
  hang_up();
  for (int name = 0; name < QUEUE_COUNT; name++) {
    while (queues[name].first) free(dequeue(&queues[name]));
  }
  /* If a child inherited the socket, the service would not notice this process dying. */
  service = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  bool opened = service >= 0 && setsockopt(service, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
                setsockopt(service, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
                connect(service, (struct sockaddr *)&address, sizeof address) == 0;
  if (!opened) hang_up();
  pthread_mutex_unlock(&lock);
  return opened;
}

bool link_is_open(void) {
  pthread_mutex_lock(&lock);
  receive(false);
  bool open = service >= 0;
  pthread_mutex_unlock(&lock);
  return open;
}

void link_close(void) {
  pthread_mutex_lock(&lock);
  hang_up();
  pthread_mutex_unlock(&lock);
}

static Queue *filled(QueueName name) {
  while (!queues[name].first && receive(false)) continue;
  return &queues[name];
}

Frame *link_take(QueueName queue) {
  pthread_mutex_lock(&lock);
  Frame *frame = dequeue(filled(queue));
  pthread_mutex_unlock(&lock);
  return frame;
}

bool link_peek_size(QueueName queue, uint32_t *size) {
  pthread_mutex_lock(&lock);
  const Frame *frame = filled(queue)->first;
  if (frame) *size = frame->size;
  pthread_mutex_unlock(&lock);
  return frame != NULL;
}

/* A callback's frame begins with the call that it answers, or with 0. */
static Frame *find_answer(uint64_t call, Frame **before) {
  while (receive(false)) continue;
  *before = NULL;
  Frame *frame = call ? queues[CALLBACKS].first : NULL;
  for (; frame && read_u64(frame->body) != call; frame = frame->next) *before = frame;
  return frame;
}

bool link_has_answer(uint64_t call) {
  pthread_mutex_lock(&lock);
  bool found = find_answer(call, &(Frame *){NULL}) != NULL;
  pthread_mutex_unlock(&lock);
  return found;
}

Frame *link_take_answer(uint64_t call) {
  pthread_mutex_lock(&lock);
  Queue *queue = &queues[CALLBACKS];
  Frame *before, *frame = find_answer(call, &before);
  if (frame) {
    *(before ? &before->next : &queue->first) = frame->next;
    if (queue->last == frame) queue->last = before;
    queue->bytes -= sizeof *frame + frame->size;
  }
  pthread_mutex_unlock(&lock);
  return frame;
}

uint64_t link_lobby_generation(void) {
  pthread_mutex_lock(&lock);
  receive(false);
  uint64_t generation = lobby_generation;
  pthread_mutex_unlock(&lock);
  return generation;
}

uint32_t link_max_unreliable_bytes(void) { return max_unreliable_bytes; }
