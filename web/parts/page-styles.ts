/** The styles of a host's pages, apart from the display and the editor. */

import "./base-styles.ts";
import "../ui/text.css";
import "../ui/forms.css";
import "./sheet.css";
import "./page.css";
