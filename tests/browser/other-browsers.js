// Debian's Firefox and WebKit, each on a display of its own, as visitors that `openTab` can use.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, findProgram } from "./tab.js";

/** Neither has WebGL without one. Returns the environment of a program that is to use it. */
async function newDisplay(stops) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x700x24"], { stdio: ["ignore", "pipe", "ignore"] });
  stops.push(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return { ...process.env, DISPLAY: `:${String(number).trim()}` };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Asks until a program that has just been started answers. */
async function whenUp(ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    const answer = await ask().catch(() => undefined);
    if (answer) return answer;
  }
  assert.fail("the browser did not start");
}

function start(stops, program, args, env) {
  const child = spawn(findProgram(program), args, { env, stdio: "ignore" });
  const ended = once(child, "exit");
  stops.push(() => (child.kill(), ended));
}

/** Marionette carries WebDriver's commands over a socket, each as its length, a colon and JSON. */
async function firefoxSession(stops) {
  const [port, profile] = [await freePort(), await mkdtemp(path.join(os.tmpdir(), "matchy-firefox-"))];
  stops.push(() => rm(profile, { recursive: true, maxRetries: 10 }));
  // Software GL is on its list of drivers to avoid.
  await writeFile(path.join(profile, "user.js"), `user_pref("marionette.port", ${port});\nuser_pref("webgl.force-enabled", true);\n`);
  start(stops, "firefox-esr", ["--marionette", "--no-remote", "--profile", profile], await newDisplay(stops));
  const socket = await whenUp(() => ((socket) => once(socket, "connect").then(() => socket))(net.connect(port, "127.0.0.1")));
  stops.push(() => socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  const receive = async () => {
    for (let bytes = Buffer.alloc(0); ; ) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(":") + 1);
      if (body.length === parseInt(bytes.subarray(0, 12))) return JSON.parse(body);
    }
  };
  const send = async (command, body = { full: false }) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    assert(!error, `${command}: ${error?.message}`);
    return result?.value;
  };
  await receive();
  await send("NewSession", { timeouts: { script: PATIENCE } });
  return send;
}

const PATHS = { SetWindowRect: "window/rect", Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions", TakeScreenshot: "screenshot" };

async function webKitSession(stops) {
  const port = await freePort();
  start(stops, "WebKitWebDriver", [`--port=${port}`], await newDisplay(stops));
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    assert(answer.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await whenUp(() => send("status"));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } });
  stops.push(() => send(`session/${sessionId}`, undefined, "DELETE"));
  return (command, body) => send(`session/${sessionId}/${PATHS[command]}`, body);
}

/** Playwright drives only its own builds of these two, so this has as much of its page as a tab needs. */
async function visitorOf(send) {
  await send("SetWindowRect", { width: 640, height: 530 });
  const evaluate = (code, argument = null) => send("ExecuteScript", { script: `return (${code})${typeof code === "function" ? "(arguments[0])" : ""}`, args: [argument] });
  const point = (action) => send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  const page = {
    evaluate,
    on() {},
    mainFrame: () => page,
    goto: (url) => send("Navigate", { url }),
    screenshot: async ({ path }) => writeFile(path, await send("TakeScreenshot"), "base64"),
    mouse: {
      move: (x, y) => point({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => point({ type: "pointerDown", button: 0 }),
      up: () => point({ type: "pointerUp", button: 0 }),
    },
    async waitForFunction(code) {
      for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(30)) {
        const value = await evaluate(code);
        if (value) return { jsonValue: () => value };
      }
      assert.fail(`it never came true: ${code}`);
    },
  };
  return { context: { newPage: () => page } };
}

/** Each takes a list, to which it adds what has to be called afterwards, from the last. */
export const OTHER_BROWSERS = { Firefox: (stops) => firefoxSession(stops).then(visitorOf), WebKit: (stops) => webKitSession(stops).then(visitorOf) };
