// Words that head a column. A group holds the translations of one idea, so that the row
// "word, palabra" is a pair to learn, while "word, translation" is a header.

export type Role = 'front' | 'back' | 'side' | 'extra';

export interface Heading {
  readonly role: Role;
  readonly group: string;
}

const GROUPS: Readonly<Record<Role, string>> = {
  front: `front vorderseite anverso recto; term begriff termino terme; prompt; source; key;
    word wort palabra mot parola palavra woord; question frage pregunta domanda; phrase; original;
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
    country; capital; state; symbol; element; name; emoji; singular; plural; synonym; antonym`,
  extra: `note notizen notas; comment remark; tag; id no nr number index #; example; category;
    type; level; hint; lesson unit chapter week; date; audio; image; gender; pronunciation; extra`,
};

const HEADINGS = new Map(
  (Object.keys(GROUPS) as Role[]).flatMap((role) =>
    GROUPS[role].split(';').flatMap((group) =>
      group
        .trim()
        .split(/\s+/)
        .map((word): [string, Heading] => [word, { role, group }]),
    ),
  ),
);

const NUMBERED = /^(column|col|field|side|card|face|word|language|lang)[ _]?([\dab])$/;

export function headingOf(cell: string): Heading | undefined {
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
