import { replaceRegions } from '../../server/modules/regions/index.ts';

/** Makes this stretch a recording's only region. */
export const mute = (app, id, start_s, end_s) =>
  replaceRegions(app.ctx.db, id, [{ kind: 'mute', category_id: null, start_s, end_s }]);
