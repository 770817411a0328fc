export function after(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}
