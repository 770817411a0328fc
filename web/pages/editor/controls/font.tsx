import { useContext } from "preact/hooks";
import { FontPicker } from "../../../parts/theme/font-picker.tsx";
import { selection } from "../state/document.ts";
import { theme } from "../theme/state.ts";
import { StartsOpen } from "./starts-open.ts";
import { type ControlProps, Mixed } from "./typing.ts";

export function Font({ id, value, inherited, set }: ControlProps<string>) {
  return (
    <FontPicker
      id={id}
      value={value}
      inherited={inherited}
      theme={theme.value}
      none={inherited ? "As the shared style" : "Standard"}
      caption={useContext(Mixed) ? "Mixed" : undefined}
      unfolded={useContext(StartsOpen)}
      subject={selection.value}
      set={set}
    />
  );
}
