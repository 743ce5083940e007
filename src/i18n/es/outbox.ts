import type { Catalogue } from '../translate.ts';

export const outbox: Catalogue['outbox'] = {
  unsent: '%{count} sin enviar',
  refused: '%{count} sin guardar',
  waiting: 'Decidida, aún sin enviar',
  title: 'Decisiones sin enviar',
  sending: 'Van de camino al servidor.',
  stalled:
    'Aún no se han podido enviar. Se guardan en este navegador, aunque lo cierres, y se envían en cuanto el servidor responda.',
  nothingWaiting: 'No hay nada pendiente de envío.',
  sendNow: 'Intentar ahora',
  notSaved: { decide: 'Esta decisión no se guardó', undo: 'Esta decisión no se pudo deshacer' },
  notes: 'Tus notas: %{notes}',
  mutesLost: 'Tampoco se guardaron tus silencios: %{times}. Avisa a un administrador.',
  again: 'Revisar de nuevo',
  dismiss: 'Descartar',
  dismissAll: 'Descartar todas',
  several: '%{count} decisiones no se guardaron',
  show: 'Mostrarlas',
  hide: 'Ocultarlas',
  firstStands: 'Ya habías decidido esta grabación, y se mantiene tu primera decisión: %{stored}.',
  cannotStore: 'El almacenamiento de este navegador está lleno, así que no se cambió nada.',
  keptAtLogout:
    'Las decisiones sin enviar (%{count}) se quedan en este navegador y se envían cuando vuelvas a iniciar sesión aquí.',
};
