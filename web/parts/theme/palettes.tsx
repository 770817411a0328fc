import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Palette, ThemeValues } from "../../api/generated/wire.ts";
import type { Theme } from "../../stage/types.ts";
import { Button, Complaint } from "../../ui/components.tsx";

const TIMEOUT_MS = 15_000;

export async function restyled(theme: Theme | undefined, { colours, fonts }: ThemeValues) {
  const own = { colours: theme?.colours, fonts: theme?.fonts } as ThemeValues;
  const body = { theme: own, palette: { colours, fonts } };
  return { ...theme, ...(await call("POST /api/v1/themes/restyle", { body })) } as Theme;
}

/** The ready-made palettes, and the button that makes two more from the logo. */
export function Palettes(props: {
  theme: Theme | undefined;
  /** A logo that is not saved yet. Without one, the club's is used. */
  logo?: string | null | undefined;
  apply(palette: Palette): unknown;
}) {
  const [ready, setReady] = useState<Palette[]>();
  const [fromLogo, setFromLogo] = useState<Palette[]>([]);
  const [complaint, setComplaint] = useState("");
  const [busy, setBusy] = useState(false);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const latest = useRef(props);
  latest.current = props;

  /** Jobs take turns, so that the last palette tapped is the one that stays. */
  function attempt(job: () => unknown): void {
    queue.current = queue.current.then(async () => {
      setComplaint("");
      setBusy(true);
      try {
        await job();
      } catch (error) {
        setComplaint((error as Error).message);
      }
      setBusy(false);
    });
  }

  const load = () => attempt(async () => setReady((await call("GET /api/v1/palettes")).palettes));
  useEffect(load, []);

  async function takeFromLogo(): Promise<void> {
    const options = { query: { picture: props.logo ?? undefined }, timeoutMs: TIMEOUT_MS };
    const { palettes } = await call("GET /api/v1/palettes/logo", options);
    setFromLogo(palettes);
    if (palettes[0]) await latest.current.apply(palettes[0]);
  }

  return (
    <div class="theme-stack" aria-busy={busy}>
      <fieldset class="theme-palettes" aria-label="Palettes">
        {[...(ready ?? []), ...fromLogo].map((palette) => (
          <PaletteButton
            key={palette.name}
            palette={palette}
            theme={props.theme}
            choose={() => attempt(() => latest.current.apply(palette))}
          />
        ))}
      </fieldset>
      {!ready && complaint && <Button act={load}>Load the palettes again</Button>}
      <Button act={() => attempt(takeFromLogo)}>Take the colours from our logo</Button>
      <Complaint text={complaint} kind="warning" />
    </div>
  );
}

function PaletteButton(props: { palette: Palette; theme: Theme | undefined; choose(): void }) {
  const { name, colours = {} } = props.palette;
  const own = props.theme?.colours ?? {};
  return (
    <button
      type="button"
      aria-pressed={Object.entries(colours).every(([role, colour]) => own[role] === colour)}
      onClick={props.choose}
    >
      <span class="theme-stripes">
        {[colours.background, colours.panel, colours.accent].map((background, index) => (
          <i key={index} style={{ background }} />
        ))}
      </span>
      <small class="clipped">{name}</small>
    </button>
  );
}
