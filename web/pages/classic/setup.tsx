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

type TestSound = Display["testSound"];

const SCHEMES = {
  green: "Default green",
  blue: "Dark blue",
  red: "Dark red",
  black: "Black",
  lime: "Lime green",
  yellow: "Yellow",
  purple: "Purple",
  orange: "Orange",
};
const SOUNDS = {
  beep: "Beep",
  bell: "Bell",
  airhorn: "Airhorn",
  chime: "Chime",
  shiphorn: "Ship horn",
  honk: "Honk twice",
};
const BLOCKS = {
  info: "Info",
  payouts: "Pay Outs",
  structure: "Structure",
  public: "Public Clock",
};

const set = (key: keyof Classic) => (value: unknown) => configure({ classic: { [key]: value } });

/** A ticked block that is not on the screen would otherwise look like a fault. */
function whyUnseen(key: keyof typeof BLOCKS): string {
  const look = settings.value.classic;
  const { on, side = "left" } = look[key] ?? {};
  if (!on) return "";
  if (!look[side]) return `The ${side} column is hidden`;
  const { keptDays, editCode } = game.value; // only a visitor's clock waits for its codes
  return key === "public" && keptDays && !editCode ? "Needs codes first" : "";
}

export function openSetup(testSound: TestSound): void {
  openSheet("Tournament Setup", () => <Setup testSound={testSound} />, "broad");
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
    askFirst("Remove the background?", "The picture stays in your library.", "Remove", () =>
      set("background")(null),
    );
  return (
    <>
      <NameInput />
      <div class="toolbar picking">
        <Select
          label="Colour Scheme"
          value={look.scheme ?? ""}
          options={SCHEMES}
          save={set("scheme")}
        />
        <Select
          label="Level End Sound"
          value={look.sound ?? ""}
          options={SOUNDS}
          save={set("sound")}
        />
      </div>
      <div class="toolbar even">
        <Button icon={look.background ? undefined : Image} act={aside(choosePicture)}>
          {look.background && (
            <img class="icon thumb" src={smallCopyOf(look.background)} alt="The background" />
          )}
          Background Image
        </Button>
        {look.background && <Button act={removePicture}>Remove Background Image</Button>}
        <Button icon={Volume2} act={() => testSound(`preset:${look.sound}`)}>
          Test Sound
        </Button>
      </div>
      <div class="columns">
        <Switch label="Show borders" value={look.borders} save={set("borders")} />
        <Switch label="Show left column" value={look.left} save={set("left")} />
        <Switch label="Show right column" value={look.right} save={set("right")} />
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
              label={`Side of ${BLOCKS[key]}`}
              options={{ left: "Left", right: "Right" }}
              value={look[key]?.side ?? "left"}
              save={(side) => set(key)({ side })}
            />
          </li>
        ))}
      </ul>
      <Codes />
      <HandoffPanel />
      <div class="toolbar even">
        {game.value.editCode && <Button act={askToUnload}>Unload Codes</Button>}
        {account ? (
          <Button act={customise}>Customise this</Button>
        ) : (
          <a class="button" href={`/sign-in?next=${location.pathname}`}>
            Sign in
          </a>
        )}
        <a class="button" href={`/games/${game.value.id}#setup`}>
          Open the console
        </a>
      </div>
    </>
  );
}
