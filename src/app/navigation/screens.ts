export { askToExplain, askToQuit, askToReplace, askToRestart } from "../menus/confirm.ts";
export { returnToDraft } from "../menus/editor.ts";
export { modeHelp, viewerHelp } from "../menus/help.ts";
export { pauseMenu } from "../menus/pause.ts";
export { printoutInHand } from "../menus/printing.ts";
export { puzzleLike, resultMenu } from "../menus/result.ts";
export { ReplayViewer } from "../play/replay-viewer.ts";
export { actInEditor } from "./editor-actions.ts";
export { begin } from "./opened.ts";
