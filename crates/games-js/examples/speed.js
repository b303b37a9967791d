// The CPU time of a hint, of a review's graph and of making a puzzle. With the path of a release build of
// games-cli, it times the same hints there too.
//
//     node examples/speed.js ../../target/release/games-cli

import { execFileSync } from "node:child_process";
import { ddz } from "games-sim";

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function report(name, times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  console.log(`${name}: mean ${mean.toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms, of ${times.length}`);
}

const games = [1, 2, 3].map((seed) => new ddz.Game({ seed, landlord: 1 }));
const turns = [];
for (const game of games) {
  for (; !game.isOver; game.play(game.ask("heuristic"))) {
    if (game.legalMoves().length > 1) turns.push(game.observation());
  }
}
// The engine optimises the code that has been run.
turns.slice(0, 5).forEach((seen) => ddz.advise(seen));
report(
  "a hint",
  turns.map((seen) => milliseconds(() => ddz.advise(seen))),
);

if (process.argv[2]) {
  const native = ({ hand, history, landlord_cards }) => {
    const moves = history.map(({ move }) => move).join("/");
    const args = ["ddz", "hint", hand, "--bids", "none", "--landlord-cards", landlord_cards, "--history", moves];
    const script = 'TIMEFORMAT="%3U %3S"; { time "$@" >/dev/null; } 2>&1';
    const [user, system] = execFileSync("bash", ["-c", script, "bash", process.argv[2], ...args], {
      encoding: "utf8",
    }).split(" ");
    return 1000 * (Number(user) + Number(system));
  };
  report("the same natively", turns.map(native));
}

report(
  "a review's graph",
  games.map((game) => milliseconds(() => game.chances())),
);
for (const hands of [2, 3]) {
  const make = (_, seed) => milliseconds(() => ddz.puzzle({ seed, hands, level: ddz.LEVELS }));
  report(`a top puzzle of ${hands} hands`, Array.from({ length: 50 }, make));
}
