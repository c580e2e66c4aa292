// Reads the tables in bugs/, and plants their bugs in copies of the three.js port. A table is lines of two kinds:
//
//   [TECHNIQUE FILE SECTION]        what must catch the bugs below it, the file in techniques/ that they are planted
//                                   in, and the section of the guide that states their rules
//   NAME :: RIGHT ==> WRONG         a bug: text that is in the file exactly once, and what replaces it. \n ends a line
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PORT = join(ROOT, "examples/three");

function readTable(path) {
  const bugs = [];
  let heading;
  for (const line of readFileSync(path, "utf8").split("\n")) {
    const newHeading = line.match(/^\[(?<technique>\S+) (?<file>\S+) (?<section>\S+)\]$/)?.groups;
    const bug = line.match(/^(?<name>.+?) :: (?<right>.+) ==> (?<wrong>.+)$/)?.groups;
    assert(newHeading || bug || /^(#|$)/.test(line), `${path} has a line that is neither a heading nor a bug: ${line}`);
    heading = newHeading ?? heading;
    if (bug) {
      const [right, wrong] = [bug.right, bug.wrong].map((text) => text.replaceAll("\\n", "\n"));
      bugs.push({ ...heading, name: bug.name, right, wrong });
    }
  }
  return bugs;
}

const TABLES = join(ROOT, "tests/conform/bugs");
export const BUGS = readdirSync(TABLES).flatMap((name) => readTable(join(TABLES, name)));

const MODULE = '{"type": "module", "main": "index.js"}';

// Loading all of three.js would take most of each test's time, so a copy gets only the classes that it computes with.
function addMaths(folder) {
  const source = (name) => pathToFileURL(join(ROOT, `node_modules/three/src/math/${name}.js`));
  const names = ["Box2", "MathUtils", "Matrix3", "Matrix4", "Plane", "Vector2", "Vector3"];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), MODULE);
  writeFileSync(join(folder, "index.js"), names.map((name) => `export { ${name} } from "${source(name)}";`).join("\n"));
}

/** Calls `use` with the path of a conform.js that has the bug. */
export async function withBug(bug, use) {
  const folder = mkdtempSync(join(tmpdir(), "planted-"));
  try {
    for (const name of ["conform.js", "techniques"]) cpSync(join(PORT, name), join(folder, name), { recursive: true });
    writeFileSync(join(folder, "package.json"), MODULE);
    addMaths(join(folder, "node_modules/three"));
    const path = join(folder, "techniques", bug.file);
    const pieces = readFileSync(path, "utf8").split(bug.right);
    assert.equal(pieces.length - 1, 1, `${bug.file} must have this exactly once: ${bug.right}`);
    writeFileSync(path, pieces.join(bug.wrong));
    return await use(join(folder, "conform.js"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
