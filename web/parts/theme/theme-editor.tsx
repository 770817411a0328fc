/** Edits the roles of a theme that belongs to no layout, such as the club's brand kit. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { PaletteVerdict, ThemeValues } from "../../api/generated/wire.ts";
import type { Theme } from "../../stage/types.ts";
import { Button } from "../../ui/components.tsx";
import { ColourCode, ColourRow } from "./colour-row.tsx";
import { FontPicker } from "./font-picker.tsx";
import { entriesOf, labelOf, ROLES, withValue } from "./names.ts";
import { Palettes } from "./palettes.tsx";
import "./theme.css";

const DEBOUNCE_MS = 300;

export function ThemeEditor(props: {
  /** With no colours yet, only the palettes and the fonts are offered. */
  theme: Theme | undefined;
  /** A logo that is not saved yet. Without one, the club's is used. */
  logo?: string | null | undefined;
  /** `continuing` is true while a colour is being dragged or typed. */
  change(theme: Theme, continuing: boolean): void;
}) {
  const { theme, logo, change } = props;
  const colours = entriesOf(theme, "colours");
  const recolour = (to: ThemeValues["colours"]) => change({ ...theme, colours: to }, false);
  return (
    <div class="theme-editor">
      <Palettes theme={theme} logo={logo} apply={(palette) => recolour(palette.colours)} />
      {colours.length > 0 && (
        <fieldset class="theme-roles" aria-label="Colours">
          {colours.map(([name, value]) => {
            const set = (to: string, continuing: boolean) =>
              change(withValue(theme, "colours", name, to), continuing);
            const colour = { label: labelOf(name), value, set };
            return (
              <ColourRow key={name} {...colour}>
                <span>{colour.label}</span>
                <ColourCode {...colour} />
              </ColourRow>
            );
          })}
        </fieldset>
      )}
      {colours.length > 0 && <Verdict colours={theme?.colours} recolour={recolour} />}
      {ROLES.fonts.map((name) => (
        <div key={name} class="theme-font">
          <label for={`theme-font-${name}`}>{labelOf(name)}</label>
          <FontPicker
            id={`theme-font-${name}`}
            value={theme?.fonts?.[name]}
            none="Each layout’s own"
            set={(font) => change(withValue(theme, "fonts", name, font), false)}
          />
        </div>
      ))}
    </div>
  );
}

function Verdict(props: { colours: Theme["colours"]; recolour(to: Record<string, string>): void }) {
  const [verdict, setVerdict] = useState<PaletteVerdict>();
  const body = { colours: props.colours } as ThemeValues;
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await call("POST /api/v1/palettes/check", { body }).catch(() => undefined);
      if (current) setVerdict(answer);
    }, DEBOUNCE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(body)]);

  return (
    <div class="theme-stack theme-verdict" aria-live="polite">
      {verdict?.problems.length === 0 && (
        <small>Every text colour meets 4.5:1 against the background and the panel.</small>
      )}
      {verdict?.problems.map((problem) => (
        <small key={problem} class="complaint">
          {problem}
        </small>
      ))}
      {verdict?.problems[0] && (
        <Button act={() => props.recolour(verdict.readable)}>Make them readable</Button>
      )}
    </div>
  );
}
