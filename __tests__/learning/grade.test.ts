import { gradeTyped } from '../../src/learning/grade';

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
  ],
};

describe.each(Object.entries(TABLE))('%s', (grade, rows) => {
  test.each(rows.flatMap(([answer, ...texts]) => texts.map((text) => [text, answer])))(
    '%j for %j',
    (typed, answer) => {
      expect(gradeTyped(typed, [answer])).toBe(grade);
    },
  );
});

test('the answer to another word of the list is no typo', () => {
  expect([[], ['schon']].map((others) => gradeTyped('schon', ['schön'], others))).toEqual([
    'almost',
    'wrong',
  ]);
});
