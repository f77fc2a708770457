/** How PNG, JPEG, GIF, WebP and HEIF files begin. The last three are known only to be refused. */
const SIGNATURE = /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp)/s

export const SIGNATURE_BYTES = 12

export const isPicture = (bytes: Uint8Array): boolean =>
  SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)))
