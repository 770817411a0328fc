/** A file that stalls, or a video's frame, must not keep the other screens' files waiting. */
const PATIENCE_MS = 4000;

let shown: Promise<unknown> | undefined;

/** Holds `work` back while the page is fetching what it shows first. */
export function onceShown(work: () => void): void {
  shown ??= new Promise((resume) => {
    addEventListener("load", resume);
    setTimeout(resume, PATIENCE_MS);
  });
  void shown.then(work);
}
