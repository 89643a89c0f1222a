import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from './channels';

// The page gets these two functions, and never `ipcRenderer` or an IPC event. `src-renderer/bridge` is their user.
contextBridge.exposeInMainWorld('moonshotChannel', {
  open(listener: (frame: unknown) => void): void {
    ipcRenderer.removeAllListeners(CHANNELS.frame);
    ipcRenderer.on(CHANNELS.frame, (_event, frame: unknown) => listener(frame));
    ipcRenderer.send(CHANNELS.open);
  },
  send(frame: unknown): void {
    ipcRenderer.send(CHANNELS.frame, frame);
  },
});
