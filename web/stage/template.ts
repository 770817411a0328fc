/**
 * The twin of elements/template.py: plain text at the even places, and the names between
 * them at the odd ones.
 */
export function split(text: string): string[] {
  return text.split(/<([A-Za-z][A-Za-z0-9.]*)>/);
}
