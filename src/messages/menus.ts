/** What any menu may say. */
export const MENU = { back: "Back", home: "Main menu", on: "On", off: "Off" };

export const PAUSE = {
  title: "Paused",
  resume: "Resume",
  restart: "Restart",
  reveal: "Show the solution",
  help: "Help",
};

export const SETTINGS = {
  title: "Settings",
  about: "Untimed water waits for you, from the next level on. Slowed and untimed results count as assisted.",
  speed: "Game speed",
  untimed: "Untimed",
  theme: "Theme",
  contrast: "High contrast",
  motion: "Motion",
  sound: "Sound",
  effects: "Effects",
  music: "Music",
};
