import { hostname } from "node:os";
import { expect, test } from "vitest";
import { invitingAddress, networkAddresses } from "./addresses.ts";
import { Gate } from "./gate.ts";

const gate = (settings = {}, processes = []) =>
  new Gate({ host: "127.0.0.1", hostNames: [], proxies: [], ...settings }, () => processes);
const objection = (gate, host, origin?) => gate.objectionTo({ headers: { host, origin } });

test("it answers to addresses and to this machine's names, and to no other name unless told", () => {
  for (const host of ["localhost:1989", "LOCALHOST", "192.168.1.5:1989", "[::1]:80", `${hostname()}:1989`]) {
    expect(objection(gate(), host), host).toBeUndefined();
  }
  for (const host of ["game.example", "localhost.example", "127.0.0.1.example:1989", "", undefined, "a b"]) {
    expect(objection(gate(), host), host).toBe("host");
  }
  expect(objection(gate({ publicUrl: "https://game.example" }), "game.example")).toBeUndefined();
  expect(objection(gate({ hostNames: ["game.example"] }), "game.example:1989")).toBeUndefined();
});

test("it answers only its own pages, whichever of its processes served them", () => {
  const many = gate({ publicUrl: "https://game.example/1" }, ["http://127.0.0.1:2000"]);
  for (const origin of ["http://127.0.0.1:1989", "https://game.example", "http://localhost:2000"]) {
    expect(objection(many, "127.0.0.1:1989", origin), origin).toBeUndefined();
  }
  for (const origin of ["null", "", "http://127.0.0.1:8080", "http://game.example", "https://other.example"]) {
    expect(objection(many, "127.0.0.1:1989", origin), origin).toBe("origin");
  }
});

test("a forwarded address is believed only from a proxy, and only the one that the proxy added", () => {
  const from = (remoteAddress, forwarded) => ({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } });
  const behindProxy = gate({ proxies: ["loopback"] });
  expect(gate().addressOf(from("::ffff:127.0.0.1", "192.0.2.1"))).toBe("127.0.0.1");
  expect(behindProxy.addressOf(from("127.0.0.1", "192.0.2.9, 192.0.2.1"))).toBe("192.0.2.1");
  expect(behindProxy.addressOf(from("192.0.2.7", "192.0.2.1"))).toBe("192.0.2.7");
  expect(behindProxy.addressOf(from("127.0.0.1", "nonsense"))).toBe("127.0.0.1");
  expect(behindProxy.addressOf(from("127.0.0.1", "2001:db8:0:1:2:3:4:5"))).toBe("2001:db8:0:1::/64");
});

test("the addresses for a phone leave out loopback and containers, and put the home network first", () => {
  const at = (address, more = {}) => [{ address, family: "IPv4", internal: false, ...more }];
  const interfaces = {
    lo: at("127.0.0.1", { internal: true }),
    docker0: at("172.17.0.1"),
    tun0: at("10.8.0.2"),
    wlan0: [...at("fe80::1", { family: "IPv6" }), ...at("192.168.1.5")],
  };
  const listeningOn = (address) => networkAddresses({ address, port: 1989 }, interfaces);
  expect(listeningOn("0.0.0.0")).toEqual(["http://192.168.1.5:1989", "http://10.8.0.2:1989"]);
  expect([listeningOn("10.8.0.2"), listeningOn("127.0.0.1"), listeningOn("::1")]).toEqual([
    ["http://10.8.0.2:1989"],
    [],
    [],
  ]);
});

test("an invitation holds an address that a friend can reach, even if the host opened localhost", () => {
  const [own, network, publicUrl] = ["http://localhost:1989", ["http://192.168.1.5:1989"], "https://game.example/1"];
  expect(invitingAddress(own, { network }, false)).toBe(network[0]);
  expect(invitingAddress(own, { network: [] }, false)).toBe(own);
  expect(invitingAddress("http://10.8.0.2:1989", { network }, false)).toBe("http://10.8.0.2:1989");
  expect(invitingAddress(network[0], { network, publicUrl }, false)).toBe(publicUrl);
  expect(invitingAddress("https://game.example", { network, publicUrl }, true)).toBe("https://game.example");
});
