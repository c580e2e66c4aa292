// What the page's tests share: a server for the site, a browser, and a game whose frames the test runs itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const BUILD = resolve(process.env.BUILD ?? "build");
export const SITE = join(BUILD, "web");

/** One of the game's JSON files, which may have comments. */
export const readJson = (path) =>
  JSON.parse(readFileSync(path, "utf8").replace(/("(?:\\.|[^"\\])*")|\/\/.*/g, (_, string) => string ?? ""));

/** The campaign's levels in the order of play, without ".json". */
export const CHAPTERS = readJson("assets/levels/pack.json").chapters.map(({ levels }) =>
  levels.map((name) => name.replace(/\.json$/, "")),
);
export const LEVELS = CHAPTERS.flat();

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE_MS = 180000; // for any one step, on a busy machine with no GPU
const TICK_MS = 1000 / 120;
const TICKS_IN_A_FRAME = 30; // the most that the game runs at once

/** Runs the desktop game, and gives its output. */
export const native = (...words) =>
  execFileSync(join(BUILD, "throughline"), words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

async function serve() {
  const server = createServer((request, response) => {
    const name = request.url.startsWith(FOLDER) && (request.url.slice(FOLDER.length) || "index.html");
    if (!readdirSync(SITE, { recursive: true }).includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(readFileSync(join(SITE, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  assert.ok(found, "chromium is not on the PATH; set CHROMIUM to its place");
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader"] });

// In the page: frames come only when the test asks, so that game time does not depend on the machine's speed.
export function takeOverFrames() {
  let waiting = [];
  let now = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
}

// In the page: as a browser with none of WebGL's optional extensions.
export function hideExtensions() {
  WebGL2RenderingContext.prototype.getExtension = () => null;
  WebGL2RenderingContext.prototype.getSupportedExtensions = () => [];
}

export class Game {
  constructor(page) {
    this.page = page;
    this.errors = [];
    this.requests = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => /INVALID_|Security/.test(message.text()) && this.errors.push(message.text()));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  async started() {
    await this.page.waitForFunction(() => document.getElementById("cover")?.hidden, null, { polling: 50 });
    await this.ticks(0);
  }

  async ticks(count) {
    do {
      const some = Math.min(count, TICKS_IN_A_FRAME);
      await this.page.evaluate((milliseconds) => window.runFrame(milliseconds), some * TICK_MS);
      count -= some;
    } while (count > 0);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.ticks(0);
      await this.ticks(0);
    }
  }

  /** At a place in a window of 1280 by 720. */
  async click(x, y) {
    const scale = this.page.viewportSize().height / 720;
    await this.page.mouse.click(x * scale, y * scale);
    await this.ticks(0);
    await this.ticks(0);
  }

  /** Runs frames until something that the browser does in its own time has happened. */
  async until(check) {
    for (let tries = 0; tries < 200; tries++) {
      await this.ticks(0);
      if (await check()) return;
      await this.page.waitForTimeout(25);
    }
    assert.fail(`never true: ${check}; the title is ${await this.title()}`);
  }

  title = () => this.page.title();
  untilTitle = (title) => this.until(async () => (await this.title()) === title);

  /** Asks for a campaign level, as a link does. It begins in the next frame. */
  ask = (level) =>
    this.page.evaluate(
      async (text) => (await import("./events.js")).queue.push({ type: "open", text }),
      `#level=${level}`,
    );

  /** Waits for every asset that is not in the first download. */
  fetchAll = () => this.page.evaluate(async () => (await import("./later.js")).fetchAll());

  /** The text of one of the game's files, or null. */
  file = (path) =>
    this.page.evaluate(async (path) => {
      const bytes = (await import("./files.js")).read(path);
      return bytes && new TextDecoder().decode(bytes);
    }, path);

  userLevels = () => this.page.evaluate(async () => (await import("./files.js")).list("/saves/levels/"));

  /** The words that the game has drawn since this was last asked. Each is drawn once, and then kept for a while. */
  words = () => this.page.evaluate(() => window.drawnWords.splice(0).join("\n"));

  /** Keeps a picture in build/web-pictures, for a person to look at. */
  async picture(name) {
    mkdirSync(join(BUILD, "web-pictures"), { recursive: true });
    return this.page.screenshot({ path: join(BUILD, "web-pictures", `${name}.png`) });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }
}

function noteWords() {
  window.drawnWords = [];
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawnWords.push(text);
    fillText.call(this, text, ...place);
  };
}

export async function startBrowser() {
  const server = await serve();
  const browser = await launchChromium();
  const address = `http://localhost:${server.address().port}${FOLDER}`;
  const scratch = mkdtempSync(join(tmpdir(), "throughline-"));

  /** A page in a fresh profile, which lasts until the test `t` ends. With `wait` false, the game need not start.
   * `route` answers the requests for the assets that come later. */
  async function open(t, { fragment = "", before, route, wait = true, ...options } = {}) {
    const profile = await browser.newContext({
      viewport: { width: 640, height: 360 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    profile.setDefaultTimeout(PATIENCE_MS);
    for (const script of [takeOverFrames, noteWords, before ?? (() => {})]) await profile.addInitScript(script);
    if (route) await profile.route("**/assets/**", route);
    const game = new Game(await profile.newPage());
    t.after(async () => {
      await profile.close();
      assert.deepEqual(game.errors, []);
    });
    await game.page.goto(address + fragment);
    if (wait) await game.started();
    return game;
  }

  async function close() {
    await browser.close();
    server.close();
    rmSync(scratch, { recursive: true });
  }

  return { address, scratch, open, close };
}
