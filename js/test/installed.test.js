// The packed tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import * as vite from "vite";

const home = join(import.meta.dirname, "..");
const app = mkdtempSync(join(tmpdir(), "nonet-app-"));
const run = (program, ...args) => execFileSync(program, args, { cwd: app, encoding: "utf8", timeout: 600_000 });

before(() => {
  cpSync(join(home, "test/app"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), "{}");
  run("npm", "pack", "--silent", home);
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${readdirSync(app).find((name) => name.endsWith(".tgz"))}`);
});
after(() => rmSync(app, { recursive: true, force: true, maxRetries: 10 }));

test("the README's examples print what they say", () => {
  const examples = [...readFileSync(join(app, "node_modules/nonet/README.md"), "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  for (const [, code] of examples) {
    assert.equal(run(process.execPath, "--input-type=module", "-e", code), [...code.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line).join(""));
  }
});

test("its types check", () => {
  assert.equal(run(join(home, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"), "");
});

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Serves a folder, as any web server would. */
const files = (folder) => (request, response) => {
  const path = join(folder, request.url);
  readFile(path).then((content) => response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content), () => response.writeHead(404).end());
};

/** Opens the app in Chromium, and checks what it reports. */
async function checkInBrowser(serve) {
  let hear;
  const report = new Promise((resolve) => (hear = resolve));
  const server = createServer((request, response) => (request.url === "/report" ? hear(text(request)) : serve(request, response)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update", `--user-data-dir=${mkdtempSync(join(app, ".profile-"))}`];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const browser = spawn("chromium", [...flags, `http://127.0.0.1:${server.address().port}/index.html`], { stdio: "ignore", timeout: 180_000 });
  const closed = once(browser, "close");
  try {
    const solution = "874592136369871254215364798426937581938145627157286943642753819781429365593618472";
    assert.deepEqual(JSON.parse(await Promise.race([report, closed.then(() => '"no report"')])), [solution, solution, "TimeoutError", 72]);
  } finally {
    browser.kill();
    server.close().closeAllConnections();
    await closed;
  }
}

test("in a browser with no bundler", () => checkInBrowser(files(app)));

test("under Vite in development", async () => {
  const server = await vite.createServer({ root: app, logLevel: "error", server: { middlewareMode: true, ws: false, watch: null } });
  await checkInBrowser(server.middlewares).finally(() => server.close());
});

test("built by Vite", async () => {
  await vite.build({ root: app, logLevel: "error" });
  await checkInBrowser(files(join(app, "dist")));
});
