/** The poll, the cash game and Cash-Up. The template names its page on <body>. */

import { type FunctionComponent, render } from "preact";
import { enhanceForms } from "../../parts/forms.ts";
import { find } from "../../ui/dom.ts";
import { TablePage } from "./cash/table.tsx";
import { TablesPage } from "./cash/tables.tsx";
import { TakeOverPage } from "./cash/take-over.tsx";
import { CashUpPage } from "./chips/cash-up.tsx";
import { PollPage } from "./poll/poll.tsx";
import { PollsPage } from "./poll/polls.tsx";
import "../../parts/page.css";
import "./homegame.css";
import "./poll/poll.css";
import "./cash/cash.css";
import "./chips/chips.css";

const PAGES: Record<string, FunctionComponent<{ boot: never }>> = {
  polls: PollsPage,
  poll: PollPage,
  tables: TablesPage,
  table: TablePage,
  take: TakeOverPage,
  "cash-up": CashUpPage,
};

const host = find("#home-game");
const Page = PAGES[document.body.dataset.page ?? ""];
host.textContent = "";
enhanceForms();
if (Page) render(<Page boot={JSON.parse(host.dataset.boot ?? "") as never} />, host);
