export { actInEditor, returnToDraft } from "../menus/editor.ts";
export { modeHelp, viewerHelp } from "../menus/help.ts";
export { askToExplain, askToQuit, askToReplace, askToRestart, pauseMenu } from "../menus/pause.ts";
export { printoutInHand } from "../menus/printing.ts";
export { resultMenu } from "../menus/result.ts";
export { practiceSession } from "../play/practice.ts";
export { ReplayViewer } from "../play/replay-viewer.ts";
export { begin } from "./opened.ts";
