/** The guides, which Jinja draws. */

import "feltcast:fonts";
import "../../ui/tokens.css";
import "../../ui/base.css";
import "../../ui/text.css";
import "../../parts/page.css";
import "./help.css";

// On a short screen the list of guides scrolls, and the open one may be out of sight.
const open = document.querySelector<HTMLElement>(".side [aria-current]");
const list = open?.closest(".side");
if (open && list) list.scrollTop = open.offsetTop - list.clientHeight / 2;
