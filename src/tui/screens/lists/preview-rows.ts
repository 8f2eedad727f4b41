// What the player can correct in a preview. Each choice reads the list again.
import type { Preview } from '../../../decks/preview';
import { columnNumbers, type ListOptions, type ListSource } from '../../../records/list-source';
import type { Row } from '../../kit/form';
import { ask, type Step } from '../../screen';

/** Taking the other side's column swaps the two. */
function withColumn({ front, back }: Preview, side: 'front' | 'back', at: number): string {
  const [own, other] = side === 'front' ? [front, back] : [back, front];
  const rest = other.filter((column) => column !== at);
  const sides = [
    columnNumbers([at]),
    columnNumbers(rest.length > 0 ? rest : own.length > 0 ? own : [at === 0 ? 1 : 0]),
  ];
  return (side === 'front' ? sides : sides.toReversed()).join(',');
}

export function previewRows(source: ListSource, preview: Preview): Row<never>[] {
  const { reading, offered } = preview;
  const read = (options: ListOptions): Step<never> => ({
    effects: [ask('preview', { path: source.path, options })],
  });
  const columnRow = (key: string, label: string, name: 'front' | 'back'): Row<never> => ({
    key,
    label,
    options: preview.columns.map((text, at) => ({
      text,
      chosen: preview[name].includes(at),
      step: read({ ...source.options, columns: withColumn(preview, name, at) }),
    })),
  });
  // Another sheet or separator has other columns, so the chosen ones are dropped.
  const valueRow = (key: string, label: string, name: keyof typeof offered): Row<never> => ({
    key,
    label,
    options: offered[name].map((text) => ({
      text: text.trim() === text ? text : `"${text}"`,
      chosen: reading[name] === text,
      step: read({
        ...source.options,
        columns: name === 'encoding' ? source.options.columns : undefined,
        [name]: text,
      }),
    })),
  });
  // Columns that were chosen by their headings would lose them with the header.
  const columns = source.options.columns && reading.columns;
  const header = (text: string, value: boolean) => ({
    text,
    chosen: reading.header === value,
    step: read({ ...source.options, columns, header: value }),
  });

  return [
    columnRow('w', 'Word', 'front'),
    columnRow('a', 'Answer', 'back'),
    {
      key: 'f',
      label: 'First row',
      options: 'header' in reading ? [header('is a pair', false), header('is a header', true)] : [],
    },
    valueRow('s', 'Separator', 'separator'),
    valueRow('t', 'Sheet', 'sheet'),
    valueRow('e', 'Encoding', 'encoding'),
  ].filter(({ options = [] }) => options.length > 1);
}
