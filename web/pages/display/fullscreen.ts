/** Safari before 16.4 and Chromium before 71 have only the prefixed names; an iPhone has none. */

interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

const page: Document & Prefixed = document;
const root: HTMLElement & Prefixed = document.documentElement;

export const canGoFullscreen = Boolean(page.fullscreenEnabled || page.webkitFullscreenEnabled);

export function isFullscreen(): boolean {
  return Boolean(page.fullscreenElement || page.webkitFullscreenElement);
}

export async function toggleFullscreen(): Promise<void> {
  if (isFullscreen()) await (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  else await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
}

export function onFullscreenChange(changed: () => void): void {
  page.addEventListener("fullscreenchange", changed);
  page.addEventListener("webkitfullscreenchange", changed);
}
