import type { Catalogue } from '../translate.ts';

export const player: Catalogue['player'] = {
  play: 'Reproducir',
  pause: 'Pausar',
  replay: 'Reproducir desde el principio',
  position: 'Posición',
  positionOf: '%{time} de %{duration}',
  speed: 'Velocidad de reproducción',
  loop: 'Repetir',
  level: 'Nivelar la sonoridad',
  gain: '%{value} dB',
  levelOff: 'No',
  levelNeedsNormalSpeed: 'Este navegador solo puede nivelar la sonoridad a velocidad normal',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  spectrogram: 'Espectrograma',
  kilohertz: '%{value} kHz',
  drawSpectrogram: 'Dibujar el espectrograma de esta grabación larga',
  spectrogramFailed: 'No se pudo dibujar el espectrograma. Reintentar',
  failed: 'No se pudo cargar el audio.',
};
