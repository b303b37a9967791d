/** The sounds of a table, which are made here from tones and noise. */

/** A tone, or noise around a pitch, that starts loud and dies away. Times are in seconds, and pitches in hertz. */
interface Note {
  wave: OscillatorType | "noise";
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  start?: number;
  length: number;
  volume: number;
}

const flick = (start = 0, volume = 0.8): Note => ({
  wave: "noise",
  pitch: 2600,
  start,
  length: 0.09,
  volume,
});

const blast = (start: number): Note[] => [
  { wave: "noise", pitch: 1800, to: 120, start, length: 1, volume: 0.8 },
  { wave: "sine", pitch: 160, to: 40, start, length: 0.6, volume: 0.35 },
];

function tune(pitches: number[], start: number, step: number, volume = 0.2): Note[] {
  return pitches.map((pitch, index) => ({
    wave: "triangle",
    pitch,
    start: start + index * step,
    length: step * 3,
    volume,
  }));
}

/** A phone's speaker gives little below 500 Hz, so each has its body above that. */
export const SOUNDS = {
  deal: Array.from({ length: 12 }, (_, index) => flick(index * 0.06, 0.6)),
  card: [flick(), { wave: "sine", pitch: 190, to: 110, length: 0.08, volume: 0.2 }],
  draw: [{ wave: "noise", pitch: 1200, to: 3200, length: 0.22, volume: 0.7 }],
  knock: [{ wave: "triangle", pitch: 720, to: 480, length: 0.11, volume: 0.4 }],
  bomb: blast(0.1),
  rocket: [{ wave: "sawtooth", pitch: 400, to: 2400, length: 0.9, volume: 0.2 }, ...blast(0.5)],
  turn: tune([784, 1047], 0.25, 0.09, 0.18),
  win: tune([523, 659, 784, 1047, 1319], 0.4, 0.11),
  loss: tune([659, 587, 494], 0.4, 0.2, 0.17),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

/** Gives the function that starts a sound in `context`. */
export function synthesiser(context: BaseAudioContext): (name: Sound) => void {
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return (name) => SOUNDS[name].forEach((note: Note) => play(context, noise, note));
}

function play(context: BaseAudioContext, noise: AudioBuffer, note: Note): void {
  const start = context.currentTime + (note.start ?? 0);
  const end = start + note.length;
  const gain = new GainNode(context);
  gain.gain.setValueAtTime(note.volume, start).exponentialRampToValueAtTime(0.001, end);
  gain.connect(context.destination);

  const source =
    note.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { type: note.wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency
    .setValueAtTime(note.pitch, start)
    .exponentialRampToValueAtTime(note.to ?? note.pitch, end);
  pitched.connect(gain);
  source.start(start);
  source.stop(end);
}
