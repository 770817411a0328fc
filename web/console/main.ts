/** The host's pages. Each template names its page on <body>. */

import { enhanceForms } from "./forms.ts";
import { startGamePage } from "./game-page.ts";
import { startLayoutsPage } from "./layouts-page.ts";
import "./console.css";

enhanceForms();
if (document.body.dataset.page === "game") startGamePage();
if (document.body.dataset.page === "layouts") startLayoutsPage();
