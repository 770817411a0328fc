import { Film, Play, Trash2, Volume2 } from "lucide";
import type { MediaItem } from "../../api/generated/wire.ts";
import { fontStack } from "../../stage/fonts.ts";
import { smallCopyOf } from "../../stage/images.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { _, pgettext } from "../../words/index.ts";

interface Props {
  item: MediaItem;
  /** The layouts whose unsaved drafts use it. */
  drafts: string[];
  current: boolean;
  /** Without this, the tile is a link to its file. */
  choose: ((ref: string) => void) | undefined;
  remove(): void;
}

const player = new Audio();
/** Showing a video's first frame costs a download, which a phone is spared. */
const hasMouse = matchMedia("(hover: hover)").matches;

export function Tile({ item, drafts, current, choose, remove }: Props) {
  const { ref, kind, title, uses, builtin } = item;
  const listen = () => Object.assign(player, { src: ref }).play();
  const places = [...new Set([...uses, ...drafts])].join(", ");
  const where = places
    ? pgettext("where an upload is used", "In {places}", { places })
    : builtin
      ? ""
      : _("Not in use");
  const loss = _("It leaves your library for good. To use it again, you would need its file.");
  const warning = places ? `${where}. ${loss}` : loss;
  // An item in saved use needs no question: deleting it is refused, with the places that use it.
  const discard = uses.length
    ? remove
    : () => askFirst(_("Delete “{title}”?", { title }), warning, _("Delete for good"), remove);
  const face = (
    <>
      <span class="face">
        {kind === "image" && <img loading="lazy" src={smallCopyOf(ref)} alt="" />}
        {kind === "sound" && <Icon of={Volume2} />}
        {kind === "video" &&
          (hasMouse ? <video src={`${ref}#t=0.1`} preload="metadata" muted /> : <Icon of={Film} />)}
        {kind === "font" && (
          <span class="specimen" aria-hidden="true" style={{ fontFamily: fontStack(ref) }}>
            <span>12:47</span>
            Blinds 100 / 200
          </span>
        )}
      </span>
      <b class="clipped">{title}</b>
    </>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a tile is not a set of fields
    <div class="tile" role="group" aria-label={title}>
      {choose ? (
        <button type="button" aria-current={current || undefined} onClick={() => choose(ref)}>
          {face}
        </button>
      ) : (
        <a href={ref} target="_blank" rel="noopener">
          {face}
        </a>
      )}
      <div>
        <small title={item.warning ?? where}>
          {where}
          {item.warning && ` · ${_("Not on older iPhones")}`}
        </small>
        {kind === "sound" && (
          <IconButton of={Play} label={_("Play {title}", { title })} onClick={listen} />
        )}
        {!builtin && (
          <IconButton of={Trash2} label={_("Delete {title}", { title })} onClick={discard} />
        )}
      </div>
    </div>
  );
}
