// Runs the module that it is given, with no imports: no clock, no threads and no randomness.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(process.exitCode ? "a library gave an error" : "every library works in WebAssembly");
