/** What a host does with everyone who is expected, from the door or from the Run tab. */

import { useMemo } from "preact/hooks";
import { cash, commands, game } from "../../parts/game/state.ts";
import { counted } from "../../ui/amounts.ts";
import { Button, openSheet, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { PayButtons, type Payment, usualCost } from "./terms.tsx";

const expectedIds = () => game.value.expected.map(({ id }) => id);

export const openBuyEveryoneIn = () => openSheet("Buy everyone in", BuyEveryoneIn);

function BuyEveryoneIn({ close }: SheetProps) {
  // Someone who is listed while the sheet is open has not been agreed to.
  const agreed = useMemo(() => new Set(expectedIds()), []);
  const expected = expectedIds().filter((id) => agreed.has(id));
  const each = usualCost("buyIn");
  function pay(payment: Payment): void {
    close();
    void commands.act({ type: "register_expected", expected, payment });
  }
  if (!expected.length) return <p>Nobody is expected now.</p>;
  return (
    <>
      <p>
        <b>{counted(expected.length, "player")}</b>
        {each > 0 && ` at ${cash(each)}, or ${cash(each * expected.length)} in all`}.
      </p>
      <PayButtons total={each} pay={pay} />
    </>
  );
}

export function clearTheList(): void {
  const expected = expectedIds();
  askFirst(
    "Clear the list?",
    `${counted(expected.length, "player")} will no longer be expected. Those who are in stay in.`,
    "Clear the list",
    () => commands.act({ type: "remove_expected", expected }),
  );
}

export function StillExpected() {
  const { expected, facts } = game.value;
  if (!expected.length) return null;
  return (
    <section class="notice expecting" aria-label="Expected">
      <p>
        <b>{counted(expected.length, "player")} still expected</b>
        <small>
          {facts.preGame
            ? "Start does not buy them in. They can join late."
            : "They are not in the game or the prize pool."}
        </small>
      </p>
      <div class="toolbar even">
        <a class="button" href="#door">
          Go to the door
        </a>
        <Button act={openBuyEveryoneIn}>Buy everyone in</Button>
      </div>
    </section>
  );
}
