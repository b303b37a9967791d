/** Builds the package into dist/, and installs what that lacks. It is quick when nothing has changed. */

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const WASM = "wasm32-unknown-unknown";
const WEIGHTS = "../ddz-ai/weights/format-3.bin";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const target = resolve("../..", process.env.CARGO_TARGET_DIR ?? "target");
process.env.CARGO_TARGET_DIR = target;

/** Its output goes to stderr, since `npm pack` gives its own answer on stdout. */
function run(command, args, env = process.env) {
  execFileSync(command, args, { stdio: ["ignore", 2, 2], env });
}

/** The environment of a Rust that has the WebAssembly target. */
function rust() {
  const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM], { encoding: "utf8" });
  if (existsSync(libraries.stdout?.trim() ?? "")) return process.env;
  if (spawnSync("micromamba", ["--version"]).status !== 0) {
    run("rustup", ["target", "add", WASM]);
    return process.env;
  }
  // .ci/portable keeps its Rust in the same place.
  const [, version] = /^rust-version = "(.*)"/m.exec(readFileSync("../../Cargo.toml", "utf8"));
  const tools = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "games-cli", `rust-${version}`);
  if (!existsSync(join(tools, "lib", "rustlib", WASM))) {
    run("micromamba", [
      "create",
      "-qy",
      "-p",
      tools,
      "-c",
      "conda-forge",
      `rust=${version}`,
      `rust-std-${WASM}=${version}`,
    ]);
  }
  return { ...process.env, PATH: join(tools, "bin") + delimiter + process.env.PATH };
}

function compile() {
  const simd = `target.${WASM}.rustflags = ["-Ctarget-feature=+simd128"]`;
  // RUSTFLAGS would replace that setting, and are meant for this machine anyway.
  const env = { ...rust(), RUSTFLAGS: undefined };
  run("cargo", ["build", "--locked", "-p", "games-js", "--profile", "wasm", "--target", WASM, "--config", simd], env);
  return join(target, WASM, "wasm", "games_js.wasm");
}

/** Writes a file as a script, which any bundler can import. */
async function embed(file, name) {
  // Its output is 4% smaller than zlib's. It is imported late, since this script may have to install it.
  const { deflateAsync } = await import("@gfx/zopfli");
  const base64 = Buffer.from(await deflateAsync(readFileSync(file), { numiterations: 1 })).toString("base64");
  writeFileSync(`dist/wasm/${name}.js`, `export default "${base64}";\n`);
  writeFileSync(`dist/wasm/${name}.d.ts`, "declare const base64: string;\nexport default base64;\n");
}

async function bind(module) {
  run("cargo", ["run", "--locked", "-p", "games-js-bindgen", "--", module, "dist/wasm"]);
  await embed("dist/wasm/glue_bg.wasm", "module");
  await embed(WEIGHTS, "weights");
  for (const name of ["glue_bg.wasm", "glue_bg.wasm.d.ts"]) rmSync(join("dist/wasm", name));
}

function fingerprint(module) {
  const sources = readdirSync("js", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const files = [
    module,
    WEIGHTS,
    "build.js",
    "bindgen/src/main.rs",
    "tsconfig.json",
    ...sources.sort().map((name) => join("js", name)),
  ];
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
}

if (!["typescript", "@gfx/zopfli"].every((name) => existsSync(join("node_modules", name)))) {
  // `npm pack --dry-run` and `--omit=dev` would otherwise pass their settings on. Windows' npm needs a shell.
  execFileSync("npm ci --include=dev --dry-run=false", { stdio: ["ignore", 2, 2], shell: true });
}
const module = compile();
const [stamp, built] = [join(target, "games-js.stamp"), fingerprint(module)];
if (!existsSync("dist/index.js") || !existsSync(stamp) || readFileSync(stamp, "utf8") !== built) {
  for (const old of [stamp, "dist"]) rmSync(old, { recursive: true, force: true });
  await bind(module);
  run(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc")]);
  writeFileSync(stamp, built);
}
