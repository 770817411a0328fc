/** The poll, the cash game and Cash-Up. */

import { startPage } from "../../parts/boot.tsx";
import { TablePage } from "./cash/table.tsx";
import { TablesPage } from "./cash/tables.tsx";
import { TakeOverPage } from "./cash/take-over.tsx";
import { CashUpPage } from "./chips/cash-up.tsx";
import { PollPage } from "./poll/poll.tsx";
import { PollsPage } from "./poll/polls.tsx";
import "../../parts/page-styles.ts";
import "./homegame.css";
import "./poll/poll.css";
import "./cash/cash.css";
import "./chips/chips.css";

startPage({
  polls: PollsPage,
  poll: PollPage,
  tables: TablesPage,
  table: TablePage,
  take: TakeOverPage,
  "cash-up": CashUpPage,
});
