import type { Catalogue } from '../translate.ts';

export const model: Catalogue['model'] = {
  title: 'Modelo de sonido',
  subtitle: 'Escucha primero cada grabación y dice a los revisores lo que ha oído.',
  failed: 'No se pudo cargar el estado del modelo de sonido.',
  install: {
    title: 'No está instalado',
    text: 'Al instalarlo se descarga un archivo de %{size}, que se guarda con la colección. El modelo se ejecuta en este servidor, así que ningún audio sale de él.',
    source: 'Se descarga de %{url}',
    button: 'Instalar',
    again: 'Volver a intentarlo',
    file: 'Elegir el archivo',
    fileHint: 'Si el servidor no tiene internet, descarga tú ese archivo y elígelo aquí.',
    downloading: 'Descargando: %{done} de %{size}',
    uploading: 'Enviando el archivo...',
    megabytes: '%{value} MB',
    failed: 'No se pudo instalar el modelo de sonido.',
    done: 'El modelo de sonido está instalado.',
  },
  progress: {
    installed: 'Instalado',
    scored: 'Puntuadas',
    waiting: 'En espera',
    unreadable: 'No se pudieron leer',
    catchingUp: 'Está puntuando las grabaciones restantes en segundo plano.',
  },
  categories: {
    title: 'Lo que sabe',
    hint: 'Puntúa las categorías que indican sus sonidos o que tienen %{count} aprobaciones de las que aprender. Abre una categoría para elegir sus sonidos.',
    sounds: 'Sonidos',
    noSounds: 'Ninguno',
    examples: 'Ejemplos aprendidos',
    known: 'Se puntúa',
    unknown: 'Sabe demasiado poco',
  },
};
