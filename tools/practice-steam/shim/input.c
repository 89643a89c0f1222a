/*
 * Steam Input, Steam's keyboard and the overlay's hold on input. Controllers change only on a frame, and
 * are listed only after Init and then a manifest.
 */
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { MAX_CONTROLLERS = 16, MAX_ACTIONS = 32, MODE_JOYSTICK_MOVE = 6 };

typedef struct {
  uint32_t type, held_bits;
  float x, y;
} Controller;

#pragma pack(push, 1)
typedef struct {
  bool held, active;
} DigitalData;

typedef struct {
  int32_t mode;
  float x, y;
  bool active;
} AnalogData;
#pragma pack(pop)

static bool started, has_manifest;
static uint32_t count;
/* A controller's handle is its place here, plus one. */
static Controller controllers[MAX_CONTROLLERS];
static uint64_t active_sets[MAX_CONTROLLERS];

static bool is_connected(uint64_t handle) { return handle >= 1 && handle <= count; }

static bool is_active(uint64_t handle, uint64_t action) {
  return is_connected(handle) && active_sets[handle - 1] && action >= 1 && action < MAX_ACTIONS;
}

static uint64_t handle_of(const char *name) { return started ? ask_number("getActionHandle", "s", name) : 0; }

bool SteamAPI_ISteamInput_Init(void *self, bool explicit_frames) { return started = true; }

bool SteamAPI_ISteamInput_SetInputActionManifestFilePath(void *self, const char *path) {
  return has_manifest = started && ask_number("setActionManifest", "s", path);
}

void SteamAPI_ManualDispatch_RunFrame(int pipe) {
  Frame *reply = started ? ask("readControllers", "") : NULL;
  count = has_manifest && reply && reply->size <= sizeof controllers ? reply->size / sizeof(Controller) : 0;
  if (count) memcpy(controllers, reply->body, reply->size);
  memset(active_sets + count, 0, (MAX_CONTROLLERS - count) * sizeof *active_sets);
  free(reply);
}

void SteamAPI_ISteamInput_RunFrame(void *self, bool reserved) { SteamAPI_ManualDispatch_RunFrame(0); }

int SteamAPI_ISteamInput_GetConnectedControllers(void *self, uint64_t *handles) {
  for (uint32_t index = 0; index < count; index++) handles[index] = index + 1;
  return count;
}

int SteamAPI_ISteamInput_GetInputTypeForHandle(void *self, uint64_t handle) {
  return is_connected(handle) ? controllers[handle - 1].type : 0;
}

uint64_t SteamAPI_ISteamInput_GetActionSetHandle(void *self, const char *name) { return handle_of(name); }
uint64_t SteamAPI_ISteamInput_GetDigitalActionHandle(void *self, const char *name) { return handle_of(name); }
uint64_t SteamAPI_ISteamInput_GetAnalogActionHandle(void *self, const char *name) { return handle_of(name); }

void SteamAPI_ISteamInput_ActivateActionSet(void *self, uint64_t handle, uint64_t set) {
  if (is_connected(handle)) active_sets[handle - 1] = set;
}

DigitalData SteamAPI_ISteamInput_GetDigitalActionData(void *self, uint64_t handle, uint64_t action) {
  if (!is_active(handle, action)) return (DigitalData){0};
  return (DigitalData){controllers[handle - 1].held_bits >> action & 1, true};
}

AnalogData SteamAPI_ISteamInput_GetAnalogActionData(void *self, uint64_t handle, uint64_t action) {
  if (!is_active(handle, action)) return (AnalogData){0};
  return (AnalogData){MODE_JOYSTICK_MOVE, controllers[handle - 1].x, controllers[handle - 1].y, true};
}

bool SteamAPI_ISteamUtils_IsSteamRunningOnSteamDeck(void *self) { return ask_number("isOnDeck", ""); }

bool SteamAPI_ISteamUtils_ShowFloatingGamepadTextInput(void *self, int mode, int x, int y, int width, int height) {
  return ask_number("showFloatingKeyboard", "nnnn", x, y, width, height);
}

/* On Steam these are in the preloaded gameoverlayrenderer.so. InitFlat makes them global, as they are there. */
bool SteamOverlayIsUsingKeyboard(void) { return ask_number("isOverlayOpen", ""); }
bool SteamOverlayIsUsingMouse(void) { return SteamOverlayIsUsingKeyboard(); }
bool SteamOverlayIsUsingGamepad(void) { return false; }
