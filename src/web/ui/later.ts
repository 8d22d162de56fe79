// The components that the title and Rush can do without. Each is loaded with its part of the game.
import { type FunctionComponent, h } from "preact";
import { inPart, isLoaded, type Part } from "../../app/services/parts.ts";

function componentsIn<Module>(part: Part, load: () => Promise<Module>) {
  const module = inPart(part, load);
  return <Name extends keyof Module>(name: Name) =>
    ((props: object) => (isLoaded(part) ? h(module()[name] as FunctionComponent, props) : null)) as Module[Name];
}

const inMenus = componentsIn("menus", () => import("./menus/fittings.ts"));

export const Later = {
  EditorPage: componentsIn("editor", () => import("../editor/editor-page.tsx"))("EditorPage"),
  VersusPlay: componentsIn("modes", () => import("../versus/versus-play.tsx"))("VersusPlay"),
  CrowdPlay: componentsIn("menus", () => import("../versus/crowd-play.tsx"))("CrowdPlay"),
  PosterPanel: componentsIn("online", () => import("./poster.tsx"))("PosterPanel"),
  Tray: componentsIn("modes", () => import("./play/tray.tsx"))("Tray"),
  PortraitView: componentsIn("modes", () => import("../versus/portrait.tsx"))("PortraitView"),
  Boxes: inMenus("Boxes"),
  Highlights: inMenus("Highlights"),
  MapCard: inMenus("MapCard"),
  PanelOf: inMenus("PanelOf"),
  ResultCard: inMenus("ResultCard"),
  Still: inMenus("Still"),
  TilingPicker: inMenus("TilingPicker"),
};
