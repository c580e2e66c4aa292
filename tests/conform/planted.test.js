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
  return headings.some((heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor);
}

const { lines: CASES } = await conform("--cases");
const TECHNIQUES = [...new Set(CASES.map(({ question }) => question.op))];
const namedCount = (op) => CASES.filter((c) => c.question.op === op && c.case !== "random").length;

test("the three.js port passes every technique", async () => {
  const { status, lines } = await conform("--", process.execPath, join(PORT, "conform.js"));
  assert.deepEqual(lines.filter(({ result }) => result !== "passed"), []);
  assert.equal(lines.length, TECHNIQUES.length);
  assert.equal(status, 0);
});

const released = spawnSync("git", ["show", `${FIRST_RELEASE}:examples/port.py`], { cwd: ROOT, encoding: "utf8" });
const skip = released.status !== 0 && "it needs a clone with the history";

test("the first release's Python port still passes the techniques that it has", { skip }, async () => {
  const { status, lines } = await conform("--", "python3", "-c", released.stdout);
  const expected = TECHNIQUES.map((_, i) => (i < RELEASED_TECHNIQUES ? "passed" : "not implemented"));
  assert.deepEqual(lines.map(({ result }) => result), expected);
  assert.equal(status, 0);
});

test("every technique has planted bugs, and each names a section of the guide", () => {
  assert.deepEqual(new Set(BUGS.map(({ technique }) => technique)), new Set(TECHNIQUES));
  assert.deepEqual(BUGS.filter(({ section }) => !hasSection(section)), []);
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
