/** The styles of every page, the display included. */

import "feltcast:fonts";
import "../ui/tokens.css";
import "../stage/stage.css";
import "../stage/notices.css";
import "../stage/cells/cells.css";
import "../stage/cells/avatar.css";
import "../ui/base.css";
