import { spectrumOf } from './spectrum.ts';

self.onmessage = ({ data, ports }: MessageEvent<Float32Array[]>) => ports[0]?.postMessage(spectrumOf(data));
