/** The page's styles without its fonts. The downloaded standings hold them too. */

import "../../ui/tokens.css";
import "../../ui/base.css";
import "../../ui/text.css";
import "./standings.css";
