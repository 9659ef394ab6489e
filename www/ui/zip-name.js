/**
 * A name in a zip, as fflate gives it. One that is not marked as UTF-8 arrives a byte to a character.
 * @param {string} name @param {string} encoding Of such names.
 */
export const zipName = (name, encoding) =>
  /[\u0100-\uffff]/.test(name)
    ? name
    : new TextDecoder(encoding).decode(Uint8Array.from(name, (byte) => byte.charCodeAt(0)));
