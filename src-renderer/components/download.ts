/** The browser has taken the file long before this, even if the player is still choosing where it goes. */
const DOWNLOAD_URL_MS = 60_000;

export function download(fileName: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MS);
}
