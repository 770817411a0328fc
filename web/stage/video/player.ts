export type PlayerState = "loading" | "playing" | "failed";

/** One video that is being played. */
export interface Player {
  readonly element: HTMLElement;
  readonly state: PlayerState;
  /** Called several times a second, with how long the video has been looping, and 0 to 1. */
  follow(seconds: number, volume: number): void;
  /** Frees the decoder, because a TV has only a few. */
  release(): void;
}
