/** A table's sounds, the device's own voice, and its buzz. One setting mutes all. */

import { language } from "../lib/i18n";
import { settings } from "../lib/settings";
import { type Sound, synthesiser } from "./synthesiser";

/** The milliseconds of buzz that go with a sound. */
const BUZZES: Partial<Record<Sound, number>> = { turn: 30, bomb: 120, rocket: 200 };

let audio: { context: AudioContext; start: (name: Sound) => void } | undefined;
let wasTouched = false;

/** A browser lets sound start only during a tap or a key press, and a phone stops it again when it sleeps. */
function wake(): void {
  wasTouched = true;
  if (!settings.value.sound || !document.querySelector(".table, .set-up") || !("AudioContext" in window))
    return;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, start: synthesiser(context) };
    // Some browsers only start to list their voices when they are first asked.
    window.speechSynthesis?.getVoices();
  }
  if (audio.context.state !== "running") audio.context.resume().catch(() => undefined);
}
addEventListener("click", wake);
addEventListener("keyup", wake);

export function sound(name: Sound): void {
  if (!settings.value.sound || !wasTouched) return;
  if (audio?.context.state === "running") audio.start(name);
  if (BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
}

/** Says `text` aloud in a pitch that is the seat's own. A voice that would send it to a server is never used. */
export function speak(text: string, seat: number): void {
  if (!settings.value.sound || !wasTouched) return;
  const wanted = language.value === "zh" ? /^(zh[-_](CN|TW|Hans)|cmn|zh$)/i : /^en/i;
  const voice = window.speechSynthesis
    ?.getVoices()
    .find(({ lang, localService }) => localService && wanted.test(lang));
  if (!voice) return;
  const pitch = [1, 1.3, 0.8][(seat - 1) % 3];
  // A voice that fell behind the table would call the wrong play.
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, pitch, rate: 1.15 }),
  );
}

export function setMuted(isMuted: boolean): void {
  settings.change({ sound: !isMuted });
  if (!isMuted) return;
  window.speechSynthesis?.cancel();
  audio?.context.close().catch(() => undefined);
  audio = undefined;
}
