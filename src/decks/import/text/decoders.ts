// Bytes to text. A Node with small ICU decodes only Unicode, so all else goes through iconv-lite.

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];
/** Those that are offered, of the many that can be named. The detector never guesses Macintosh. */
export const CODE_PAGES = [
  ...['windows-1252', 'macintosh', 'windows-1250', 'windows-1251', 'gbk', 'shift_jis', 'euc-kr'],
  ...['big5', 'euc-jp', 'koi8-r', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256'],
  ...['windows-1257', 'cp850'],
];
export const ENCODINGS = [...UNICODE, ...CODE_PAGES];

/** Files that claim these names are in the wider set, so browsers read them that way too. */
const WIDER: ReadonlyMap<string, string> = new Map([
  ['utf-16', 'utf-16le'],
  ['ascii', 'windows-1252'],
  ['latin1', 'windows-1252'],
  ['iso-8859-1', 'windows-1252'],
]);

/** Null if there is no such encoding. Another name for one that is offered gives the offered name. */
export async function encodingNamed(given: string): Promise<string | null> {
  const lower = given.trim().toLowerCase();
  const name = WIDER.get(lower) ?? lower;
  if (ENCODINGS.includes(name)) return name;
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(name)) return null;
  return ENCODINGS.find((other) => iconv.getCodec(other) === iconv.getCodec(name)) ?? name;
}

export async function decode(bytes: Buffer, encoding: string): Promise<string> {
  if (UNICODE.includes(encoding)) return new TextDecoder(encoding).decode(bytes);
  const { default: iconv } = await import('iconv-lite');
  return iconv.decode(bytes, encoding);
}
