import { createContext } from "preact";

/** True in the menu, where a control that was asked for by name starts with its list open. */
export const StartsOpen = createContext(false);
