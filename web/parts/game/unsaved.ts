/**
 * Changes that are still on their way to the server.
 *
 * A field saves when it is left, so the press that copies or downloads the game often overtakes
 * the last thing typed.
 */

const pending = new Set<Promise<unknown>>();

export const isSaving = () => pending.size > 0;

export function track<Answer>(change: Promise<Answer>): Promise<Answer> {
  pending.add(change);
  return change.finally(() => pending.delete(change));
}

/** Resolves once every change has been saved or has failed. */
export async function whenSaved(): Promise<void> {
  while (isSaving()) await Promise.allSettled(pending);
}

/** The click handler of a link to the game as a file or a printed sheet. */
export function followOnceSaved(event: MouseEvent): void {
  if (!isSaving()) return;
  const link = event.currentTarget as HTMLAnchorElement;
  event.preventDefault();
  void whenSaved().then(() => link.click());
}
