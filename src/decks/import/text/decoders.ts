// Bytes to text. A Node with small ICU decodes only Unicode, so all else goes through iconv-lite.

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];
/** Those that are offered, of the many that can be named. The detector never guesses Macintosh. */
export const CODE_PAGES = [
  ...['windows-1252', 'macintosh', 'windows-1250', 'windows-1251', 'gbk', 'shift_jis', 'euc-kr'],
  ...['big5', 'euc-jp', 'koi8-r', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256'],
  ...['windows-1257', 'cp850'],
];
export const ENCODINGS = [...UNICODE, ...CODE_PAGES];

/** Names from the web's Encoding Standard that iconv-lite lacks, or takes for a smaller set. */
const WEB_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^(x-)?unicode20utf8$/, 'utf-8'],
  [/^(utf-?16|(cs)?unicode(feff)?|iso-10646-ucs-2)$/, 'utf-16le'],
  [/^unicodefffe$/, 'utf-16be'],
  [/^((us-)?ascii|ansi_x3.4-1968|(cp|ibm)819|iso-ir-100)$/, 'windows-1252'],
  [/^(l1|(csiso)?latin-?1|iso[-_]?8859-?1(:1987)?)$/, 'windows-1252'],
  [/^(l5|(csiso)?latin5|iso[-_]?8859-?9(:1989)?|iso-ir-148)$/, 'windows-1254'],
  [/^(dos-874|tis-620|iso-?8859-?11)$/, 'windows-874'],
  [/^(?:cs)?iso-?8859-?([68])-?[ei]$/, 'iso-8859-$1'],
  [/^(visual|logical)$/, 'iso-8859-8'],
  [/^sun_eu_greek$/, 'iso-8859-7'],
  [/^csisolatin9$/, 'iso-8859-15'],
  [/^koi8?$/, 'koi8-r'],
  [/^x-mac-(cyrillic|ukrainian)$/, 'mac-ukraine'],
  [/^cseucpkdfmtjapanese$/, 'euc-jp'],
  [/^x-(cp125\d|mac-roman|euc-jp)$/, '$1'],
];

/** Null if there is no such encoding. Another name for one that is offered gives the offered name. */
export async function encodingNamed(given: string): Promise<string | null> {
  const lower = given.trim().toLowerCase();
  const webName = WEB_NAMES.find(([pattern]) => pattern.test(lower));
  const name = webName ? lower.replace(...webName) : lower;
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
