import { readFileSync } from "node:fs";

import ts from "typescript";

import { expect, test } from "../../tests/site.js";
import { SOUNDS } from "./synthesiser.ts";

const RATE = 48_000;

/** The least and the most seconds from the first that is heard of each sound to the last. */
const LENGTHS = {
  deal: [0.6, 0.9],
  card: [0.03, 0.15],
  draw: [0.08, 0.3],
  knock: [0.03, 0.15],
  bomb: [0.3, 1.1],
  rocket: [0.8, 1.6],
  turn: [0.15, 0.4],
  win: [0.5, 1],
  loss: [0.5, 1.1],
};

/** Two seconds of samples of `names`, all started at once, with nothing below `cutOff` hertz. */
async function render(page, names, cutOff = 0) {
  const source = readFileSync(new URL("synthesiser.ts", import.meta.url), "utf8");
  const script = ts.transpile(source, { target: "esnext", module: "esnext" });
  const samples = await page.evaluate(
    async ([script, names, cutOff, rate]) => {
      let seed = 1;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const { synthesiser } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
      const [dry, wet] = [0, 1].map(() => new OfflineAudioContext(1, 2 * rate, rate));
      names.forEach(synthesiser(dry));
      const sound = new AudioBufferSourceNode(wet, { buffer: await dry.startRendering() });
      const filter = () => new BiquadFilterNode(wet, { type: "highpass", frequency: cutOff, Q: -3 });
      sound.connect(filter()).connect(filter()).connect(wet.destination);
      sound.start();
      return JSON.stringify([...(await wet.startRendering()).getChannelData(0)]);
    },
    [script, names, cutOff, RATE],
  );
  return JSON.parse(samples);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The decibels below full scale of the loudest twentieth of a second. */
function loudnessOf(samples) {
  const span = RATE / 20;
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span);
}

test("each sound is heard from a phone's speaker for as long as it should be, and fades out", async ({
  page,
}) => {
  for (const name of Object.keys(SOUNDS)) {
    const onPhone = await render(page, [name], 500);
    expect(loudnessOf(onPhone), name).toBeGreaterThan(-30);
    const isHeard = (sample) => Math.abs(sample) > 0.01;
    const seconds = (onPhone.findLastIndex(isHeard) - onPhone.findIndex(isHeard)) / RATE;
    expect(seconds, name).toBeGreaterThan(LENGTHS[name][0]);
    expect(seconds, name).toBeLessThan(LENGTHS[name][1]);

    // A sound that is cut off while it is loud ends in a click.
    const whole = await render(page, [name]);
    const end = whole.findLastIndex((sample) => Math.abs(sample) > 1e-6);
    expect(peakOf(whole.slice(end - RATE / 200)), name).toBeLessThan(0.005);
  }
});

test("the sounds that can come together do not clip", async ({ page }) => {
  for (const last of ["card", "bomb", "rocket"])
    expect(peakOf(await render(page, [last, "turn", "win"])), last).toBeLessThan(1);
});
