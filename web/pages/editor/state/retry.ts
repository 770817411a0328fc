/** How long the editor waits before it asks the server again. */
export const RETRY_MS = 3000;
