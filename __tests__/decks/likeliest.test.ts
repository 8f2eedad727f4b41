// Of the likely readings, the one that pairs the most rows wins.
import { pairsOf, read } from './read';

test.each([
  ['der Arm, -e: arm\ndie Uhr, -en: clock\n', 'der Arm, -e=arm', 'die Uhr, -en=clock'],
  ['hi: hola, buenas\nfine: bien, vale\n', 'hi=hola, buenas', 'fine=bien, vale'],
  ['hi: hola; buenas\nfine: bien; vale\n', 'hi=hola; buenas', 'fine=bien; vale'],
  ['hi=hola, buenas\nfine=bien, vale\n', 'hi=hola, buenas', 'fine=bien, vale'],
  ['hi    hola, buenas\nfine  bien, vale\n', 'hi=hola, buenas', 'fine=bien, vale'],
  ['hi,    hola\nfine,  bien\n', 'hi=hola', 'fine=bien'],
  ['hi, hola\nnote, nota: aviso\n', 'hi=hola', 'note=nota: aviso'],
  ['hi, hola, http://a.example?n=1\nno, no, http://a.example?n=2\n', 'hi=hola', 'no=no'],
  ['0,5 = half\n1,0 = one\n', '0,5=half', '1,0=one'],
  ['owl -   сова\nfox   - лиса\nelk     лось\n', 'owl=сова', 'fox=лиса', 'elk=лось'],
  ['less    - 5\nmore    + 5\n', 'less=- 5', 'more=+ 5'],
  [
    '1. lake [leɪk]n.湖\n2. big[bɪɡ] a.大的,重要的\n3. go[ɡəʊ]v.去,走\n',
    'lake=n.湖',
    'big=a.大的,重要的',
    'go=v.去,走',
  ],
  ['Colours\n\nred\nblue\n', 'red=red', 'blue=blue'],
  ['My list\n\nWords\nred\nblue\n', 'red=red', 'blue=blue'],
  ['a[i]b\nc[j]d\n', 'a[i]b=a[i]b', 'c[j]d=c[j]d'],
  ['Kana,Kanji,English\nそら,空,sky\nバス,,bus\nうみ,海,sea\n', 'そら=sky', 'バス=bus', 'うみ=sea'],
  ['owl,Eule,hibou\nfox,,renard\nelk,Elch,élan\n', 'owl=hibou', 'fox=renard', 'elk=élan'],
])('%j is read so, and again by its options', async (content, ...pairs) => {
  expect(await pairsOf(content)).toEqual(pairs);
  expect(await pairsOf(content, '', (await read(content)).value.reading)).toEqual(pairs);
});

test('one empty cell does not change the columns', async () => {
  const rows = [...'abcde'].map((letter) => `${letter}1,${letter}2,${letter}3\n`).join('');
  expect((await pairsOf(`${rows}f1,,f3\n`))[0]).toBe('a1=a2');
});

test('where a comma and a dash split as many lines, the name of the file decides', async () => {
  expect(await pairsOf('a,b - c\nd,e - f\n', 'list.csv')).toEqual(['a=b - c', 'd=e - f']);
  expect(await pairsOf('a,b - c\nd,e - f\n', 'list.txt')).toEqual(['a,b=c', 'd,e=f']);
});

test.each([
  ['Article,German,English\nder,Arm,arm\ndie,Uhr,clock\n', '1+2,3', 'der Arm=arm'],
  ['German,Gender,English\nArm,der,arm\nUhr,die,clock\n', '2+1,3', 'der Arm=arm'],
  ['sun,el,sol\nmoon,la,luna\ngo,,ir\n', '1,2+3', 'sun=el sol'],
])('the articles of %j are told of, with the columns %s', async (content, columns, pair) => {
  const [{ flag, instead }] = (await read(content)).value.doubts;
  expect([flag, instead.join('=')]).toEqual([`--columns ${columns}`, pair]);
});
