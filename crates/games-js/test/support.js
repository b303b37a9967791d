import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = resolve(PACKAGE, "../..");
export const BINARY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/games-cli");

/** A folder outside the checkout, which goes when the tests of this file end. */
export const scratch = mkdtempSync(join(tmpdir(), "games-sim-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const source = (path) => readFileSync(join(ROOT, path), "utf8");
export const fixture = (path) => readFileSync(join(ROOT, "fixtures", path));
export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

export function cli(args, input = "") {
  return execFileSync(BINARY, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export function cliJson(args, input) {
  const lines = cli([...args, "--json"], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

export function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function playOut(game, bot = "heuristic") {
  while (!game.isOver) game.play(game.ask(bot, { seed: 1 }));
  return game;
}

/** Lets the bots move, and makes a legal move for the person awaited. Says whether there was one. */
export function takeTurn(room, choice = 0) {
  while (room.step());
  const { seat } = room.awaited;
  if (!seat) return false;
  const legal = room.legalMoves(seat);
  room.play(legal[choice % legal.length], seat);
  return true;
}

export function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
