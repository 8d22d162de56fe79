import { afterAll, expect, test } from "vitest";
import { Player } from "../../src/app/app.testing.ts";
import { dayOf } from "../../src/app/services/host.ts";
import { httpAt, newToken } from "../../src/link/network.ts";
import { cleanUp, startServer, until } from "./processes.ts";

afterAll(cleanUp);

test("a player joins a real server's table, moves to another device by a code, and deletes themselves", async () => {
  const { url, get } = await startServer();
  const server = { address: url, newToken, http: httpAt(url) };
  const day = dayOf(new Date());
  const [phone, terminal] = ["web", "terminal"].map((face) => new Player({ face, server, day, epoch: Date.now() }));
  const choose = async (player, ...labels) => {
    for (const label of labels) await until(() => player.labels.includes(label)).then(() => player.pick(label));
  };
  const openOwn = async (player) => {
    await choose(player, "Online", "Ratings", "Your page");
    await until(() => player.menu.title === "Ann");
    player.pick("Move or leave");
  };
  phone.app.profile.change({ name: "Ann" });
  phone.start("mode=daily").pick("Tap").wait(30_000, 250).solve().start("mode=daily");
  await choose(phone, "Today's tables", "Take part", "1. Ann (you)");
  await until(() => phone.app.screen.kind === "replay");

  await openOwn(phone.press("back", "back", "back"));
  await choose(phone, "Move to another device");
  terminal.start(new URL(await until(() => phone.menu.copyable)).hash).pick("Become them");
  await until(() => terminal.app.settings.name === "Ann");
  expect(await get(`/api/daily/${day.date}/tap`)).toMatchObject([{ name: "Ann" }]);
  await openOwn(terminal);
  await choose(terminal, "Delete me from this server", "Delete me");
  await until(() => terminal.app.screen.kind === "home");
  expect(await get(`/api/daily/${day.date}/tap`)).toEqual([]);
});
