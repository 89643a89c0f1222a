import { onScopeDispose, watch } from 'vue';
import { DEFAULT_PREFERENCES, type Preferences } from '@shared/bridge/preferences';
import { useAppStore } from '../stores/app';

/** Chromium's, and not in the DOM's types. */
interface KeyboardLock {
  keyboard?: { lock: (codes: string[]) => Promise<void> };
}

export function motionOf({ reducedMotion }: Preferences): 'system' | 'full' | 'reduced' {
  if (reducedMotion === null) return 'system';
  return reducedMotion ? 'reduced' : 'full';
}

async function showFullScreen(on: boolean): Promise<void> {
  if (!on) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Esc pauses and goes back, and without the lock it would end full screen instead.
  await (navigator as KeyboardLock).keyboard?.lock(['Escape']);
}

function useFullScreen(): void {
  const app = useAppStore();
  const wanted = (): boolean | undefined => app.state?.preferences.fullScreen;
  const actual = (): boolean => document.fullscreenElement !== null;

  // A page may only fill the screen just after an input, so a saved choice waits for the first.
  function apply(): void {
    const on = wanted();
    if (on === undefined || on === actual() || (on && !navigator.userActivation.isActive)) return;
    showFullScreen(on).catch((reason: unknown) => console.warn('Full screen was refused', reason));
  }

  function follow(): void {
    if (wanted() !== actual()) void app.request('setPreferences', { fullScreen: actual() });
  }

  const disposed = new AbortController();
  const { signal } = disposed;
  for (const type of ['keyup', 'click']) window.addEventListener(type, apply, { signal });
  document.addEventListener('fullscreenchange', follow, { signal });
  watch(wanted, apply);
  onScopeDispose(() => disposed.abort());
}

/** Keeps the page in step with the settings that belong to it as a whole. The style sheets read the attributes. */
export function useDisplayPreferences(): void {
  const app = useAppStore();
  const mirror = (attribute: string, read: (preferences: Preferences) => string): void => {
    watch(
      () => read(app.state?.preferences ?? DEFAULT_PREFERENCES),
      (value) => document.documentElement.setAttribute(attribute, value),
      { immediate: true },
    );
  };
  mirror('data-text-size', ({ textSize }) => textSize);
  mirror('data-motion', motionOf);
  mirror('data-flashes', ({ reducedFlashes }) => (reducedFlashes ? 'reduced' : 'full'));
  // Electron's shell sets its own window by the same preference.
  if (!window.moonshotChannel) useFullScreen();
}
