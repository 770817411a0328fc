/** The pages on which a host keeps leagues, and their own list of players. */

import { startPage } from "../../parts/boot.tsx";
import { LeaguePage } from "./frame.tsx";
import { LeaguesPage } from "./leagues-page.tsx";
import "../../parts/page-styles.ts";
import "./league.css";

startPage({ leagues: LeaguesPage, league: LeaguePage });
