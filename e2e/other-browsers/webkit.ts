import { expect } from "@playwright/test";
import { needProgram } from "../../scripts/setup/system.js";
import { freePort } from "../server/processes.ts";
import { startGroup, Tab } from "./tab.ts";

const REQUESTS = {
  navigate: ["POST", "/url"],
  execute: ["POST", "/execute/sync"],
  perform: ["POST", "/actions"],
  screenshot: ["GET", "/screenshot"],
  quit: ["DELETE", ""],
};

/** WebKitGTK on a virtual screen, driven by WebDriver over HTTP. */
export async function openWebKit(): Promise<Tab> {
  needProgram("WebKitWebDriver", ["webkit2gtk-driver"]);
  needProgram("xvfb-run", ["xvfb"]);
  needProgram("xauth");
  const port = await freePort();
  startGroup("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);

  const ask = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => ask("GET", "/status")).toPass({ timeout: 120_000 });
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
  return new Tab(capabilities.browserVersion, (order, body) => {
    const [method, path] = REQUESTS[order];
    return ask(method, `/session/${sessionId}${path}`, body);
  });
}
