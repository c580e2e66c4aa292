// Tests the tester: `conform` must pass correct ports, and must catch each planted bug with a named case.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { BUGS, PORT, ROOT, withBug } from "./bugs.js";

const PROGRAM = resolve(ROOT, process.env.BUILD ?? "build", "throughline");
const FIRST_RELEASE = "22737ec";
const RELEASED_TECHNIQUES = 11;

function conform(...words) {
  return new Promise((done) =>
    execFile(PROGRAM, ["conform", "--timeout", "60", ...words], { maxBuffer: 1 << 26 }, (error, stdout) =>
      done({ status: error?.code ?? 0, lines: stdout.trim().split("\n").map(JSON.parse) }),
    ),
  );
}

function hasSection(section) {
  const [page, anchor] = section.split("#");
  const headings = readFileSync(join(ROOT, "docs/guide", page), "utf8").match(/(?<=^#+ ).*/gm);
  return headings.some(
    (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-") === anchor,
  );
}

const { lines: CASES } = await conform("--cases");
const TECHNIQUES = [...new Set(CASES.map(({ question }) => question.op))];
const namedCount = (op) => CASES.filter((c) => c.question.op === op && c.case !== "random").length;

test("the three.js port passes every technique", async () => {
  const { status, lines } = await conform("--", process.execPath, join(PORT, "conform.js"));
  assert.deepEqual(
    lines.filter(({ result }) => result !== "passed"),
    [],
  );
  assert.equal(lines.length, TECHNIQUES.length);
  assert.equal(status, 0);
});

const released = spawnSync("git", ["show", `${FIRST_RELEASE}:examples/port.py`], { cwd: ROOT, encoding: "utf8" });
const skip = released.status !== 0 && "it needs a clone with the history";

// That port lacks one rule of its own guide, which the first `conform` never asked about.
test("the first release's Python port is right in all but a cutaway's tie", { skip }, async () => {
  const { lines } = await conform("--", "python3", "-c", released.stdout);
  const result = (name, i) => (name === "trace" ? "failed" : i < RELEASED_TECHNIQUES ? "passed" : "not implemented");
  assert.deepEqual(
    lines.map((line) => line.result),
    TECHNIQUES.map(result),
  );
  const trace = lines.find(({ technique }) => technique === "trace");
  assert.deepEqual([trace.wrong, trace.case], [1, "a later cutaway in the same place"]);
});

test("every technique has planted bugs, and each names a section of the guide", () => {
  assert.deepEqual(new Set(BUGS.map(({ technique }) => technique)), new Set(TECHNIQUES));
  assert.deepEqual(
    BUGS.filter(({ section }) => !hasSection(section)),
    [],
  );
});

test("a random case is shrunk to the solids and ticks that the bug needs", async () => {
  const bug = BUGS.find(({ name }) => name === "entered is the exit");
  const crossing = ({ states }) => states.findIndex(({ entered }) => entered >= 0);
  const asked = CASES.find((c) => c.question.op === "move" && c.case === "random" && crossing(c.expected) >= 0);
  const { lines } = await withBug(bug, (port) =>
    conform("--only", "move", "--number", String(asked.number), "--", process.execPath, port),
  );
  const [{ shrunk, question, expected, tick }] = lines;
  assert(shrunk);
  assert(question.solids.length <= 1 && asked.question.solids.length > 5);
  assert.deepEqual(question.portals, asked.question.portals);
  assert.equal(expected.states.length, tick);
  assert.equal(crossing(expected), tick - 1);
});

test("shrinking takes portals away in pairs, and numbers the links again", async () => {
  const bug = BUGS.find(({ name }) => name === "the eye is not carried");
  const asked = CASES.find((c) => c.question.op === "views" && c.case === "random" && c.question.portals.length === 6);
  const { lines } = await withBug(bug, (port) =>
    conform("--only", "views", "--number", String(asked.number), "--", process.execPath, port),
  );
  assert.deepEqual(
    lines[0].question.portals.map(({ link }) => link),
    [1, 0],
  );
});

describe("a named case catches", { concurrency: availableParallelism() }, () => {
  for (const bug of BUGS) {
    test(`${bug.technique}: ${bug.name}`, async () => {
      // The port's input ends with the named cases, so one that gets them all right has died and not failed.
      const script = `sed -u ${namedCount(bug.technique)}q | "$0" "$1"`;
      const { status, lines } = await withBug(bug, (port) =>
        conform("--only", bug.technique, "--", "sh", "-c", script, process.execPath, port),
      );
      assert.equal(lines[0].result, "failed", `see docs/guide/${bug.section}`);
      assert.equal(status, 1);
    });
  }
});
