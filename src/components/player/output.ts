/**
 * An element's volume cannot go above 1, and iOS ignores it, so a levelled element plays through Web Audio.
 * An element can be connected only once, and so keeps its node for life.
 */
const amplifiers = new WeakMap<HTMLAudioElement, GainNode>();
const connected = new Set<GainNode>();
let context: AudioContext | undefined;

/** Web Audio turns audio from another origin into silence. */
const isOurs = (url: string) => !!url && new URL(url).origin === location.origin;

/** WebKit, which is Safari and every browser on iOS, garbles an element at other speeds in Web Audio. */
export const canLevelAt = (speed: number) => speed === 1 || navigator.vendor !== 'Apple Computer, Inc.';

export const usesWebAudio = (media: HTMLAudioElement) => amplifiers.has(media);

function createContext() {
  // iOS takes Web Audio for sound effects, which its silent switch mutes, unless it is told otherwise.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  return new AudioContext();
}

export function setGain(media: HTMLAudioElement, decibels: number) {
  const factor = 10 ** (decibels / 20);
  let amplifier = amplifiers.get(media);
  if (!amplifier && decibels !== 0 && isOurs(media.src)) {
    context ??= createContext();
    amplifier = context.createGain();
    context.createMediaElementSource(media).connect(amplifier);
    amplifiers.set(media, amplifier);
  }
  media.volume = amplifier ? 1 : Math.min(1, factor);
  if (!amplifier) return;
  amplifier.gain.value = factor;
  amplifier.connect(amplifier.context.destination);
  connected.add(amplifier);
  if (!media.paused) wakeOutput();
}

/** Browsers allow this only once the person has pressed something. */
export function wakeOutput() {
  if (connected.size) void context?.resume();
}

export function disconnect(media: HTMLAudioElement) {
  const amplifier = amplifiers.get(media);
  if (!amplifier || !connected.delete(amplifier)) return;
  amplifier.disconnect();
  // A running context keeps the sound card awake, and every element it was ever given alive.
  if (!connected.size) void context?.suspend();
}
