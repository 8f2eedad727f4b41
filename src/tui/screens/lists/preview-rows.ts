// What the player can correct in a preview. Each choice reads the list again.
import type { Preview } from '../../../decks/preview';
import { columnNumbers, type ListOptions, type ListSource } from '../../../records/list-source';
import type { Step } from '../../screen';
import type { OptionRow } from '../option-rows';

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

export function previewRows(source: ListSource, preview: Preview): OptionRow<never>[] {
  const read = (options: ListOptions): Step<never> => ({
    effects: [{ type: 'preview', path: source.path, options }],
  });
  const columnRow = (name: 'front' | 'back', label: string): OptionRow<never> => ({
    name,
    label,
    options: preview.columns.map((text, at) => ({
      text,
      chosen: preview[name].includes(at),
      step: read({ ...source.options, columns: withColumn(preview, name, at) }),
    })),
  });
  // Another sheet or separator has other columns, so the chosen ones are dropped.
  const valueRow = (
    name: 'separator' | 'sheet' | 'encoding',
    label: string,
    values: readonly string[],
  ): OptionRow<never> => ({
    name,
    label,
    options: values.map((text) => ({
      text: text.trim() === text ? text : `"${text}"`,
      chosen: preview[name] === text,
      step: read({
        ...source.options,
        columns: name === 'encoding' ? source.options.columns : undefined,
        [name]: text,
      }),
    })),
  });
  // Columns that were chosen by their headings would lose them with the header.
  const columns =
    source.options.columns && `${columnNumbers(preview.front)},${columnNumbers(preview.back)}`;
  const header = (text: string, value: boolean) => ({
    text,
    chosen: preview.header === value,
    step: read({ ...source.options, columns, header: value }),
  });

  return [
    columnRow('front', 'Word'),
    columnRow('back', 'Answer'),
    {
      name: 'header',
      label: 'First row',
      options: [header('is a pair', false), header('is a header', true)],
    },
    valueRow('separator', 'Separator', preview.separators),
    valueRow('sheet', 'Sheet', preview.sheets),
    valueRow('encoding', 'Encoding', preview.encodings),
  ].filter(({ options }) => options.length > 1);
}
