/** Whether text has the form of an id. Where a field takes an id or a name, this tells which it was given. */
export const isUuid = (text: string) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
