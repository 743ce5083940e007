import type { Catalogue } from '../translate.ts';

export const catalogue: Catalogue['catalogue'] = {
  recordings: 'Grabaciones',
  categories: {
    title: 'Categorías',
    subtitle: 'Qué recopilas, cuánto y qué se paga por cada grabación aprobada.',
    add: 'Añadir categoría',
    edit: 'Editar categoría',
    empty: 'Aún no hay categorías.',
    parent: 'Categoría superior',
    noParent: 'Ninguna',
    parentHint: 'Los filtros y el objetivo de una categoría abarcan también sus subcategorías.',
    target: 'Objetivo',
    targetHint: 'Cuántas grabaciones aprobadas quieres. Déjalo vacío si no hay objetivo.',
    guidance: 'Indicaciones',
    guidanceHint: 'Los revisores las ven junto a cada grabación.',
    rate: 'Tarifa',
    rateIn: 'Tarifa (%{currency})',
    rateHint: 'Se paga al colaborador por cada grabación aprobada.',
    rateTooFine: 'Tiene más decimales de los que admite esta moneda',
    noRate: {
      badge: 'No se paga',
      text: 'Las grabaciones de esta subcategoría no se pagan. No hereda los %{amount} que paga %{parent}.',
      take: 'Usar la tarifa superior (%{amount})',
      done: '%{name} paga desde ahora %{amount} por cada aprobación.',
    },
  },
  companies: {
    title: 'Empresas',
    subtitle: 'Las empresas afiliadas que te envían grabaciones.',
    add: 'Añadir empresa',
    edit: 'Editar empresa',
    empty: 'Aún no hay empresas.',
    emptyHint: 'Añade una aquí o nómbrala al subir una grabación.',
  },
};
