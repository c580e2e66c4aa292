// How levels and packs come into the page and go out of it: links, dropped and chosen files, downloads and the clipboard.
import { chooser, tell, typing } from "./elements.js";
import { queue } from "./events.js";
import * as files from "./files.js";

// As for a pack's zip.
const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 10_000;

/**
 * The level that is open in the editor. It is kept in the tab's history, so a reload finds it and a new link does not.
 * @returns {string | undefined}
 */
export const editedPath = () => history.state?.editing;

/** @param {string} path or "" */
export function setEditedPath(path) {
  history.replaceState({ ...history.state, editing: path }, "");
}

/** @param {string} path of the kept pack that is open, which a reload finds in the same way; or "" */
export function setPackPath(path) {
  history.replaceState({ ...history.state, pack: path }, "");
}

/** @typedef {{path: string, file: File}} Dropped */

// Each drop has a folder of its own, so that a pack that is being played outlasts the drop of something broken.
let drops = 0;

/**
 * Opens a pack, or else the first level, among some files. Its solution and meshes may be among the others.
 * @param {Dropped[]} chosen
 */
async function openFiles(chosen) {
  if (!chosen.length) return;
  if (chosen.reduce((sum, { file }) => sum + file.size, 0) > MAX_BYTES) throw new Error("it is larger than 256 MiB");
  const folder = `/dropped/${++drops}/`;
  for (const { path, file } of chosen) files.write(folder + path, new Uint8Array(await file.arrayBuffer()));
  const paths = chosen.map(({ path }) => path);
  const pack = paths.filter((path) => /(^|\/)pack\.json$|\.zip$/i.test(path)).sort((a, b) => a.length - b.length)[0];
  const level = paths.find((path) => /\.json$/i.test(path) && !/\.solution\.json$/i.test(path));
  queue.push({ type: "open", text: folder + (pack ?? level ?? paths[0]) });
}

/** @param {File[]} plain */
const openPlainFiles = (plain) => openFiles(plain.map((file) => ({ path: file.name, file })));

/**
 * Adds a file, or all that is in a folder.
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 */
async function gather(entry, found) {
  if (entry.name.startsWith(".")) return;
  if (found.length === MAX_FILES) throw new Error("it holds more than 10,000 files");
  if (entry.isFile) {
    const file = await new Promise((...done) => /** @type {FileSystemFileEntry} */ (entry).file(...done));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((...done) => reader.readEntries(...done));
  for (let batch = await next(); batch.length; batch = await next())
    for (const inner of batch) await gather(inner, found);
}

/** @param {DataTransfer} transfer */
async function openDrop(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return openPlainFiles([...transfer.files]);
  /** @type {Dropped[]} */
  const found = [];
  for (const entry of entries) await gather(entry, found);
  return openFiles(found);
}

/** @param {Error} error */
const tellUnreadable = (error) => tell(`That cannot be opened: ${error.message}.`);

/** @param {string | undefined} text */
function openLink(text) {
  if (text?.includes("#")) queue.push({ type: "open", text });
}

export function chooseFiles() {
  chooser.value = ""; // or choosing the same file again would be no change
  chooser.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const site = () => location.href.split("#")[0];

/** @param {string} text a link, or a piece of a level */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    tell("The browser did not let the game use the clipboard. Copy this from here.", text);
  }
}

export function listen() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) openDrop(event.dataTransfer).catch(tellUnreadable);
    else openLink(event.dataTransfer?.getData("text/plain"));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (document.activeElement !== typing) queue.push({ type: "paste", text });
  });
  chooser.addEventListener("change", () => openPlainFiles([...(chooser.files ?? [])]).catch(tellUnreadable));
  addEventListener("hashchange", () => openLink(location.hash && location.href));

  const edited = editedPath();
  setEditedPath("");
  const pack = history.state.pack;
  if (edited) queue.push({ type: "edit", text: edited });
  else if (pack && files.read(pack)) queue.push({ type: "open", text: pack });
  else openLink(location.hash && location.href);
}
