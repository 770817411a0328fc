/** Storage throws where it is blocked. A choice then lasts only as long as the page. */

export function remembered(key: string): string | null {
  try {
    return localStorage.getItem(`feltcast.${key}`);
  } catch {
    return null;
  }
}

/** `undefined` removes the key. Returns false if storage is blocked or full. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`feltcast.${key}`);
    else localStorage.setItem(`feltcast.${key}`, String(value));
    return true;
  } catch {
    return false;
  }
}

export function rememberedKeys(beginning: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`feltcast.${beginning}`));
    return keys.map((key) => key.slice("feltcast.".length));
  } catch {
    return [];
  }
}
