export function sleep(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}

export function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "just now";
  return minutes < 120 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} hours ago`;
}
