import type { Catalogue } from '../translate.ts';

export const upload: Catalogue['upload'] = {
  open: 'Añadir grabaciones',
  drop: 'Suelta aquí archivos de audio o una carpeta',
  limits: 'Hasta %{megabytes} MB y %{minutes} minutos por archivo. Los repetidos se omiten.',
  chooseFiles: 'Elegir archivos',
  chooseFolder: 'Elegir una carpeta',
  byFolder: 'Según el nombre de cada carpeta',
  categoryHint: 'Si el nombre de una carpeta aún no es una categoría, se crea.',
  needsCategory: 'Elige una categoría para los archivos que no están en una carpeta.',
  start: 'Subir %{smart_count} archivo |||| Subir %{smart_count} archivos',
  stop: 'Detener',
  leave: {
    title: '¿Detener la subida?',
    text: 'Aún falta %{count} archivo por subir. |||| Aún faltan %{count} archivos por subir.',
    stay: 'Seguir subiendo',
    confirm: 'Detener y salir',
  },
  progress: 'Progreso de la subida',
  files: 'Archivos',
  summary: 'De %{total}, añadidos: %{added}; ya estaban: %{known}; fallidos: %{failed}',
  ignored:
    'Se omitió %{smart_count} archivo porque no es de audio. |||| Se omitieron %{smart_count} archivos porque no son de audio.',
  more: 'Y %{count} más.',
  states: {
    waiting: 'En espera',
    sending: 'Subiendo',
    added: 'Añadido',
    known: 'Ya estaba',
    failed: 'Fallido',
  },
  failed: 'No se pudo subir este archivo.',
  unreadable: 'No se pudieron leer los archivos.',
  tooLarge: 'Supera los %{megabytes} MB.',
  first: {
    title: 'Aún no hay grabaciones',
    text: 'Suelta archivos de audio o una carpeta en la página de la cola para empezar tu colección.',
  },
};
