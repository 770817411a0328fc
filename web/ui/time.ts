export function sleep(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}
