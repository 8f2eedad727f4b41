// Bytes to text. A Node with small ICU decodes only Unicode, so all else goes through iconv-lite.

export type Decoder = (bytes: Buffer) => string;

export const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];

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
  [/^csiso2022jp$/, 'iso-2022-jp'],
  [/^x-(cp125\d|mac-roman|euc-jp)$/, '$1'],
];

/** Null if there is no such encoding. Another name for one of the `usual` gives the usual name. */
export async function encodingNamed(
  given: string,
  usual: readonly string[],
): Promise<string | null> {
  const lower = given.trim().toLowerCase();
  const webName = WEB_NAMES.find(([pattern]) => pattern.test(lower));
  const name = webName ? lower.replace(...webName) : lower;
  if (usual.includes(name) || name === 'iso-2022-jp') return name;
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(name)) return null;
  return usual.find((other) => iconv.getCodec(other) === iconv.getCodec(name)) ?? name;
}

export async function decoderOf(encoding: string): Promise<Decoder> {
  if (UNICODE.includes(encoding)) return (bytes) => new TextDecoder(encoding).decode(bytes);
  const { default: iconv } = await import('iconv-lite');
  if (encoding === 'iso-2022-jp') return (bytes) => iconv.decode(asEucJp(bytes), 'euc-jp');
  return (bytes) => iconv.decode(bytes, encoding);
}

/** iconv-lite lacks ISO-2022-JP. It marks Japanese with escapes where EUC-JP sets the high bit. */
function asEucJp(bytes: Buffer): Buffer {
  const [ascii = '', ...escaped] = bytes.toString('latin1').split('\x1b');
  const high = (byte: string) => String.fromCharCode(byte.charCodeAt(0) | 0x80);
  const runs = escaped.map((run) => {
    const text = run.slice(2);
    if (run.startsWith('(I')) return text.replace(/[!-_]/g, (kana) => `\x8e${high(kana)}`);
    return run.startsWith('$') ? text.replace(/[!-~]/g, high) : text;
  });
  return Buffer.from(ascii + runs.join(''), 'latin1');
}
