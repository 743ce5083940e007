// This runs on the browser's audio thread, and hands every block of the microphone's samples to the page.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

registerProcessor(
  'capture',
  class extends AudioWorkletProcessor {
    process([input]: Float32Array[][]) {
      if (input?.[0]) this.port.postMessage(input[0]);
      return true;
    }
  },
);

export {};
