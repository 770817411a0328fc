import { Image, Volume2 } from "lucide";
import type { Classic } from "../../api/generated/wire.ts";
import type { Display } from "../../parts/classic-popups.ts";
import { askToUnload, Codes } from "../../parts/codes/codes.tsx";
import { HandoffPanel } from "../../parts/codes/handoff.tsx";
import { customise, NameInput } from "../../parts/game/setup.tsx";
import { commands, configure, game, settings } from "../../parts/game/state.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { smallCopyOf } from "../../stage/images.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import { askFirst, type Dialog, dialogIsOpen } from "../../ui/dialog.ts";
import { Pills, Select, Switch } from "../../ui/fields.tsx";
import { _ } from "../../words/index.ts";

type TestSound = Display["testSound"];

const SCHEMES = {
  green: _("Default green"),
  blue: _("Dark blue"),
  red: _("Dark red"),
  black: _("Black"),
  lime: _("Lime green"),
  yellow: _("Yellow"),
  purple: _("Purple"),
  orange: _("Orange"),
};
const SOUNDS = {
  beep: _("Beep"),
  bell: _("Bell"),
  airhorn: _("Airhorn"),
  chime: _("Chime"),
  shiphorn: _("Ship horn"),
  honk: _("Honk twice"),
};
const BLOCKS = {
  info: _("Info"),
  payouts: _("Pay Outs"),
  structure: _("Structure"),
  public: _("Public Clock"),
};

const set = (key: keyof Classic) => (value: unknown) => configure({ classic: { [key]: value } });

/** A ticked block that is not on the screen would otherwise look like a fault. */
function whyUnseen(key: keyof typeof BLOCKS): string {
  const look = settings.value.classic;
  const { on, side = "left" } = look[key] ?? {};
  if (!on) return "";
  if (!look[side])
    return side === "left" ? _("The left column is hidden") : _("The right column is hidden");
  const { keptDays, editCode } = game.value; // only a visitor's clock waits for its codes
  return key === "public" && keptDays && !editCode ? _("Needs codes first") : "";
}

export function openSetup(testSound: TestSound): void {
  openSheet(_("Tournament Setup"), () => <Setup testSound={testSound} />, "broad");
}

function Setup({ testSound }: { testSound: TestSound }) {
  /** Opens another dialog in place of the setup, and reopens the setup when that dialog closes. */
  const aside = (open: () => Dialog) => () => {
    void open().closed.then(() => dialogIsOpen() || openSetup(testSound));
  };
  const look = settings.value.classic;
  const { account } = commands.manager;
  const choosePicture = () =>
    openLibrary({ kind: "image", current: look.background, chosen: set("background") });
  const removePicture = () =>
    askFirst(
      _("Remove the background?"),
      _("The picture stays in your library."),
      _("Remove"),
      () => set("background")(null),
    );
  return (
    <>
      <NameInput />
      <div class="toolbar picking">
        <Select
          label={_("Colour Scheme")}
          value={look.scheme ?? ""}
          options={SCHEMES}
          save={set("scheme")}
        />
        <Select
          label={_("Level End Sound")}
          value={look.sound ?? ""}
          options={SOUNDS}
          save={set("sound")}
        />
      </div>
      <div class="toolbar even">
        <Button icon={look.background ? undefined : Image} act={aside(choosePicture)}>
          {look.background && (
            <img class="icon thumb" src={smallCopyOf(look.background)} alt={_("The background")} />
          )}
          {_("Background Image")}
        </Button>
        {look.background && <Button act={removePicture}>{_("Remove Background Image")}</Button>}
        <Button icon={Volume2} act={() => testSound(`preset:${look.sound}`)}>
          {_("Test Sound")}
        </Button>
      </div>
      <div class="columns">
        <Switch label={_("Show borders")} value={look.borders} save={set("borders")} />
        <Switch label={_("Show left column")} value={look.left} save={set("left")} />
        <Switch label={_("Show right column")} value={look.right} save={set("right")} />
      </div>
      <ul class="ticks">
        {(Object.keys(BLOCKS) as (keyof typeof BLOCKS)[]).map((key) => (
          <li key={key}>
            <Switch
              label={BLOCKS[key]}
              hint={whyUnseen(key)}
              value={look[key]?.on}
              save={(on) => set(key)({ on })}
            />
            <Pills
              label={_("Side of {block}", { block: BLOCKS[key] })}
              options={{ left: _("Left"), right: _("Right") }}
              value={look[key]?.side ?? "left"}
              save={(side) => set(key)({ side })}
            />
          </li>
        ))}
      </ul>
      <Codes />
      <HandoffPanel />
      <div class="toolbar even">
        {game.value.editCode && <Button act={askToUnload}>{_("Unload Codes")}</Button>}
        {account ? (
          <Button act={customise}>{_("Customise this")}</Button>
        ) : (
          <a class="button" href={`/sign-in?next=${location.pathname}`}>
            {_("Sign in")}
          </a>
        )}
        <a class="button" href={`/games/${game.value.id}#setup`}>
          {_("Go to the game’s page")}
        </a>
      </div>
    </>
  );
}
