/** Storage throws where it is blocked. A choice then lasts only as long as the page. */

export function remembered(key: string): string | null {
  try {
    return localStorage.getItem(`feltcast.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`feltcast.${key}`, String(value));
  } catch {}
}
