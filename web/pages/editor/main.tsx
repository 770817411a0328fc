import { render } from "preact";
import { find } from "../../ui/dom.ts";
import { takeDrops } from "../../ui/files.ts";
import { dropped } from "./file-drop.ts";
import { onKey } from "./keys.ts";
import { Inspector } from "./panels/inspector.tsx";
import { Popup } from "./panels/popup.tsx";
import { ScreensList } from "./panels/screens-list.tsx";
import { Side } from "./panels/side.tsx";
import { TopBar } from "./panels/top-bar.tsx";
import { PreviewBar, Rehearsal } from "./preview/bars.tsx";
import { Preview, ScreenNote } from "./preview/preview.tsx";
import { endGesture } from "./state/document.ts";
import { startDrafting } from "./state/drafts.ts";
import { startChecking } from "./state/problems.ts";
import "../../parts/base-styles.ts";
import "../../ui/text.css";
import "./styles/inputs.css";
import "./styles/fields.css";
import "./styles/inspector.css";
import "./styles/conditions.css";
import "./styles/entries.css";
import "./styles/pickers.css";
import "./styles/lists.css";
import "./styles/screens.css";
import "./styles/preview.css";
import "./styles/bars.css";
import "./styles/triggers.css";
import "./styles/popups.css";
import "./styles/editor.css";

function Editor() {
  return (
    <>
      <TopBar />
      <Side />
      <main>
        <PreviewBar />
        <Preview />
        <ScreenNote />
        <Rehearsal />
        <ScreensList />
      </main>
      <Inspector />
      <Popup />
    </>
  );
}

startDrafting();
startChecking();
find("#editor").textContent = "";
render(<Editor />, find("#editor"));
takeDrops(document.body, dropped);
addEventListener("keydown", onKey);
// Letting go of a slider or leaving a field is what ends its undo step.
addEventListener("change", endGesture);
addEventListener("focusout", (event) => {
  if ((event.target as Element).matches("input, textarea")) endGesture();
});
