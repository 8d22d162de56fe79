// Where the title leads.

export { openDaily } from "./daily.ts";
export { editorMenu } from "./editor.ts";
export { gamesMenu } from "./games.ts";
export { helpMenu } from "./help.ts";
export { campaignMenu } from "./maps.ts";
export { netMenu, routeMenu, tapMenu } from "./puzzles.ts";
export { recordsMenu } from "./records.ts";
export { settingsMenu } from "./settings.ts";
export { versusMenu } from "./versus.ts";
