/** The words for each kind of entry in a ledger. */

import type { LineView } from "../../../api/generated/wire.ts";
import { _, pgettext } from "../../../words/index.ts";

export const entryKind = ({ kind }: LineView) =>
  ({
    "Buy-in": pgettext("an entry in a cash game’s ledger", "Buy-in"),
    "Top-up": pgettext("an entry in a cash game’s ledger", "Top-up"),
    "Cash-out": pgettext("an entry in a cash game’s ledger", "Cash-out"),
  })[kind];

export const entryTitle = ({ kind, player }: LineView) =>
  ({
    "Buy-in": _("{player}’s buy-in", { player }),
    "Top-up": _("{player}’s top-up", { player }),
    "Cash-out": _("{player}’s cash-out", { player }),
  })[kind];

export const correctEntry = ({ kind, player }: LineView) =>
  ({
    "Buy-in": _("Correct {player}’s buy-in", { player }),
    "Top-up": _("Correct {player}’s top-up", { player }),
    "Cash-out": _("Correct {player}’s cash-out", { player }),
  })[kind];
