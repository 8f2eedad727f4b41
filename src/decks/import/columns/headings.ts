// Words that head a column. A group holds the translations of one idea, so that the row
// "word, palabra" is a pair to learn, while "word, translation" is a header.

export type Role = 'front' | 'back' | 'side' | 'extra';

/** A column that goes with a face. A `spelling` is the same word in another script. */
export type Supplement = 'example' | 'phonetics' | 'pronunciation' | 'spelling';

export interface Heading {
  readonly role: Role;
  readonly group: string;
  /** Set if the column goes with a face rather than being one. */
  readonly supplement?: Supplement;
}

const GROUPS: Readonly<Record<Role, string>> = {
  front: `front vorderseite anverso recto; term begriff termino terme; prompt; source; key;
    word wort palabra mot parola palavra woord; question frage pregunta domanda; phrase sentence;
    original;
    vocabulary vocab vokabel; expression; first; left; foreign; kana kanji hanzi character; sum`,
  back: `back ruckseite reverso verso; definition definicion; answer antwort respuesta reponse;
    translation ubersetzung traduccion traduction traduzione traducao vertaling; target; value;
    meaning bedeutung significado; response; second; right; native; match; reading romaji pinyin`,
  side: `english englisch ingles anglais inglese en; spanish spanisch espanol espagnol es;
    german deutsch aleman allemand tedesco de; french franzosisch frances francais fr;
    italian italienisch italiano; portuguese portugues; dutch nederlands; latin latein;
    japanese 日本語; chinese mandarin 中文; korean 한국어; russian русский; polish polski; greek;
    swedish svenska; norwegian norsk; danish dansk; finnish suomi; turkish turkce; czech; irish;
    ukrainian; hungarian; romanian; arabic; hebrew; hindi; thai; vietnamese; indonesian; welsh;
    country; capital; state; symbol; element; name; emoji; singular; plural; synonym; antonym;
    simplified 简体; traditional 繁体 繁體; hiragana; katakana; hangul; gloss; infinitive;
    単語 单词 單字 词语 단어 слово; 意味 意思 释义 中文释义 뜻 перевод значение; 漢字 汉字; 英語 英语 英文 영어`,
  extra: `note notizen notas; comment remark; tag; id no nr number index #; example; category;
    type; level; hint; lesson unit chapter week; date; audio; image; gender; pronunciation; extra;
    guid uuid; pos; rank frequency freq; url link; deck; difficulty; jlpt hsk cefr;
    transliteration romanization transcription phonetic ipa furigana 読み 拼音 音标 транскрипция`,
};

/** These are common as faces, so they count only in a row already known to be a header. */
const ALSO_EXTRA = `sort order idx count score topic theme section page speech class article
  sound picture photo img media file stroke radical classifier explanation mnemonic created title status`;

const SUPPLEMENTS: Readonly<Record<Supplement, string>> = {
  example: 'example sentence context usage beispiel ejemplo exemple 例文 例句 пример',
  pronunciation: `reading romaji pinyin pronunciation transliteration romanization romanisation
    furigana onyomi kunyomi zhuyin bopomofo jyutping 読み 拼音`,
  phonetics: 'phonetic transcription ipa 音标 транскрипция',
  spelling: 'kana hiragana katakana traditional 繁体 繁體',
};

const wordsOf = (text: string) => text.trim().split(/\s+/);

const EXTRA_WORDS = new Set(wordsOf(ALSO_EXTRA));

const SUPPLEMENT_OF = new Map<string, Supplement>();
for (const [supplement, words] of Object.entries(SUPPLEMENTS) as [Supplement, string][]) {
  for (const word of wordsOf(words)) SUPPLEMENT_OF.set(word, supplement);
}

const HEADINGS = new Map<string, Heading>();
for (const [role, groups] of Object.entries(GROUPS) as [Role, string][]) {
  for (const group of groups.split(';')) {
    for (const word of wordsOf(group)) {
      HEADINGS.set(word, { role, group, supplement: SUPPLEMENT_OF.get(word) });
    }
  }
}

const NUMBERED = /^(column|col|field|side|card|face|word|language|lang)[ _]?([\dab])$/;

const MAX_LENGTH = 60;

/** Looks up a cell whose whole text is a known heading. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  const text = cell
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\(.*\)|[*:.]/g, '')
    .normalize()
    .replace(/[_-]/g, ' ')
    .trim();
  if (NUMBERED.test(text)) return { role: 'side', group: text };
  // "English word" and "Front side" are headed by their first word.
  const word = text.replace(
    / (words?|terms?|side|text|phrases?|translations?|meaning|language)$/,
    '',
  );
  return HEADINGS.get(word) ?? HEADINGS.get(word.replace(/s$/, ''));
}

/** What the name of a column says of it, going by any of its words, as in `exampleSentenceEn`. */
export function guessHeading(name: string): Heading | undefined {
  const whole = headingOf(name);
  if (whole || name.length > MAX_LENGTH) return whole;
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .split(/\P{L}+/u);
  const found = words.flatMap(
    (word) => headingOfWord(word) ?? headingOfWord(word.replace(/s$/, '')) ?? [],
  );
  return (
    found.find(({ role, supplement }) => role === 'extra' && !supplement) ??
    found.find(({ supplement }) => supplement) ??
    found.findLast(({ role }) => role === 'back') ??
    found.at(-1)
  );
}

function headingOfWord(word: string): Heading | undefined {
  const supplement = SUPPLEMENT_OF.get(word);
  const isExtra = supplement !== undefined || EXTRA_WORDS.has(word);
  return headingOf(word) ?? (isExtra ? { role: 'extra', group: word, supplement } : undefined);
}
