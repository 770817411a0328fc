/**
 * Opens another page, and resolves only if Back returns to this one. A form that awaits it stays
 * busy while that page loads, so a second tap cannot make a second copy of anything.
 */
export function goTo(url: string): Promise<unknown> {
  location.assign(url);
  return new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
}
