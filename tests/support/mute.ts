/** Replaces a recording's regions, as an admin does on its page. */
export async function setRegions({ admin }, id, regions) {
  const shown = await admin.ok.get(`/submission/${id}`);
  await admin.ok.put(`/submission/${id}/regions`, { regions, shown_regions: shown.regions });
}

/** Makes this stretch a recording's only region. */
export const mute = (app, id, start_s, end_s) => setRegions(app, id, [{ kind: 'mute', start_s, end_s }]);
