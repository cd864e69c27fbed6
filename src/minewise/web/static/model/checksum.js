// Tells games apart by their content.

/**
 * FNV-1a of 32 bits, high byte first.
 * @param {Iterable<number>} bytes
 */
export function checksum(bytes) {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return [24, 16, 8, 0].map((shift) => (hash >>> shift) & 255);
}

/**
 * Eight hexadecimal digits, for a file's name or an address.
 * @param {unknown} value
 */
export const fingerprint = (value) =>
  checksum(new TextEncoder().encode(JSON.stringify(value)))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
