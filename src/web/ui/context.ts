import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../../app/app.ts";

export const AppContext = createContext<App | undefined>(undefined);

/** The whole page is rendered again after every change, so a component may read anything from the app. */
export function useApp(): App {
  return useContext(AppContext) as App;
}
