const APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const SYMBOLS: Record<string, string> = {
  Mod: APPLE ? "⌘" : "Ctrl",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Delete: "Del",
};

export function keysInWords(keys: string): string {
  return keys.replace(/\w+/g, (key) => SYMBOLS[key] ?? key);
}
