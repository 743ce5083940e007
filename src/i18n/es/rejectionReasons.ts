import type { Catalogue } from '../translate.ts';

export const rejectionReasons: Catalogue['rejectionReasons'] = {
  title: 'Motivos de rechazo',
  subtitle: 'Lo que eligen los revisores al rechazar. Los nueve de serie van siempre primero.',
  add: 'Añadir motivo',
  edit: 'Editar motivo',
  nameHint: 'Los revisores lo ven tal como lo escribas. Una vez usado, se puede archivar pero no renombrar.',
  builtIn: 'De serie',
  isBuiltIn: 'Este es uno de los motivos de serie.',
  any: 'Cualquier motivo',
};
