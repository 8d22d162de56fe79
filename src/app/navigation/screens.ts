export { askToExplain, askToQuit, askToReplace, askToRestart } from "../menus/confirm.ts";
export { modeHelp, viewerHelp } from "../menus/help.ts";
export { pauseMenu } from "../menus/pause.ts";
export { puzzleLike, resultMenu } from "../menus/result.ts";
export { ReplayViewer } from "../play/replay-viewer.ts";
export { actInEditor } from "./editor-actions.ts";
export { begin } from "./opened.ts";
