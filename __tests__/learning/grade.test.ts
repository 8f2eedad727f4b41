import fc from 'fast-check';
import { builtInDeck } from '../../src/decks/built-in';
import { makeDeck } from '../../src/engine/deck';
import { newSession } from '../sessions';

/** A written lesson that asks the list's first word. */
const lessonOf = (deck, list = null) =>
  newSession({ mayWrite: false }).lessons.start(
    { deck, list, source: null },
    { newWords: 99, quiz: true, write: true, seed: null },
  );
const grade = async (typed, ...pairs) => (await lessonOf(makeDeck('list', pairs))).grade(typed);

const TABLE = {
  right: [
    ['der Hund', 'der hund', ' DER  HUND. ', 'derHund'],
    ['die Straße', 'DIE STRASSE'],
    ['der Hund, -e', 'der Hund', 'der Hund, -e'],
    ['der Baum, ¨-e', 'der Baum'],
    ['Hund, der', 'Hund'],
    ['der/die Angestellte', 'die Angestellte'],
    ['(sich) freuen', 'freuen', 'sich freuen', '(sich) freuen'],
    ['l’école', "l'école", "l'e\u0301cole"],
    ['Comment ça va ?', 'comment ça va'],
    ['« bonjour »', '"bonjour"'],
    ['¿Qué tal?', 'qué tal'],
    ['el niño [m]', 'el niño'],
    ['большой; крупный', 'крупный', 'Большой', 'крупный, большой'],
    ['食べる', '食べる。'],
    ['コーヒー', 'ｺｰﾋｰ'],
    ['あう、であう', 'であう'],
    ['big; large', 'big', 'large'],
    ['to begin, to start', 'to start'],
    ['colo(u)r', 'color', 'colour'],
    ['1/2', '1/2', '½'],
    ['?', '?'],
    ['iron(III) chloride', 'iron(III) chloride', 'iron (iii) chloride'],
    ['O(log n)', 'o(logn)'],
    ['cousin (m)', 'cousin', 'cousin (m)', 'cousin m'],
    ['warten auf (+ Akk.)', 'warten auf', 'warten auf + Akk'],
    ['Hund (der)', 'der Hund', 'Hund'],
    ['Katze, die', 'die Katze', 'Katze, die'],
    ['Katze, die, -n', 'die Katze, -n', 'Katze, die', 'Katze'],
    ['der Lehrer/die Lehrerin', 'der Lehrer', 'die Lehrerin', 'die Lehrerin / der Lehrer'],
    ['el/la estudiante', 'el estudiante', 'la estudiante'],
    ['cansado/a', 'cansado', 'cansada'],
    ['profesor/a', 'profesor', 'profesora'],
    ['to go/to leave', 'to go', 'to leave'],
    ['to go (by car, by bus); to drive', 'to go', 'to drive'],
    ['Ja, bitte.', 'ja bitte'],
    ['go, went, gone', 'go went gone', 'go,went,gone'],
    ['z. B.', 'z.B.'],
    ['−5', '-5'],
    ['well–known', 'well-known'],
    ['〜さん', '～さん'],
    ['綺麗(な)', '綺麗', '綺麗な'],
    ['İnek', 'inek'],
  ],
  almost: [
    ['die Tür', 'die Tur'],
    ['die Straße', 'die Strasse'],
    ['die Katze', 'die Katse', 'die Kaze', 'die Kattze', 'die Kazte'],
    ['été', 'ete', 'èté'],
    ['le cœur', 'le coeur'],
    ['el niño', 'el nino'],
    ['собака', 'сабака'],
    ['ёж', 'еж'],
    ['ありがとう', 'ありがと'],
    ['big; large', 'lrage'],
    ['habló', 'hablo'],
    ['schön', 'schoen'],
    ['to eat', 'eat'],
    ['أَكَلَ', 'اكل'],
    ['iron(III) chloride', 'iron chloride'],
    ['sin(x)', 'sin'],
    ['mg/dl', 'mg'],
    ['pick up/put down', 'pick up', 'pick up down'],
  ],
  wrong: [
    ['der Hund', 'die Hund', 'Hund', 'der Hunt', '', '.', '(der Hund)x'],
    ['einen Hund', 'einem Hund'],
    ['die Katze', 'die Kaste', 'der Katse'],
    ['der Hund, -e', '-e', 'e'],
    ['Hund, der', 'der'],
    ['der/die Angestellte', 'der'],
    ['le chat', 'la chat'],
    ['Je pense, donc je suis.', 'Je pense'],
    ['la casa', 'la cosa'],
    ['мой', 'мои'],
    ['かぎ', 'かき'],
    ['1/2', '1', '2', '1/3'],
    ['5,000', '5', '000', '6,000'],
    ['12345', '12346'],
    ['im Jahr 1989', 'im Jahr 1988'],
    ['m/s', 'm', 's'],
    ['big; large', 'big, small'],
    ['to go (by car)', 'by car'],
    ['iron(III) chloride', 'iron(II) chloride'],
    ['O(log n)', 'O(n^2)', 'O'],
    ['cousin (m)', 'cousin (f)'],
    ['warten auf (+ Akk.)', 'warten auf (+ Dat.)'],
    ['Hund (der)', 'Hund (die)', 'die Hund'],
    ['Katze, die', 'Katze, der'],
    ['der Hund, -e', 'der Hund, -en'],
    ['der Lehrer/die Lehrerin', 'der Lehrer Lehrerin', 'die Lehrer'],
    ['hablan', 'hablas', 'habla'],
    ['hermana', 'hermano'],
    ['std::vector', 'stdvector'],
    ['0.5', '5', '05'],
  ],
};

describe.each(Object.entries(TABLE))('%s', (expected, rows) => {
  test.each(rows.flatMap(([answer, ...texts]) => texts.map((text) => [text, answer])))(
    '%j for %j',
    async (typed, answer) => expect(await grade(typed, ['word', answer])).toBe(expected),
  );
});

const VERBS = ['go, went, gone', 'see, saw, seen', 'do, did, done'].map((back, n) => [
  `${n}`,
  back,
]);

test.each([
  [
    'schon',
    'wrong',
    [
      ['fine', 'schön'],
      ['already', 'schon'],
    ],
  ],
  [
    'to be (temporary)',
    'wrong',
    [
      ['ser', 'to be (permanent)'],
      ['estar', 'to be (temporary)'],
    ],
  ],
  [
    'to be',
    'right',
    [
      ['ser', 'to be (permanent)'],
      ['estar', 'to be (temporary)'],
    ],
  ],
  ['gone', 'almost', VERBS],
  ['go, gone', 'almost', VERBS],
  ['go, went, gone', 'right', VERBS],
  [
    'large',
    'right',
    [
      ['groß', 'big, large, tall'],
      ['klein', 'small'],
    ],
  ],
  ['no', 'almost', [['nein, danke', 'no, thanks']]],
  ['to start', 'right', [['anfangen, beginnen', 'to begin, to start']]],
])('%j is %s in its list', async (typed, expected, pairs) => {
  expect(await grade(typed, ...pairs)).toBe(expected);
});

test('the reading is Almost for the face that it reads, and No for the other', async () => {
  const grades = [
    ['dog', '犬'],
    ['犬', 'dog'],
  ].map(async (pair) =>
    (await lessonOf(makeDeck('list', [pair]), { pronunciations: ['いぬ'], reading: {} })).grade(
      'いぬ',
    ),
  );
  expect(await Promise.all(grades)).toEqual(['almost', 'wrong']);
});

test('hiragana may be typed as on a Japanese keyboard', async () => {
  const lesson = await lessonOf(builtInDeck('hiragana'));
  const typed = { し: 'si', ち: 'ti', つ: 'tu', ふ: 'hu', ん: 'nn' };
  const readings = { ...Object.fromEntries(builtInDeck('hiragana').pairs), ...typed };
  while (lesson.view.step.kind === 'check')
    expect(lesson.answer(readings[lesson.view.step.question.word]).right).toBe(true);
  expect(lesson.view.finished).toBe(46);
});

test('with a digit, an article or a word in brackets changed, an answer is never Right', async () => {
  const word = fc.stringMatching(/^[A-Z]?[b-z]{4,9}$/);
  const two = (...values) => fc.shuffledSubarray(values, { minLength: 2, maxLength: 2 });
  // Each kind is two different fillings, and the places in an answer where one can stand.
  const kinds = [
    [two(...'0123456789'), ['A 1_', 'A(_)', '_/7', 'A (_)', '3._ A', 'A, 19_5', 'A; B _']],
    [
      two('der', 'die', 'das', 'le', 'la', 'el', 'einen', 'einem'),
      ['_ A', 'A (_)', 'A, _', '_ A, -e', 'A, _, -n', '(_) A', '_ A; B', '_ A/un B'],
    ],
    [
      two('m', 'f', 'II', 'III', 'log n', '+ Akk.', 'permanent', 'permanant'),
      ['A (_)', 'A(_) B', '(_) A', 'A [_]', 'A (_), B', 'A (_) B (pl)', 'A/B (_)'],
    ],
  ].map(([fillings, places]) => fc.tuple(fillings, fc.constantFrom(...places)));
  const property = fc.asyncProperty(
    fc.oneof(...kinds),
    word,
    word,
    async ([fillings, place], a, b) => {
      const [answer, changed] = fillings.map((filling) =>
        place.replace(/[AB_]/g, (mark) => ({ A: a, B: b })[mark] ?? filling),
      );
      expect(await grade(answer, ['word', answer])).toBe('right');
      expect(await grade(changed, ['word', answer])).not.toBe('right');
    },
  );
  await fc.assert(property, { numRuns: 400 });
});
