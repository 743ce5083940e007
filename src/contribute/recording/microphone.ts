import workletUrl from './capture.worklet.ts?worker&url';

/** These are made for speech, and would treat a kettle or a hairdryer as the noise to remove. */
const unprocessed = {
  noiseSuppression: false,
  echoCancellation: false,
  autoGainControl: false,
  channelCount: 1,
};

// This puts the worklet in the browser's cache, so that recording still works if the connection is lost before it.
fetch(workletUrl)
  .then((response) => response.blob())
  .catch(() => undefined);

export const hasMicrophone = () => !!navigator.mediaDevices && 'AudioWorkletNode' in window;

interface Listener {
  onSamples(samples: Float32Array, sampleRate: number): void;
  /** The microphone was unplugged, or taken by a call. */
  onEnded(): void;
}

/** Listens to the microphone, and returns a function that closes it. MediaRecorder is not used, since it compresses. */
export async function openMicrophone({ onSamples, onEnded }: Listener) {
  // Safari starts a context only if it is made during the tap itself.
  const context = new AudioContext();
  let tracks: MediaStreamTrack[] = [];
  function close() {
    for (const track of tracks) track.stop();
    if (context.state !== 'closed') void context.close();
  }
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: unprocessed });
    tracks = stream.getTracks();
    for (const track of tracks) track.onended = onEnded;
    await context.audioWorklet.addModule(workletUrl);
    const capture = new AudioWorkletNode(context, 'capture', {
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    capture.port.onmessage = ({ data }) => onSamples(data, context.sampleRate);
    // The worklet puts out silence. It is connected only because some browsers do not run a node that leads nowhere.
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    await context.resume();
    return close;
  } catch (error) {
    close();
    throw error;
  }
}
