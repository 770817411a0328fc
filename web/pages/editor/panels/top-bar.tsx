import {
  ChevronLeft,
  CopyPlus,
  Download,
  Ellipsis,
  History,
  Keyboard,
  Redo2,
  RotateCcw,
  Trash2,
  Undo2,
  Upload,
} from "lucide";
import { HelpLink } from "../../../parts/help-link.tsx";
import {
  askToDelete,
  chooseLayoutFile,
  exportForGameNight,
  exportLayout,
} from "../../../parts/layouts/files.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { printable } from "../controls/basic.tsx";
import { useTyping } from "../controls/typing.ts";
import { showKeys } from "../keys.ts";
import { RehearseButton, ShowHidden } from "../preview/bars.tsx";
import { Zoom } from "../preview/zoom.tsx";
import { canRedo, canUndo, edit, name, redo, undo } from "../state/document.ts";
import { draftIsSafe } from "../state/drafts.ts";
import { gameId, openedFromGame } from "../state/game.ts";
import {
  deleteLayout,
  discardDraft,
  importing,
  isOwn,
  save,
  saving,
  stored,
  unsaved,
} from "../state/saving.ts";
import { Item, openPopup } from "./popup.tsx";
import { showSaves } from "./saves.ts";
import { UseBar } from "./use-bar.tsx";

function status(): string {
  if (saving.value) return "Saving…";
  if (unsaved.value)
    return draftIsSafe.value
      ? "Draft · not on the TV yet"
      : "Not saved, and this browser cannot keep a draft";
  if (!stored.value) return "New";
  if (isOwn.value) return "Saved";
  return stored.value.owner ? `From ${stored.value.owner}` : "Built in";
}

export function TopBar() {
  const typing = useTyping(name.value, (text) => {
    const tidied = printable(text).trim().replace(/\s+/g, " ");
    if (tidied) edit({ name: tidied }, "name");
    return tidied || undefined;
  });
  return (
    <header class="bar">
      <a class="button quiet" href={openedFromGame ? `/games/${gameId}` : "/layouts"}>
        <Icon of={ChevronLeft} />
        {openedFromGame ? "Game" : "Layouts"}
      </a>
      <div class="naming">
        <input class="title" aria-label="Layout name" title="Rename" maxLength={80} {...typing} />
        <p class={`clipped ${draftIsSafe.value ? "muted" : "complaint"}`} role="status">
          {status()}
        </p>
      </div>
      <div class="bar-tools">
        <UseBar />
        <Zoom />
        <ShowHidden />
        <IconButton of={Undo2} label="Undo" disabled={!canUndo.value} onClick={undo} />
        <IconButton of={Redo2} label="Redo" disabled={!canRedo.value} onClick={redo} />
        <IconButton
          of={Keyboard}
          label="Keyboard shortcuts"
          class="button quiet square keyboard"
          onClick={showKeys}
        />
        <IconButton
          of={Ellipsis}
          label="More"
          onClick={(event) => openPopup("Layout", event.currentTarget, FileMenu)}
        />
      </div>
      <HelpLink part="editor" />
      <RehearseButton />
      <button type="button" class="button primary" disabled={saving.value} onClick={() => save()}>
        {stored.value && !isOwn.value ? "Save a copy" : "Save"}
      </button>
    </header>
  );
}

function FileMenu() {
  return (
    <div class="items">
      {isOwn.value && <Item icon={CopyPlus} label="Save as a copy" run={() => save(true)} />}
      {isOwn.value && <Item icon={History} label="Earlier saves" run={showSaves} />}
      <Item icon={Download} label="Export" run={() => exportThis(exportLayout)} />
      <Item
        icon={Download}
        label="Export for GameNight"
        run={() => exportThis(exportForGameNight)}
      />
      <Item icon={Upload} label="Import" run={() => chooseLayoutFile(importing)} />
      {unsaved.value && <Item icon={RotateCcw} label="Discard the draft" run={discardDraft} />}
      {isOwn.value && (
        <Item
          icon={Trash2}
          label="Delete this layout"
          run={() => askToDelete(name.peek(), deleteLayout)}
        />
      )}
    </div>
  );
}

function exportThis(exporter: typeof exportLayout): void {
  const download = () => stored.value && exporter(stored.value);
  if (stored.value && !unsaved.value) void download();
  else
    askFirst(
      "Save first?",
      "An export holds the layout as it is saved.",
      "Save and export",
      async () => (await save()) && download(),
    );
}
