/** What a page asks of the service worker, which answers `true` once the page is kept. */
export interface KeepRequest {
  /** The page's own address. */
  page: string;
  /** The page that says whether this one may be kept: a game's desk, or else the page itself. */
  main: string;
  /** The address of the page's script, which names its build. */
  script: string;
  /** Fonts and bundles, which the page's HTML does not name. */
  files: string[];
}
