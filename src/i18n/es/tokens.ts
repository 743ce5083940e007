import type { Catalogue } from '../translate.ts';

export const tokens: Catalogue['tokens'] = {
  title: 'Tokens de API',
  subtitle: 'Un script o una aplicación lo envía como token de portador y actúa como su propietario.',
  add: 'Crear token',
  create: 'Crear',
  createFailed: 'No se pudo crear el token.',
  empty: 'Aún no hay tokens de API.',
  nameHint: 'Qué lo usará, para saber cuál revocar.',
  scope: 'Alcance',
  scopes: {
    full: 'Acceso completo',
    upload: 'Solo subir',
    contributor_app: 'Aplicación de colaboradores',
    read: 'Leer versiones',
    contributor_tokens: 'Tokens de colaboradores',
  },
  hints: {
    full: 'Todo lo que tú puedes hacer.',
    upload: 'Añade grabaciones y no lee nada.',
    contributor_app: 'Añade grabaciones y solicita pagos para los colaboradores.',
    read: 'Consulta y descarga versiones, y envía las puntuaciones de un modelo. Para un proceso de entrenamiento.',
    contributor_tokens:
      'Obtiene el token propio de un colaborador. Para el servidor de tu aplicación de grabación.',
  },
  owner: 'Propietario',
  created: 'Creado',
  lastUsed: 'Último uso',
  never: 'Nunca',
  secretTitle: 'Tu nuevo token',
  secretText: 'Cópialo ahora. Solo se guarda su hash, así que no se puede volver a mostrar.',
  revoke: {
    title: 'Revocar %{name}',
    text: 'Todo lo que use este token dejará de funcionar de inmediato.',
    done: 'Se revocó %{name}.',
    failed: 'No se pudo revocar el token.',
  },
};
